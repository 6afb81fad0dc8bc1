"""The figures, tables and page of an agent run."""

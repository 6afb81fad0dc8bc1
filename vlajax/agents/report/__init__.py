"""The sections of an agent run's report."""

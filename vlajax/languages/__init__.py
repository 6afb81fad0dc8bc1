"""Language codes and instruction tables."""

"""The same tasks in several languages."""

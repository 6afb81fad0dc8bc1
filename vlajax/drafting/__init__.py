"""Drafts instruction files and task files in other languages with a chat model, and flags the doubtful rows."""

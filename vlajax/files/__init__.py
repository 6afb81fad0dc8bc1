"""Tolerant readers, atomic writes and the errors that users see."""

"""Recorded demonstrations, read as the observations that a simulator would have given."""

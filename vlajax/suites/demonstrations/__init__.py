"""Recorded episodes, read as the observations that a robot or a simulator would have given."""

"""Tiny policies with random weights, for tests and experiments."""

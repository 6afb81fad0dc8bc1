"""Computes the statistics of agent runs from their records."""

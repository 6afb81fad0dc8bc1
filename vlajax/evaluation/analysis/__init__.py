"""Computes the statistics of robot runs from their records."""

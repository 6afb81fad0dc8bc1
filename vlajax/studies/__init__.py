"""Whole studies in one call, from the bank to the report."""

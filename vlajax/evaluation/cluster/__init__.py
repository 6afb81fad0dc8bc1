"""Runs episodes on a Ray cluster."""

"""Runs side by side: policies, checkpoints or training seeds."""

"""Finds the English instruction that a prompt in another language means."""

"""Reads users' files, and writes ours atomically."""

"""Measurements of speed, memory and numerical accuracy, and the random models and clients that they use."""

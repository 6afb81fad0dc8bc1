"""A pick-and-place world in pure JAX."""

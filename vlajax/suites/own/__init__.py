"""Users' own simulators, run in the worker pool. Nothing here imports JAX."""

"""The LIBERO suites, run in worker processes."""

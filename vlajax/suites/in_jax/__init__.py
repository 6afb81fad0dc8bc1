"""Suites whose simulator is written in JAX, and so can run in one compiled loop with the policy."""

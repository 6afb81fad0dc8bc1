"""The protocol of vla-eval, whose runner drives its benchmarks against a server."""

"""Task suites. Nothing at this level imports JAX, since simulator workers load it."""

"""The sections of a robot run's report."""

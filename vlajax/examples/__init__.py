"""Worked examples of a simulator and a policy of your own, to run as they are or to copy."""

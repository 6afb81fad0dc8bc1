"""The commands that read stored runs of either kind, robots' or agents'."""

"""Reads and changes a policy's hidden states: sites, hooks, sensitivity, banks and hotspots."""

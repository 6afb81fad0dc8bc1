"""Reads and changes a policy's hidden states: sites, hooks, sensitivity, the contrast, banks and hotspots."""

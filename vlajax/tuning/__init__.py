"""Chooses a site and the methods' settings on validation states."""

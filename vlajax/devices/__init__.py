"""Runs work on all local devices, while the host goes on."""

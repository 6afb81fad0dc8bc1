"""Sensitivity, banks and methods, written once for any policy."""

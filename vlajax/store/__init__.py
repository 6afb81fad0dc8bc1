"""Stores runs durably, so that a stopped command resumes."""

"""Finds which of a policy's English instructions a prompt means, with a multilingual encoder of its own."""

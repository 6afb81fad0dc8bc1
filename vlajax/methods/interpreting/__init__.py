"""Puts the interpreter, and any translator behind it, in front of a policy."""

"""Paired effects, intervals and tests, with the task as the unit of independence."""

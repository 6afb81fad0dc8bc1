"""A small flow-matching transformer policy that trains on a CPU."""

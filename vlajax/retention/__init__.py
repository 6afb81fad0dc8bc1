"""Policy retention and paired statistics, for any set of traces."""

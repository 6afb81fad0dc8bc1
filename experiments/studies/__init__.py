"""Studies of the methods and of the statistics, and the simulated data that they use."""

"""LeRobot's policies, run in the user's own LeRobot. `keys` and `install` import neither it nor torch."""

"""LeRobot's policies, run in the user's own LeRobot. Nothing imports it or torch until a policy is loaded."""

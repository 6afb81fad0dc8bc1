"""Tool-using agents: their tasks, prompts and rollouts, and how their replies are read."""

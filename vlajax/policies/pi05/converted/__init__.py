"""π0.5 and π0 checkpoints that come from PyTorch. Converting one needs neither torch nor openpi."""

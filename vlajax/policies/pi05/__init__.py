"""π0.5 and π0, run by the user's own openpi. Only `install` can be imported without it."""

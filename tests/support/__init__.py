"""What several tests share: oracles, scripted servers and planted data."""

"""Plans a robot policy's episodes, runs them, and reports on them."""

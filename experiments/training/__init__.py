"""The scripts that make the bundled weights of `mini`, and a study of fine-tuning it."""

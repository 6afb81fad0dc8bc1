"""The page, the terminal output and the exported files of a comparison."""

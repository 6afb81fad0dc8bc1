"""Plans episodes and rolls them out."""

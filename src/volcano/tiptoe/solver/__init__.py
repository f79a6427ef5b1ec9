"""Two-player Tip-Toe, solved. Only `program` needs SciPy, and only to rebuild the book."""

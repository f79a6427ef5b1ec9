"""Tip-Toe's daily puzzles: python -m benchmarks.tiptoe_puzzles check."""

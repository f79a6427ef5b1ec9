"""Learning the round by self-play, on many rounds at once. It needs NumPy; playing does not."""

"""A round of three or more players, as self-play learnt it. `training` has the same in NumPy."""

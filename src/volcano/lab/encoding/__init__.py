"""Views as vectors and actions as numbers, for the standard environments."""

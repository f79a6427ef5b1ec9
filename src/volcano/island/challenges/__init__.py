"""The daily island and the expedition."""

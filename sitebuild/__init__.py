"""Builds the static edition. `scripts/site` runs it."""

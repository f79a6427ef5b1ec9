"""Benchmarks, each beside its peer in one run. Run them from the checkout."""

"""Tools for designers and researchers. See docs/lab.md."""

from volcano.lab.simulation import Interrupted, simulate

__all__ = ["Interrupted", "simulate"]

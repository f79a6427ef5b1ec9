"""Tools for designers and researchers. See docs/designers/lab.md."""

from volcano.lab.simulation import Interrupted, simulate

__all__ = ["Interrupted", "simulate"]

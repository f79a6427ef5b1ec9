"""Tools for designers and researchers. See docs/lab.md."""

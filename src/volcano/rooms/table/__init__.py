"""Who sits where, who hosts, who waits and what was played. Every change is a pure function."""

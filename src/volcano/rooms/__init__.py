"""The table engine. It has no socket, HTTP or thread: a host supplies what `ports` lists."""

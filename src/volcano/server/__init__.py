"""A host of rooms for many devices: HTTP, sockets, threads, the disk and the network."""

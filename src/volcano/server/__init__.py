"""Tables for many devices: routes, rooms, seats, wire messages, the store and limits."""

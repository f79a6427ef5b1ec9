"""Writes the client's TypeScript declarations from the structs that Python sends and reads."""

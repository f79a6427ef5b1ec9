"""What is kept, in a SQLite database that the host opens."""

"""The games as text: playing them, and telling a record."""

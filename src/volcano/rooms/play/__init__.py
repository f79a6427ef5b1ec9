"""One game in progress: its clock, its decisions and its bots' turns."""

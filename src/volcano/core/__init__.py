"""What a game is, and what every game shares: matches, records, bots and errors."""

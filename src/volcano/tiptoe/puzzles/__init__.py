"""Three positions a day, in each of which one choice is clearly best."""

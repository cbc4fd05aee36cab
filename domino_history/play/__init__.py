"""A match with people and bots in its seats, for the terminal and the browser alike."""

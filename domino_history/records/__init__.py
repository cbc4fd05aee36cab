"""Records of play: their notation, and reading, replaying, writing and identifying them."""

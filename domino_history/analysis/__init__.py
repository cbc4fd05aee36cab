"""What the rules do to the game: simulation, an exact solver, and comparisons of play under two rulesets."""

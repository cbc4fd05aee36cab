"""What the rules do to the game: computer players, simulation and an exact solver."""

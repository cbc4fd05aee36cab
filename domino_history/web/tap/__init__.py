"""Tap it in: recording a real game as it is played, move by move or as a score pad."""

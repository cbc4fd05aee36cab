"""Exact play between two sides, with every piece face up and the order of the stock known wherever it matters."""

from domino_history.analysis.solver.solutions import BUDGET, Solution, TurningPoints, appraise, solve, turning_points

__all__ = ["BUDGET", "Solution", "TurningPoints", "appraise", "solve", "turning_points"]

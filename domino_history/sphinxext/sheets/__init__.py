"""A game's rules for a table of beginners, as its page and its printed sheet tell them.

A sentence of the vocabulary must hold in any game, so it names no piece and allows for cases that most games lack.
A sheet knows the other rules: it says the same more plainly, and leaves out what cannot arise.
"""

from domino_history.sphinxext.sheets.lines import stages
from domino_history.sphinxext.sheets.wording import Wording

__all__ = ["Wording", "stages"]

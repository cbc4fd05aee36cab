"""The vocabulary of rules, and rule files: loading, borrowing, readings and differences."""

from domino_history.rules.game import Game, Look, Ruleset
from domino_history.rules.rule import Reading, Rule
from domino_history.rules.terms import Term
from domino_history.rules.vocabulary import MAX_HANDS, VOCABULARY, term_named

__all__ = ["MAX_HANDS", "VOCABULARY", "Game", "Look", "Reading", "Rule", "Ruleset", "Term", "term_named"]

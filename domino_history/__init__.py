"""How dominoes was played, from the Paris Carnival of 1762 to today."""

from importlib import import_module
from typing import TYPE_CHECKING

from domino_history.errors import (
    AmbiguousMove,
    BotError,
    DealError,
    DominoError,
    DominoWarning,
    FileError,
    IllegalMove,
    MalformedMove,
    MoveError,
    UsageError,
)  # fmt: skip

__all__ = [
    "DRAW", "PASS", "UNSEEN", "AmbiguousMove", "BotError", "Comparison", "DealError", "DominoError", "DominoWarning",
    "FileError", "Hand", "IllegalMove", "MalformedMove", "Match", "Move", "MoveError", "Piece", "Ruleset", "UsageError",
    "View", "bot", "compare", "identify", "replay", "review", "ruleset", "rulesets", "simulate", "solve",
]  # fmt: skip

if TYPE_CHECKING:
    from domino_history.api import bot, compare, identify, replay, review, ruleset, rulesets, simulate, solve
    from domino_history.engine import DRAW, PASS, UNSEEN, Hand, Match, Move, Piece, View
    from domino_history.rules import Ruleset
    from domino_history.rules.comparison import Comparison
else:

    def __getattr__(name: str) -> object:
        """The API loads on first use, so that a command or the browser imports only the layers that it needs."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        homes = (import_module(home, __name__) for home in (".engine", ".api"))
        globals()[name] = value = next(getattr(home, name) for home in homes if hasattr(home, name))
        return value

    def __dir__() -> list[str]:
        return __all__

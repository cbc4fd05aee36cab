"""How dominoes was played, from the Paris Carnival of 1762 to today."""

from importlib import import_module
from typing import TYPE_CHECKING

from domino_history.errors import (
    AmbiguousMove,
    DealError,
    DominoError,
    DominoWarning,
    FileError,
    IllegalMove,
    MalformedMove,
    MoveError,
    UsageError,
)

__all__ = [
    "DRAW", "PASS", "AmbiguousMove", "Comparison", "DealError", "DominoError", "DominoWarning", "FileError", "Hand",
    "IllegalMove", "MalformedMove", "Match", "Move", "MoveError", "Piece", "Ruleset", "UsageError",
    "compare", "identify", "replay", "ruleset", "rulesets", "simulate", "solve",
]  # fmt: skip

if TYPE_CHECKING:
    from domino_history.api import (
        Comparison,
        Hand,
        Match,
        Ruleset,
        compare,
        identify,
        replay,
        ruleset,
        rulesets,
        simulate,
        solve,
    )
    from domino_history.engine.pieces import DRAW, PASS, Move, Piece
else:

    def __getattr__(name: str) -> object:
        """The API loads on first use, so that a command or the browser imports only the layers that it needs."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        home = ".engine.pieces" if name in ("DRAW", "PASS", "Move", "Piece") else ".api"
        globals()[name] = value = getattr(import_module(home, __name__), name)
        return value

    def __dir__() -> list[str]:
        return __all__

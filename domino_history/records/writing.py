"""A match as a record, with every rule value that it was played under."""

from collections.abc import Callable
from typing import Any

from domino_history.engine.hand import Hand
from domino_history.engine.match import Match
from domino_history.errors import UsageError
from domino_history.files.typed import FORMAT
from domino_history.records.notation import write_pieces
from domino_history.records.resolving import write_moves


def hand_entry(hand: Hand) -> dict[str, Any]:
    return {
        "deal": [write_pieces(sorted(held, reverse=True)) for held in hand.deal],
        **({"stock": write_pieces(hand.stock)} if hand.stock else {}),
        "leader": hand.leader,
        "moves": " ".join(write_moves(hand)),
    }


def as_record(match: Match, entry: Callable[[Hand], dict[str, Any]] = hand_entry) -> dict[str, Any]:
    if not match.hands:
        raise UsageError("nothing has been dealt, so there is nothing to save")
    ruleset = match.ruleset
    return {
        "format": FORMAT,
        "ruleset": str(ruleset.name),
        **({"readings": list(map(str, ruleset.readings))} if ruleset.readings else {}),
        "hands": [entry(hand) for hand in match.hands],
        "rules": {name: str(value) for name, value in ruleset.values.items()},
    }


def write_record(match: Match) -> str:
    import yaml  # slow to import in the browser, which keeps its games as JSON

    return yaml.safe_dump(as_record(match), sort_keys=False, allow_unicode=True, width=100)

"""A match as a record, with every rule value that it was played under."""

from typing import Any

import yaml

from domino_history.engine.hand import Hand
from domino_history.engine.match import Match
from domino_history.errors import UsageError
from domino_history.files.typed import FORMAT
from domino_history.records.notation import write_pieces
from domino_history.records.resolving import write_moves


def write_record(match: Match) -> str:
    if not match.hands:
        raise UsageError("nothing has been dealt, so there is nothing to save")
    ruleset = match.ruleset
    record = {
        "format": FORMAT,
        "ruleset": str(ruleset.name),
        **({"readings": list(map(str, ruleset.readings))} if ruleset.readings else {}),
        "hands": [_entry(hand) for hand in match.hands],
        "rules": {name: str(value) for name, value in ruleset.values.items()},
    }
    return yaml.safe_dump(record, sort_keys=False, allow_unicode=True, width=100)


def _entry(hand: Hand) -> dict[str, Any]:
    return {
        "deal": [write_pieces(sorted(held, reverse=True)) for held in hand.deal],
        **({"stock": write_pieces(hand.stock)} if hand.stock else {}),
        "leader": hand.leader,
        "moves": " ".join(write_moves(hand)),
    }

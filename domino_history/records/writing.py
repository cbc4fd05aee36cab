"""A match as a record, with the rule values that it was played under."""

from collections.abc import Callable, Sequence
from typing import Any

from domino_history.engine import UNSEEN, Hand, Match, Piece
from domino_history.engine.kernel.rng import MASK_63
from domino_history.engine.notation import write_pieces
from domino_history.errors import UsageError
from domino_history.files import FORMAT
from domino_history.records.record import HEADERS, Seating
from domino_history.records.resolving import write_moves
from domino_history.text import say


def hand_entry(hand: Hand, moves: Sequence[str] | None = None) -> dict[str, Any]:
    """Only what was seen. Whoever has the `moves` in writing already can save writing them again."""
    stock, scores = _given_stock(hand), ["?" if score is None else score for score in hand.written_scores]
    return {
        "deal": [write_pieces(sorted(held, reverse=True)) if {*held} != {UNSEEN} else "unknown" for held in hand.deal],
        **({"stock": write_pieces(stock)} if stock else {}),
        **({"leader": hand.leader} if hand.leader_is_known else {}),
        "moves": " ".join(write_moves(hand) if moves is None else moves),
        **({"left": list(map(write_pieces, hand.left))} if hand.left else {}),
        **({"scores": scores} if scores else {}),
        **({"notes": {step: str(note) for step, note in sorted(hand.notes.items())}} if hand.notes else {}),
    }


def _given_stock(hand: Hand) -> list[Piece]:
    """A piece that was seen only as it was drawn is written with that move."""
    stock = list((hand.at(0) if hand.is_partial else hand).stock or ())
    while stock[-1:] == [UNSEEN]:
        stock.pop()
    return stock


def as_record(match: Match, entry: Callable[[Hand], dict[str, Any]] = hand_entry) -> dict[str, Any]:
    if not match.hands:
        raise UsageError(say("errors.deal.nothing-to-save"))
    ruleset = match.ruleset
    return {
        "format": FORMAT,
        **{key: _plain(value) for key in HEADERS if (value := match.headers.get(key))},
        "ruleset": str(ruleset.name),
        **({"readings": list(map(str, ruleset.readings))} if ruleset.readings else {}),
        "hands": [entry(hand) for hand in match.hands],
        "rules": {name: str(value) for name, value in ruleset.values.items() if not ruleset[name].is_implied},
    }


def _plain(header: object) -> object:
    if isinstance(header, tuple | list):
        return list(map(str, header))
    if not isinstance(header, Seating):
        return header if isinstance(header, bool) else str(header)
    seed = {} if header.seed is None else {"seed": header.seed & MASK_63}
    return {"people": list(header.people), **({"level": str(header.level)} if header.level else {}), **seed}


def write_record(match: Match, seating: Seating | None = None) -> str:
    """A `seating` takes the place of any that the match was read with."""
    import yaml  # slow to import in the browser, which keeps its games as JSON

    record = as_record(match) | ({"seating": _plain(seating)} if seating else {})
    return yaml.safe_dump(record, sort_keys=False, allow_unicode=True, width=100)

"""The kernel's events and refusals, put into words."""

from collections.abc import Sequence

from domino_history.engine.events import Event
from domino_history.engine.kernel.moves import Refusal
from domino_history.engine.kernel.state import Kind
from domino_history.engine.pieces import MOVES
from domino_history.rules.ruleset import Ruleset
from domino_history.words import counted, listed

# `{s}` ends a verb in the singular.
_EVENTS: dict[Kind, str] = {
    "dealt": "Each player takes {pieces}.",
    "staked": "Each player puts {counters} into the pool.",
    "leads": "{seat} lead{s}.",
    "turned-up": "{seat} turn{s} up {piece}.",
    "played": "{seat} play{s} {piece}.",
    "drew": "{seat} draw{s} {piece}.",
    "passed": "{seat} pass{es}.",
    "declined": "{seat} add{s} nothing to the double.",
    "scored": "{side} score{s} {points}.",
    "went-out": "{seat} go{es} out.",
    "blocked": "Nobody can play: the hand is blocked.",
    "holds": "{seat} still hold{s} {pips}.",
    "won": "{side} win{s} the hand.",
    "no-winner": "Nobody wins the hand.",
    "rounded": "The count of {pips} is rounded.",
    "paid": "{side} pay{s} {counters}.",
    "pooled": "{side} put{s} {counters} into the pool.",
    "received": "{side} receive{s} {counters}.",
    "took-pool": "{side} take{s} {counters} from the pool.",
    "match-over": "The match is over.",
}

#: For each refusal, the rule that is broken, and the cause.
REFUSALS: dict[Refusal, tuple[str, str]] = {
    "over": ("", "the hand is over"),
    "not-held": ("", "that piece is not in their hand"),
    "must-open": ("opening", "the line has not been started"),
    "wrong-opening": ("opening", "the line must start with {first}"),
    "no-such-end": ("ends", "the line has no such end"),
    "fill-the-cross": ("ends", "the first double still has an arm to fill"),
    "add-to-the-double": ("extra-turn", "only the double just laid may be added to"),
    "no-match": ("matching", "it does not fit there, and the ends show {ends}"),
    "must-play": ("stuck", "they hold a piece that fits"),
    "must-draw": ("stuck", "there are still pieces to draw"),
    "no-drawing": ("stuck", "this game has no drawing"),
    "reserve": ("reserve", "no more pieces may be drawn"),
    "no-free-draw": ("free-draw", "they hold a piece that fits"),
}


def tell(event: Event, ruleset: Ruleset, names: Sequence[str] = ()) -> str:
    """An event as a sentence. `names` has one for each seat; the name `You` takes the second person."""
    names = names or [f"Seat {seat + 1}" for seat in range(ruleset.players)]
    template = _EVENTS[event.kind]
    side = names[(event.seat - 1) % ruleset.sides :: ruleset.sides]
    subject = side if "{side}" in template else [names[event.seat - 1]]
    singular = len(subject) == 1 and subject[0] != "You"
    return template.format(
        seat=subject[0],
        side=listed(side),
        s="s" * singular,
        es="es" * singular,
        piece=MOVES[event.amount] if event.piece else "a piece",
        **{noun + "s": counted(event.amount, noun) for noun in ("piece", "counter", "point", "pip")},
    )

"""The review of a whole record, for one of its seats."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from domino_history.analysis.review.choices import known_seats, left_out, real_choices
from domino_history.analysis.review.verdicts import EFFORT, Verdict, mistakes, verdicts
from domino_history.engine import Hand, Match
from domino_history.errors import FileError, UsageError, whole_number
from domino_history.extensions import provided_by
from domino_history.jit.compiler import LOADING, can_compile, say_if_uncompiled
from domino_history.rules import Ruleset
from domino_history.text import say

MAX_EFFORT = 100 * EFFORT
PLAIN_MOVES_A_SECOND = 200_000


@dataclass(frozen=True)
class Review:
    ruleset: Ruleset
    seat: int
    names: tuple[str, ...]
    seed: int
    moves: tuple[Verdict, ...]
    """One for each real choice, in the order played."""
    left_out: tuple[str, ...] = ()
    """A sentence for each hand with moves at which the record does not give what the seat knew."""

    @property
    def mistakes(self) -> list[Verdict]:
        """The costliest first."""
        return mistakes(self.moves)

    def as_json(self) -> dict[str, Any]:
        moves = [each.as_json() for each in self.moves]
        return {
            "ruleset": self.ruleset.label,
            "seat": self.seat,
            "seed": self.seed,
            "moves": moves,
            "left_out": list(self.left_out),
        }

    @provided_by("render.review.notebook_html")
    def _repr_html_(self) -> str: ...

    def __repr__(self) -> str:
        return f"<Review of seat {self.seat}: {len(self.moves)} choices, {len(self.mistakes)} mistakes>"


def review(
    played: Match | Hand,
    seat: int | str | None = None,
    seed: int = 0,
    effort: int | None = None,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
) -> Review:
    """`on_progress` is told how many hands are done, out of how many."""
    hands = played.hands if isinstance(played, Match) else [played]
    names = tuple(played.names)
    seat, seed = _seat(hands, seat, names), whole_number("seed", seed)
    effort = whole_number("effort", EFFORT if effort is None else effort, 1, MAX_EFFORT)
    sorted_out = [(hand, *real_choices(hand, seat)) for hand in hands]
    choices = [some for _, some, _ in sorted_out]
    unknown = tuple(left_out(hand, steps, names[seat - 1]) for hand, _, steps in sorted_out if steps)
    if unknown and not any(choices):
        raise FileError(*unknown)
    is_long = effort * sum(map(len, choices)) > LOADING * PLAIN_MOVES_A_SECOND
    if is_long:
        say_if_uncompiled()
    found: list[Verdict] = []
    for done, some in enumerate(choices, 1):
        work = verdicts(some, names, seed, effort, use_compiler=is_long and can_compile())
        found += [each for each in work if isinstance(each, Verdict)]
        on_progress(done, len(hands))
    return Review(played.ruleset, seat, names, seed, tuple(found), unknown)


def _seat(hands: list[Hand], given: int | str | None, names: Sequence[str]) -> int:
    """By its number or its player's name; or else the only one whose pieces are known."""
    if given is None:
        if len(known := known_seats(hands)) == 1:
            return known[0]
        raise UsageError(say("review.error.which-seat", seats=known) if known else say("review.error.no-pieces"))
    if isinstance(given, str):
        for labels in ([str(seat) for seat in range(1, len(names) + 1)], names, [name.casefold() for name in names]):
            for word in (given.strip(), given.strip().casefold()):
                if word in labels:
                    return labels.index(word) + 1
        raise UsageError(say("review.error.no-seat", given=given, count=len(names), names=names))
    return whole_number("seat", given, 1, len(names))

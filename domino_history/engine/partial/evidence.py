"""All that a record says about where the pieces were, as constraints on a matching of pieces to places.

Nearly all that can be seen keeps some pieces to some places: a play, a pass, a piece that was shown. The little that
does not, such as "nobody was dealt a higher double than the leader's", is split into cases that do. So whether any
deal fits is decided exactly, with no sampling. Seats count from 0, and pieces are the kernel's codes.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import starmap
from typing import Self

from domino_history.engine.kernel.state import RuleCodes
from domino_history.engine.partial.matching import Cap, Matching, bits
from domino_history.errors import DealError
from domino_history.text import say

MAX_CASES = 500

#: Something that was seen: from one case, it makes those that agree with it.
Fact = Callable[[Matching], Iterable[Matching | None]]


def _apply(facts: Iterable[Fact], cases: Sequence[Matching]) -> Sequence[Matching]:
    for fact in facts:
        cases = [new for case in cases for new in fact(case) if new]
        if len(cases) > MAX_CASES:
            raise DealError(say("errors.partial.too-many-cases", limit=MAX_CASES))
    return cases


@dataclass(frozen=True)
class Evidence:
    """Each method gives new evidence, which has no `cases` if no deal fits it."""

    pieces: tuple[int, ...]
    """The piece of each copy."""
    cases: Sequence[Matching]
    places: tuple[int, ...]
    """For each seat, all the places that it has been dealt or has drawn."""
    written: dict[int, int] = field(default_factory=dict)
    """The copies that the record names, each with the places where it says that the copy was."""
    gone: frozenset[int] = frozenset()
    """The copies that were seen to be laid or discarded."""
    discards_made: tuple[tuple[int, int | None], ...] = ()
    """The seat of each, and its piece if that was seen."""
    facts: tuple[Fact, ...] = ()
    """Those of the latest move."""

    @staticmethod
    def of_any_deal(rules: RuleCodes) -> "Evidence":
        places = tuple((1 << rules.hand_size) - 1 << seat * rules.hand_size for seat in range(rules.players))
        return Evidence(tuple(rules.pieces[: rules.size]), [Matching.of_any_deal(rules.size)], places)

    def copies(self, pieces: Iterable[int] | None = None) -> list[int]:
        """Those that are not gone: of these pieces, or of any."""
        wanted = set(self.pieces if pieces is None else pieces)
        return [copy for copy, piece in enumerate(self.pieces) if piece in wanted and copy not in self.gone]

    def next_step(self) -> Self:
        return replace(self, facts=())

    def ruled_out(self) -> Self:
        return self._given(lambda _: [])

    def _given(self, fact: Fact) -> Self:
        return replace(self, cases=_apply([fact], self.cases), facts=(*self.facts, fact))

    def nowhere_in(self, places: int, pieces: Iterable[int]) -> Self:
        """None of these pieces is still held at these places."""
        copies = self.copies(pieces)
        return self._given(lambda case: [case.restricted(copies, ~case.in_hand(places))]) if copies else self

    def seen_in(self, places: int, pieces: Iterable[int], *, leaves: bool = False) -> Self:
        """These pieces are held at these places. With `leaves`, they are then laid or discarded."""
        new, named = self, set[int]()
        for piece in pieces:
            # Twins can change parts, so nothing is lost by taking the one that is known to be there.
            copies = [copy for copy in new.copies([piece]) if copy not in named]
            if not copies:
                return new.ruled_out()
            copy = min(copies, key=lambda copy: (not self.written.get(copy, 0) & places, copy in self.written))
            named.add(copy)
            new = replace(new._within(copy, places), written={copy: places} | new.written)
        return replace(new, gone=self.gone | named) if leaves else new

    def _within(self, copy: int, places: int) -> Self:
        return self._given(lambda case: [case.restricted([copy], case.in_hand(places))])

    def first_found(self, pieces: Iterable[int], among: int, at: int, not_at: int = 0) -> Self:
        """Of these pieces, the first that is `among` some places is `at` certain ones, and has no twin `not_at`."""
        by_piece: dict[int, list[int]] = {piece: [] for piece in pieces}
        for copy in self.copies(by_piece):
            by_piece[self.pieces[copy]].append(copy)

        def cases(rest: Matching | None) -> Iterator[Matching | None]:
            for copies in by_piece.values():
                if not rest:
                    return
                if apart := rest.restricted(copies, ~not_at):
                    yield from (apart.restricted([copy], at) for copy in copies)
                rest = rest.restricted(copies, ~among)

        return self._given(cases)

    def at_most(self, most: int, pieces: Iterable[int], places: int) -> Self:
        """No more than so many of these pieces are at these places."""
        cap = Cap(most, tuple(self.copies(pieces)), places)
        return self._given(lambda case: [replace(case, caps=(*case.caps, cap)).restricted((), 0)])

    def in_any_order(self) -> Self:
        """It forgets in which of a seat's places each piece is. They are then alike, and discards make no cases."""
        taken = sum(mask for mask in self.written.values() if mask.bit_count() == 1)

        def widened(copy: int, mask: int) -> int:
            mask &= ~0 if copy in self.written else ~taken
            return mask | sum(own for own in self.places if own & mask)

        return self._given(lambda case: [replace(case, allowed=[*starmap(widened, enumerate(case.allowed))])])

    def in_order(self, case: Matching) -> list[int]:
        """The pieces of a deal that fits, as they were dealt and drawn."""
        order = case.copy_at[:]
        for copy, mask in self.written.items():
            if mask.bit_count() == 1 and order[place := mask.bit_length() - 1] != copy:
                order[order.index(copy)], order[place] = order[place], copy
        return [self.pieces[copy] for copy in order]

    def drawn(self, seat: int, place: int) -> Self:
        return replace(self, places=tuple(own | (each == seat) << place for each, own in enumerate(self.places)))

    def discarded(self, seat: int, piece: int | None) -> Self:
        places, gone = self.places[seat], self.gone

        def cases(case: Matching) -> Iterator[Matching | None]:
            # One place stands for all those that allow the same pieces.
            masks = (*case.allowed, *(cap.places for cap in case.caps))
            unlike = {tuple(mask >> place & 1 for mask in masks): place for place in bits(case.in_hand(places))}
            for place in unlike.values():
                new = case.restricted(gone, ~(1 << place))
                yield new and replace(new, discarded=(*case.discarded, place))

        return replace(
            self._given(cases) if piece is None else self, discards_made=(*self.discards_made, (seat, piece))
        )

    def deal_with(self, copy: int, places: int) -> Matching | None:
        """A deal that fits, in which this copy is still held at one of these places."""
        return next(filter(None, (case.restricted([copy], case.in_hand(places)) for case in self.cases)), None)

    def unwritten(self) -> list[int]:
        """The pieces that the record does not name."""
        return [piece for copy, piece in enumerate(self.pieces) if copy not in self.written]

    def given_to(self, seat: int) -> list[int]:
        """The copies that the record gives a seat, and does not show it to lay or discard."""
        return [copy for copy, places in self.written.items() if places & self.places[seat] and copy not in self.gone]

    def count_held(self, seat: int) -> int:
        case = self.cases[0]
        return sum(case.copy_at[place] not in self.gone for place in bits(case.in_hand(self.places[seat])))

    def discards(self, seat: int) -> list[int | None]:
        return [piece for by, piece in self.discards_made if by == seat]

    def known_held(self, seat: int) -> list[int]:
        """The pieces that the record gives a seat, but for any that it may have discarded unseen."""
        places = self.places[seat]
        return [
            self.pieces[copy]
            for copy in self.given_to(seat)
            if not any(case.discarded and case.restricted([copy], ~case.in_hand(places)) for case in self.cases)
        ]


def conflict(history: Sequence[Evidence], latest: Evidence) -> list[int]:
    """The fewest earlier steps that rule out the `latest` evidence, latest first; 0 is the deal.

    `history` has the evidence after each step. The last step needed is the first after which no deal fits. Its facts
    then join the latest, and the search is made again among those before it.
    """
    steps, facts = [], list(latest.facts)
    while history:
        step = bisect_left(history, True, key=lambda then: not _apply(facts, then.cases)) % len(history)
        steps.append(step)
        history, facts = history[:step], [*history[step].facts, *facts]
    return steps

"""Which piece can be where: a perfect bipartite matching, kept up by augmenting paths.

A *copy* is one piece of the set, by its index, so that twins are two copies. A *place* is an index in the order of
dealing and drawing, as in `State.pieces`. A set of places is a mask.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple


def bits(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


class Cap(NamedTuple):
    """At most so many of these copies are at these places."""

    most: int
    copies: tuple[int, ...]
    places: int


@dataclass(slots=True)
class Matching:
    allowed: list[int]
    """For each copy, the places where it can be."""
    place: list[int]
    """For each copy, where it is in one deal that fits."""
    copy_at: list[int]
    discarded: tuple[int, ...] = ()
    """The places of the pieces that were discarded unseen, in order."""
    caps: tuple[Cap, ...] = ()

    @staticmethod
    def of_any_deal(size: int) -> "Matching":
        return Matching([(1 << size) - 1] * size, list(range(size)), list(range(size)))

    def in_hand(self, places: int) -> int:
        return places & ~sum(1 << place for place in self.discarded)

    def restricted(self, copies: Iterable[int], places: int) -> "Matching | None":
        """A new matching in which these copies keep to these places, if there is one."""
        new = Matching(self.allowed[:], self.place[:], self.copy_at[:], self.discarded, self.caps)
        return new._within_caps() if all(new._restrict(copy, places) for copy in copies) else None

    def _within_caps(self) -> "Matching | None":
        """Of one more than a cap allows, some copy must be elsewhere. Which one it is stays open."""
        for most, copies, places in self.caps:
            if len(there := [copy for copy in copies if places >> self.place[copy] & 1]) > most:
                for copy in there[: most + 1]:
                    if found := self.restricted([copy], ~places):
                        return replace(found, allowed=self.allowed)
                    self.allowed[copy] &= places  # it can be nowhere else
                return None
        return self

    def _restrict(self, copy: int, places: int) -> bool:
        allowed = self.allowed[copy] & places
        if not (allowed >> self.place[copy] & 1 or self._move(copy, allowed)):
            return False
        self.allowed[copy] = allowed
        return True

    def _move(self, copy: int, allowed: int) -> bool:
        """Search breadth first for a ring of copies, from this one, in which each can take the next one's place."""
        vacant, reached = self.place[copy], 0
        pushed_by, queue = {}, [(copy, allowed)]
        for pusher, places in queue:
            for place in bits(places & ~reached):
                pushed_by[mover := self.copy_at[place]] = pusher
                if self.allowed[mover] >> vacant & 1:
                    while True:
                        self.copy_at[vacant] = mover
                        self.place[mover], vacant = vacant, self.place[mover]
                        if mover == copy:
                            return True
                        mover = pushed_by[mover]
                queue.append((mover, self.allowed[mover]))
            reached |= places
        return False

"""Which piece can be where: a perfect bipartite matching, kept up by augmenting paths.

A *copy* is one piece of the set, by its index, so that twins are two copies. A *place* is an index in the order of
dealing and drawing, as in `State.pieces`. A set of places is a mask.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass


def bits(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


@dataclass(slots=True)
class Matching:
    allowed: list[int]
    """For each copy, the places where it can be."""
    place: list[int]
    """For each copy, where it is in one deal that fits."""
    copy_at: list[int]
    discarded: tuple[int, ...] = ()
    """The places of the pieces that were discarded unseen, in order."""

    @staticmethod
    def of_any_deal(size: int) -> "Matching":
        return Matching([(1 << size) - 1] * size, list(range(size)), list(range(size)))

    def in_hand(self, places: int) -> int:
        return places & ~sum(1 << place for place in self.discarded)

    def restricted(self, copies: Iterable[int], places: int) -> "Matching | None":
        """A new matching in which these copies keep to these places, if there is one."""
        new = Matching(self.allowed[:], self.place[:], self.copy_at[:], self.discarded)
        return new if all(new._restrict(copy, places) for copy in copies) else None

    def _restrict(self, copy: int, places: int) -> bool:
        allowed = self.allowed[copy] & places
        if not (allowed >> self.place[copy] & 1 or self._move(copy, allowed)):
            return False
        self.allowed[copy] = allowed
        return True

    def _move(self, copy: int, allowed: int) -> bool:
        """Search breadth first for a ring of copies, from this one, in which each can take the next one's place."""
        vacant, reached = self.place[copy], allowed
        pushed_by = dict.fromkeys((self.copy_at[place] for place in bits(allowed)), copy)
        queue = list(pushed_by)
        for mover in queue:
            if self.allowed[mover] >> vacant & 1:
                while True:
                    self.copy_at[vacant] = mover
                    self.place[mover], vacant = vacant, self.place[mover]
                    if mover == copy:
                        return True
                    mover = pushed_by[mover]
            for place in bits(self.allowed[mover] & ~reached):
                pushed_by[self.copy_at[place]] = mover
                queue.append(self.copy_at[place])
            reached |= self.allowed[mover]
        return False

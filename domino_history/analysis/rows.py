"""A simulation's hands as rows of CSV. A column that is named like a figure has that figure for its mean."""

from collections.abc import Iterator
from operator import itemgetter, sub
from typing import BinaryIO

from domino_history.analysis import trials
from domino_history.analysis.trials import BY_SIDE, ROW
from domino_history.engine.kernel.packing import side_of
from domino_history.engine.position import ENDINGS
from domino_history.rules import Ruleset

_COUNTS = {
    "blocked": trials.BLOCKS, "leader_wins": trials.LEADER_WINS, "ties": trials.TIES, "tiles_played": trials.PLAYED,
    "passes": trials.PASSES, "discards": trials.DISCARDED, "draws": trials.DRAWS, "turns": trials.TURNS,
    "total_choices": trials.CHOICES, "total_real_choices": trials.REAL_CHOICES, "pool": trials.POOL,
}  # fmt: skip


class RowWriter:
    """It writes in the order of the trials, and so keeps a batch only until those before it have come."""

    def __init__(self, file: BinaryIO, ruleset: Ruleset, matches: bool) -> None:
        columns = _COUNTS | {
            f"{name}_{seat + 1}": count + side_of(ruleset, seat) * BY_SIDE
            for name, count in (("wins", trials.WINS), ("score", trials.SCORES))
            for seat in range(ruleset.players)
        }
        names = ["match"] * matches + ["hand", "ending", "leader", *columns]
        self._file, self._matches, self._counts = file, matches, itemgetter(*(3 + index for index in columns.values()))
        self._line = ",".join(["%s"] * len(names)) + "\n"  # nothing needs quoting
        self._next, self._waiting = 0, dict[int, tuple[int, list[int]]]()
        file.write((self._line % tuple(names)).encode())

    def add(self, batch: range, cells: list[int]) -> None:
        self._waiting[batch.start] = batch.stop, cells
        while self._next in self._waiting:
            self._next, cells = self._waiting.pop(self._next)
            self._file.write("".join(self._lines(cells)).encode())

    def _lines(self, cells: list[int]) -> Iterator[str]:
        """With matches, a batch is one match, and its counts run on from hand to hand."""
        before = self._counts([0] * ROW)
        for number, first in enumerate(range(0, len(cells), ROW), 1):
            row = cells[first : first + ROW]
            trial, ending, leader, counts = row[0] + 1, ENDINGS[row[1]], row[2] + 1, self._counts(row)
            if self._matches:
                yield self._line % (trial, number, ending, leader, *map(sub, counts, before))
                before = counts
            else:
                yield self._line % (trial, ending, leader, *counts)

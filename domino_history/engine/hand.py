"""One hand, from the deal to the reckoning. The kernel decides everything; this gives it names."""

import random
from collections.abc import Sequence
from copy import copy
from typing import Self

from domino_history.engine.dealing import Deal, in_order
from domino_history.engine.encoding import encode
from domino_history.engine.events import Event, Outcome, events_of, extended, piece_at
from domino_history.engine.kernel import chance, word
from domino_history.engine.kernel.holding import holds
from domino_history.engine.kernel.moves import legal_moves, refusal
from domino_history.engine.kernel.play import apply, begin, carry_over, deal, due_leader, lead_is_inherited
from domino_history.engine.kernel.state import MAX_MOVES, NO_SEAT, WENT_OUT, Log, Table
from domino_history.engine.pieces import DRAW, MOVES, End, Laid, Move, Piece, whole_set
from domino_history.engine.telling import REFUSALS
from domino_history.engine.view import View
from domino_history.errors import DealError, IllegalMove, UnknownStock, whole_number
from domino_history.rules.ruleset import Ruleset
from domino_history.words import listed


class Hand:
    """Shuffled from `seed`, or set out from a `deal`, with its `stock` in the order drawn. Seats count from 1."""

    legal_moves: tuple[Move, ...]
    """The distinct choices now; empty once the hand is over."""
    over: bool
    notes: dict[int, str]
    """Annotations, by the number of the move; 0 is the deal."""

    def __init__(
        self,
        ruleset: Ruleset,
        deal: Deal | None = None,
        stock: Sequence[Piece] | None = None,
        leader: int | None = None,
        *,
        seed: int | None = None,
        after: "Hand | None" = None,
    ) -> None:
        self.ruleset = ruleset
        self.rules = rules = encode(ruleset)
        self.notes = {}
        self._before = after.table if after else None
        self._buffer = [0] * MAX_MOVES
        table = Table()
        lot = 0
        if deal is None and stock is not None:
            raise DealError("a stock needs a deal to go with it")
        if deal is None:
            number = random.getrandbits(63) if seed is None else whole_number("the seed", seed) & chance.BITS
            chance.seed(table, number, after.number if after else 0)
            chance.shuffle(rules, table)
            lot = chance.below(table, rules.players)
        else:
            table.pieces[: rules.size] = in_order(ruleset, deal, stock)
        self.stock_is_known = deal is None or stock is not None or rules.size - rules.players * rules.hand_size < 2
        if rules.opening == word.TURN_UP and not self.stock_is_known:
            raise UnknownStock("a piece is turned up, so the order of the stock is needed")
        self._set_out(table, None)
        begin(rules, table, self._leader(table, leader, lot), None)
        self._take(table, [])

    def _set_out(self, table: Table, log: Log) -> None:
        if self._before:
            carry_over(self.rules, self._before, table)
        deal(self.rules, table, log)

    def _leader(self, table: Table, named: int | None, lot: int) -> int:
        due = due_leader(self.rules, table)
        if named is None:
            return lot if due == NO_SEAT else due
        if named not in self.seats:
            raise DealError(f"the leader must be a seat from 1 to {self.rules.players}, not {named!r}")
        if due not in (NO_SEAT, named - 1):
            rule = "next-leader" if lead_is_inherited(self.rules, table) else "leader"
            raise self.ruleset.broken(DealError, rule, f"seat {due + 1} leads, not seat {named}")
        return named - 1

    def _take(self, table: Table, moves: list[Move]) -> None:
        self.table = table
        self.moves = moves
        self._log: Log = None
        self._events: tuple[Event, ...] = ()
        self._line: tuple[Laid, ...] = ()
        self._list_moves()

    def _list_moves(self) -> None:
        table, codes = self.table, self._buffer
        self.over = table.ending != 0
        found = 0 if table.ending else legal_moves(self.rules, table, codes)
        # Half of all turns offer one move, and it pays to spare them the loop.
        self.legal_moves = (MOVES[codes[0]],) if found == 1 else tuple([MOVES[code] for code in codes[:found]])

    def play(self, move: Move) -> None:
        """Make a move, or raise `IllegalMove` with the rule that forbids it and change nothing."""
        if move not in self.legal_moves and (error := self.objection(move)):
            raise error
        if not self.stock_is_known and move == DRAW:
            raise UnknownStock(f"seat {self.turn} draws, so the order of the stock is needed")
        apply(self.rules, self.table, move.code, self._log)
        self.moves.append(move)
        self._list_moves()

    def objection(self, move: Move) -> IllegalMove | None:
        """Why a move may not be made now, or None if it may."""
        whole_number("the code of a move", move.code, 0, DRAW.code)
        code = refusal(self.rules, self.table, move.code)
        if code is None:
            return None
        rule, cause = REFUSALS[code]
        ends = listed([end.number for end in self.ends] or [""])
        cause = cause.format(ends=ends, first=self.legal_moves and self.legal_moves[0])
        who = "nobody can" if self.over else f"seat {self.turn} cannot"
        return self.ruleset.broken(IllegalMove, rule, f"{who} {f'play {move}' if move.piece else move}: {cause}")

    @property
    def forced_move(self) -> Move | None:
        """The pass or draw that must be made now, if there is no choice."""
        moves = self.legal_moves
        return moves[0] if len(moves) == 1 and not moves[0].piece else None

    def at(self, step: int) -> Self:
        """A separate hand, as this one stood after `step` moves. The notes on later moves go with them."""
        other = copy(self)
        moves = self.moves[: whole_number("the step", step, 0, len(self.moves))]
        other.notes = {n: note for n, note in self.notes.items() if n <= step or step == len(self.moves)}
        other._buffer = [0] * MAX_MOVES
        other._take(self._rerun(moves, None), moves)
        return other

    def _rerun(self, moves: list[Move], log: Log) -> Table:
        table = Table(pieces=self.table.pieces[:])
        self._set_out(table, log)
        begin(self.rules, table, self.table.leader, log)
        for move in moves:
            apply(self.rules, table, move.code, log)
        return table

    def _catch_up(self) -> None:
        """Play keeps no log until one is first wanted. The hand is then played again, and logs from there on."""
        if self._log is None:
            self._log = []
            self._rerun(self.moves, self._log)
        if self._log:
            new = tuple(events_of(self._log, self._events[-1].step if self._events else 0))
            self._events += new
            self._line = extended(self._line, new)
            self._log.clear()

    @property
    def events(self) -> tuple[Event, ...]:
        self._catch_up()
        return self._events

    @property
    def number(self) -> int:
        """Its place in the match, from 1."""
        return self._before.hands + 1 if self._before else 1

    @property
    def deal(self) -> tuple[tuple[Piece, ...], ...]:
        size = self.rules.hand_size
        return tuple(self._pieces(seat * size, (seat + 1) * size) for seat in range(self.rules.players))

    @property
    def stock(self) -> tuple[Piece, ...] | None:
        """The undealt pieces, in the order drawn or turned up; None if that was not given."""
        dealt = self.rules.players * self.rules.hand_size
        return self._pieces(dealt, self.rules.size) if self.stock_is_known else None

    def _pieces(self, start: int, stop: int) -> tuple[Piece, ...]:
        return tuple(map(Piece.from_code, self.table.pieces[start:stop]))

    @property
    def stock_size(self) -> int:
        """How many pieces are still face down."""
        return self.rules.size - self.table.taken

    @property
    def leader(self) -> int:
        return self.table.leader + 1

    @property
    def turn(self) -> int:
        return self.table.turn + 1

    @property
    def seats(self) -> range:
        return range(1, self.rules.players + 1)

    def seats_of(self, sides: int) -> tuple[int, ...]:
        """The seats of some sides, which the kernel gives as a bit for each."""
        return tuple(seat for seat in self.seats if sides >> (seat - 1) % self.rules.sides & 1)

    def holding(self, seat: int) -> tuple[Piece, ...]:
        """What a seat holds now, highest first."""
        index = whole_number("the seat", seat, 1, self.rules.players) - 1
        return tuple(piece for piece in reversed(whole_set(self.ruleset)) if holds(self.table, index, *piece))

    @property
    def line(self) -> tuple[Laid, ...]:
        """The pieces on the table, in the order laid."""
        self._catch_up()
        return self._line

    @property
    def ends(self) -> tuple[End, ...]:
        table, line = self.table, self.line
        allowed = table.extra or table.open
        ends = []
        for end in range(table.ends):
            at = piece_at(line, end)
            ends.append(End(end, table.face[end] & 15, at, end > 1 and line[at].end != end, bool(allowed >> end & 1)))
        return tuple(ends)

    @property
    def outcome(self) -> Outcome:
        """How the hand ended; until it does, the scores and the pool so far."""
        table = self.table
        return Outcome(
            "unfinished" if not table.ending else "out" if table.ending == WENT_OUT else "blocked",
            self.seats_of(table.winners),
            self._by_seat(table.scores),
            table.pool,
        )

    @property
    def totals(self) -> tuple[int, ...]:
        """The match's scores, with this hand's so far."""
        return self._by_seat(self.table.totals)

    def _by_seat(self, by_side: list[int]) -> tuple[int, ...]:
        return tuple(by_side[: self.rules.sides] * (self.rules.players // self.rules.sides))

    def view(self, seat: int | None = None) -> View:
        """What a seat may know; by default, the seat whose turn it is."""
        seat = self.turn if seat is None else seat
        return View(
            ruleset=self.ruleset,
            seat=seat,
            pieces=self.holding(seat),
            counts=tuple(self.table.count[: self.rules.players]),
            stock_size=self.stock_size,
            line=self.line,
            ends=self.ends,
            events=tuple(event.seen_from(seat) for event in self.events),
            hand_number=self.number,
            leader=self.leader,
            turn=self.turn,
            legal_moves=self.legal_moves if seat == self.turn else (),
            scores=self._by_seat(self.table.scores),
            totals=self.totals,
            pool=self.table.pool,
        )

    def __repr__(self) -> str:
        return f"<Hand {self.number} of {self.ruleset.label}: {len(self.moves)} moves, {self.outcome.ending}>"

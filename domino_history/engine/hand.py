"""One hand, from the deal to the score. The kernel decides everything; this gives it names."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from copy import copy
from itertools import takewhile
from os import PathLike
from typing import Final, Self

from domino_history.engine.dealing import checked_left, in_order
from domino_history.engine.encoding import encode
from domino_history.engine.events import (
    ENDING_KINDS,
    Event,
    Outcome,
    Score,
    Unknown,
    events_of,
    extended,
    piece_at,
    seat_names,
)
from domino_history.engine.kernel import codes, rng
from domino_history.engine.kernel.counting import counts, recount
from domino_history.engine.kernel.ends import allowed_ends, end_pips
from domino_history.engine.kernel.holding import copies_held, named_piece
from domino_history.engine.kernel.leading import due_leader, lead_rule, opening_way
from domino_history.engine.kernel.line import is_marked, train_of
from domino_history.engine.kernel.moves import REFUSALS, legal_moves, refusal
from domino_history.engine.kernel.packing import end_of, has_bit, number_of, side_of
from domino_history.engine.kernel.play import apply_move
from domino_history.engine.kernel.starting import begin, carry_over, deal_out, is_dealt_again, shuffle_for_a_deal
from domino_history.engine.kernel.state import MAX_MOVES, NO_SEAT, Log, State
from domino_history.engine.notation import Pieces
from domino_history.engine.pieces import DISCARD, DRAW, MOVES, UNSEEN, End, Laid, Move, Piece, is_unknown
from domino_history.engine.view import View
from domino_history.errors import DealError, IllegalMove, UnknownStock, whole_number
from domino_history.extensions import provided_by
from domino_history.rules import Ruleset
from domino_history.rules.library import as_ruleset
from domino_history.text import say

_ENDINGS: Final = ("unfinished", "out", "blocked", "target")  # in the kernel's order


class Hand:
    """Shuffled from `seed`, or set out from a `deal` such as `["6-6 5-1 …", "4-4 3-2 …"]`. Seats count from 1."""

    legal_moves: tuple[Move, ...]
    """The distinct choices now; empty once the hand is over."""
    over: bool
    possible_leaders: tuple[int, ...]
    """The seats that the rules would allow to lead this deal."""
    notes: dict[int, str]
    """Annotations, by the number of the move; 0 is the deal."""
    players: tuple[str, ...] = ()
    """Their names, if its record gives them."""
    left: tuple[tuple[Piece, ...], ...] = ()
    """What each seat showed at the end, if its record says."""
    written_scores: tuple[int | None, ...] = ()
    """As they were written at the table, if its record says."""
    written_numbers: dict[int, int]
    """The number that each move has in its record, which may leave forced ones out."""
    is_partial = False
    """Some pieces were not seen. What depends on them is then None."""
    leader_is_known, may_be_blocked, unknown = True, False, Unknown()

    def __init__(
        self,
        rules: Ruleset | str | PathLike[str],
        deal: Sequence[Pieces] | None = None,
        stock: Pieces | None = None,
        leader: int | None = None,
        *,
        seed: int | None = None,
        after: "Hand | None" = None,
    ) -> None:
        """The `stock` is in the order drawn. `after` is the hand before this one in its match."""
        self._follow(ruleset := as_ruleset(rules), after)
        self._buffer = [0] * MAX_MOVES
        state, lot = self._new_state(), 0
        if deal is not None:
            state.pieces[: self.rule_codes.size] = in_order(ruleset, deal, stock)
            if self.rule_codes.redeal and is_dealt_again(self.rule_codes, state):
                raise ruleset.broken(DealError, "redeal", say("errors.deal.void"))
        elif stock is not None:
            raise DealError(say("errors.deal.stock-alone"))
        else:
            number = random.getrandbits(63) if seed is None else whole_number("seed", seed) & rng.MASK_63
            rng.seed(state, number, after.number if after else 0)
            shuffle_for_a_deal(self.rule_codes, state)
            lot = rng.below(state, ruleset.players)
        self.stock_is_known = deal is None or stock is not None or ruleset.undealt < 2
        deal_out(self.rule_codes, state, None)
        if not self.stock_is_known:
            self._check_stock_is_unused(state)
        begin(self.rule_codes, state, self._leader(state, leader, lot), None)
        self._set_position(state, [])

    def _follow(self, ruleset: Ruleset, before: "Hand | None") -> None:
        self.ruleset, self.rule_codes = ruleset, encode(ruleset)
        self.notes, self.written_numbers = {}, {}
        self._before = before.carried if before else None

    @property
    def carried(self) -> State:
        """The match as the next hand finds it."""
        return self.state

    def _check_stock_is_unused(self, state: State) -> None:
        rules = self.rule_codes
        if opening_way(rules, state) == codes.TURN_UP:
            raise UnknownStock(say("errors.deal.stock-turned-up"))
        if state.next_in_stock > rules.players * rules.hand_size:
            raise UnknownStock(say("errors.deal.stock-for-lead", piece=Piece.from_code(named_piece(rules, state))))

    def _new_state(self) -> State:
        state = State()
        if self._before:
            carry_over(self.rule_codes, self._before, state)
        return state

    def _leader(self, state: State, named: int | None, lot: int) -> int:
        due = due_leader(self.rule_codes, state)
        self.possible_leaders = tuple(self.seats) if due == NO_SEAT else self.leaders_to_choose or (due + 1,)
        if named is None:
            return lot if due == NO_SEAT else due
        return self._checked_leader(state, named)

    def _checked_leader(self, state: State, named: int) -> int:
        if named not in self.seats:
            raise DealError(say("errors.deal.no-such-leader", players=self.rule_codes.players, value=repr(named)))
        if named not in self.possible_leaders:
            cause = say("errors.deal.other-leader", due=self.possible_leaders, seat=named)
            raise self.ruleset.broken(DealError, lead_rule(state), cause)
        return named - 1

    def _set_position(self, state: State, moves: list[Move]) -> None:
        self.state = state
        self.moves = moves
        self._log: Log = None
        self._events: tuple[Event, ...] = ()
        self._line: tuple[Laid, ...] = ()
        self._list_moves()

    def _list_moves(self) -> None:
        state, buffer = self.state, self._buffer
        self.over = state.ending != 0
        found = 0 if state.ending else legal_moves(self.rule_codes, state, buffer)
        # Half of all turns offer one move, and it pays to spare them the loop.
        self.legal_moves = (MOVES[buffer[0]],) if found == 1 else tuple([MOVES[code] for code in buffer[:found]])

    def play(self, move: Move | Piece | str) -> None:
        """Make one of `legal_moves`, or a move written as in a record. A refused move changes nothing."""
        if type(move) is not Move:
            self._play_text(move)
            return
        if move not in self.legal_moves and (error := self.objection(move)):
            raise error
        if not self.stock_is_known and move == DRAW:
            raise UnknownStock(say("errors.deal.stock-drawn", seat=self.turn))
        apply_move(self.rule_codes, self.state, move.code, self._log)
        self.moves.append(move)
        self._list_moves()

    def draw(self, piece: Piece) -> None:
        """Draw, and check that this is the piece."""
        top = self._pieces(self.state.next_in_stock, self.state.next_in_stock + 1)
        if self.stock_is_known and DRAW in self.legal_moves and top != (piece,):
            raise IllegalMove(say("errors.move.other-draw", who=self.called(self.turn), piece=piece, top=top[0]))
        self.play(DRAW)

    def close(self, left: Sequence[Pieces] | None = None) -> None:
        """Say that the hand has ended, and what each seat had `left`."""
        shown = checked_left(self.ruleset, left)
        if not self.over:
            raise DealError(say("errors.partial.not-ended", who=self.called(self.turn)))
        for seat, pieces in zip(self.seats, shown, strict=True):
            held = self.holding(seat)
            if not is_unknown(pieces) and (len(pieces) != len(held) or set(Counter(pieces) - Counter(held)) - {UNSEEN}):
                raise DealError(say("errors.partial.left-other", who=self.called(seat), held=held, shown=pieces))
        self.left = () if left is None else shown

    def moves_like(self, move: Move) -> tuple[Move, ...]:
        """The legal moves, or at least those with this move's piece or of its kind."""
        return self.legal_moves

    def objection(self, move: Move) -> IllegalMove | None:
        """Why a move may not be made now, or None if it may."""
        return self._refusal(self.state, move)

    def _refusal(self, state: State, move: Move) -> IllegalMove | None:
        reason: str | None
        if move == DISCARD:
            reason = "over" if self.over else "must-play" if self.rule_codes.discards else "no-discarding"
            if self.legal_moves and self.legal_moves[0].is_discard:
                reason = "which-discard"
        else:
            reason = refusal(self.rule_codes, state, whole_number("move", move.code, 0, DRAW.code))
        if reason is None:
            return None
        ends, first = [end.number for end in self.ends if end.is_open], self.legal_moves and self.legal_moves[0]
        cause = say(f"errors.refusal.{reason}", ends=ends, first=first)
        who = not self.over and self.called(self.turn)
        text = say("errors.move.refused", who=who, move=move, draw=move == DRAW, cause=cause)
        return self.ruleset.broken(IllegalMove, REFUSALS.get(reason, ""), text)

    @provided_by("records.resolving.play_text")
    def _play_text(self, move: object) -> None: ...

    @provided_by("records.resolving.read_move")
    def read_move(self, text: str) -> Move:
        """The legal move that some text means now."""

    @provided_by("records.resolving.write_legal_move")
    def notation(self, move: Move) -> str:
        """A legal move as a record would write it now."""

    @provided_by("bots.builtin.suggest")
    def suggest(self, bot: "str | Callable[[View], Move]" = "expert", seed: int = 0) -> Move:
        """What a bot would play, knowing only what the seat to move may know."""

    @provided_by("render.notebook.hand_html")
    def _repr_html_(self) -> str: ...

    @property
    def forced_move(self) -> Move | None:
        """The pass or draw that must be made now, if there is no choice."""
        moves = self.legal_moves
        return moves[0] if len(moves) == 1 and not moves[0].piece else None

    @property
    def is_extra_turn(self) -> bool:
        """The seat to move has just laid a double, and may add to it."""
        return bool(self.state.extra_ends)

    def at(self, step: int) -> Self:
        """A separate hand, as this one stood after `step` moves. The notes on later moves go with them."""
        other = copy(self)
        other.moves = self.moves[: whole_number("step", step, 0, len(self.moves))]
        other.notes = {n: note for n, note in self.notes.items() if n <= step or step == len(self.moves)}
        other.written_numbers = dict(self.written_numbers)
        if step < len(self.moves):
            other.left = other.written_scores = ()
        other._play_again()
        return other

    def _play_again(self) -> None:
        self._buffer = [0] * MAX_MOVES
        self._set_position(self._replayed_state(self.moves, None), self.moves)

    def _replayed_state(self, moves: list[Move], log: Log) -> State:
        state = self._new_state()
        state.pieces = self.state.pieces[:]
        deal_out(self.rule_codes, state, log)
        begin(self.rule_codes, state, self.state.leader, log)
        for move in moves:
            apply_move(self.rule_codes, state, move.code, log)
        return state

    def _update_events(self) -> None:
        """Play keeps no log until one is first wanted. The hand is then played again, and logs from there on."""
        if self._log is None:
            self._log = []
            self._replayed_state(self.moves, self._log)
        if self._log:
            new = tuple(events_of(self._log, self._events[-1].step if self._events else 0))
            self._events += new
            self._line = extended(self._line, new, self.state.branches.root)
            self._log.clear()

    @property
    def events(self) -> tuple[Event, ...]:
        self._update_events()
        return self._events

    @property
    def number(self) -> int:
        """Its place in the match, from 1."""
        return self._before.hands + 1 if self._before else 1

    @property
    def deal(self) -> tuple[tuple[Piece, ...], ...]:
        size = self.rule_codes.hand_size
        return tuple(self._pieces(seat * size, (seat + 1) * size) for seat in range(self.rule_codes.players))

    @property
    def stock(self) -> tuple[Piece, ...] | None:
        """The undealt pieces, in the order drawn or turned up; None if that was not given."""
        dealt = self.rule_codes.players * self.rule_codes.hand_size
        return self._pieces(dealt, self.rule_codes.size) if self.stock_is_known else None

    def _pieces(self, start: int, stop: int) -> tuple[Piece, ...]:
        return tuple(map(Piece.from_code, self.state.pieces[start:stop]))

    @property
    def stock_size(self) -> int:
        """How many pieces are still face down."""
        return self.rule_codes.size - self.state.next_in_stock

    @property
    def leader(self) -> int:
        return self.state.leader + 1

    @property
    def leaders_to_choose(self) -> tuple[int, ...]:
        """The last hand's winners, where the rules let them choose which of them leads this one."""
        may_lead = self._before.may_lead if self._before else 0
        return tuple(seat for seat in self.seats if has_bit(may_lead, seat - 1)) if may_lead.bit_count() > 1 else ()

    @property
    def turn(self) -> int:
        return self.state.turn + 1

    @property
    def seats(self) -> range:
        return range(1, self.rule_codes.players + 1)

    @property
    def names(self) -> tuple[str, ...]:
        """One for each seat: its player's, or else its number's."""
        return self.players or seat_names(self.ruleset)

    def called(self, seat: int) -> str:
        """A seat as it is named within a sentence."""
        return self.players[seat - 1] if self.players else say("errors.seat", seat=seat)

    def seats_of(self, sides: int) -> tuple[int, ...]:
        """The seats of some sides, which the kernel gives as a bit for each."""
        return tuple(seat for seat in self.seats if has_bit(sides, side_of(self.rule_codes, seat - 1)))

    def holding(self, seat: int) -> tuple[Piece, ...]:
        """What a seat holds now, highest first."""
        index = whole_number("seat", seat, 1, self.rule_codes.players) - 1
        rules, state, pieces = self.rule_codes, self.state, dict.fromkeys(reversed(self.ruleset.pieces))
        return tuple(Piece(a, b) for a, b in pieces for _ in range(copies_held(rules, state, index, a, b)))

    def could_hold(self, seat: int) -> tuple[Piece, ...]:
        """The pieces that a seat holds in at least one deal that fits, highest first."""
        return tuple(dict.fromkeys(self.holding(seat)))

    def discards(self, seat: int) -> tuple[Piece, ...]:
        """What a seat has laid face down, in order."""
        index = whole_number("seat", seat, 1, self.rule_codes.players) - 1
        made = self.state.extras.discards[: self.state.extras.discard_count]
        return tuple(Piece.from_code(discard) for discard in made if end_of(discard) == index)

    @property
    def pips(self) -> tuple[Score, ...]:
        """The pips that each seat holds now."""
        return tuple(self.state.pips[: self.rule_codes.players])

    @property
    def pips_counted(self) -> tuple[Score, ...]:
        """What would count against each seat if the hand ended now: with its discards, and any special worth."""
        recount(self.rule_codes, self.state)
        return tuple(counts(self.rule_codes, self.state)[: self.rule_codes.players])

    @property
    def marked(self) -> tuple[int, ...]:
        """The seats whose trains are open to everyone."""
        has_trains = self.rule_codes.trains and self.state.num_ends
        return tuple(seat for seat in self.seats if has_trains and is_marked(self.state, seat - 1))

    @property
    def line(self) -> tuple[Laid, ...]:
        """The pieces on the table, in the order laid."""
        self._update_events()
        return self._line

    @property
    def ends(self) -> tuple[End, ...]:
        rules, state, line = self.rule_codes, self.state, self.line
        allowed, roots = allowed_ends(rules, state), state.branches.root
        ends = []
        for end in range(state.num_ends):
            at = piece_at(line, end, roots)
            is_tip = end >= (rules.trains or min(2, rules.first_ends)) and at == roots[end]
            is_open, is_owed = bool(has_bit(allowed, end)), bool(has_bit(state.unfilled, end))
            train = (train_of(rules, state, end) + 1) % (rules.players + 1) if rules.trains else None
            ends.append(End(end, number_of(state.face[end]), at, is_tip, is_open, is_owed, train))
        return tuple(ends)

    def end_pips(self, end: End) -> int:
        """What an end adds to the total of the ends, in a game that scores it."""
        return end_pips(self.rule_codes, self.state, end.end)

    @property
    def outcome(self) -> Outcome:
        """How the hand ended; until it does, the scores and the pool so far."""
        state, unknown = self.carried, self.unknown
        winners, pool = None if unknown.winners else self.seats_of(state.winners), None if unknown.pool else state.pool
        return Outcome(_ENDINGS[state.ending], winners, self._by_seat(state.scores, unknown.scores), pool)

    @property
    def totals(self) -> tuple[Score, ...]:
        """The match's scores, with this hand's so far."""
        return self._by_seat(self.carried.totals, self.unknown.totals)

    @property
    def in_play(self) -> tuple[Score, ...]:
        """What each seat's side scored before the hand ended."""
        points = [0] * self.rule_codes.sides
        for event in takewhile(lambda event: event.kind not in ENDING_KINDS, self.events):
            points[side_of(self.rule_codes, event.seat - 1)] += event.gain
        return self._by_seat(points, 0)

    @property
    def written_by_side(self) -> tuple[Score, ...]:
        """The `written_scores`, as ours are given. Partners' may have been written twice, or once beside a nil."""
        sides = self.rule_codes.sides
        given = [[score for score in self.written_scores[side::sides] if score is not None] for side in range(sides)]
        return self._by_seat([sum(set(each)) for each in given], sum((not each) << n for n, each in enumerate(given)))

    @property
    def differs_from_written(self) -> bool:
        return any(
            None not in pair and pair[0] != pair[1]
            for pair in zip(self.written_by_side, self.outcome.scores, strict=True)
        )

    @property
    def unsettled(self) -> tuple[int, ...]:
        """The seats whose unseen pieces would settle the score."""
        return ()

    def _by_seat(self, by_side: list[int], unknown: int) -> tuple[Score, ...]:
        scores: list[Score] = by_side[: self.rule_codes.sides]
        if unknown:
            scores = [None if has_bit(unknown, side) else score for side, score in enumerate(scores)]
        return tuple(scores * (self.rule_codes.players // self.rule_codes.sides))

    def view(self, seat: int | None = None) -> View:
        """What a seat may know; by default, the seat whose turn it is."""
        seat, outcome = self.turn if seat is None else seat, self.outcome
        return View(
            ruleset=self.ruleset,
            seat=seat,
            pieces=self.holding(seat),
            counts=tuple(self.state.pieces_held[: self.rule_codes.players]),
            stock_size=self.stock_size,
            line=self.line,
            ends=self.ends,
            events=tuple(event.seen_from(seat) for event in self.events),
            hand_number=self.number,
            leader=self.leader,
            turn=self.turn,
            legal_moves=self.legal_moves if seat == self.turn else (),
            scores=outcome.scores,
            totals=self.totals,
            pool=outcome.pool,
            discards=self.discards(seat),
            marked=self.marked,
            ties=self._before.ties if self._before else 0,
        )

    def __repr__(self) -> str:
        return f"<Hand {self.number} of {self.ruleset.label}: {len(self.moves)} moves, {self.outcome.ending}>"

"""One hand, from the deal to the score. The kernel decides everything; this deals it and makes its moves."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from os import PathLike
from typing import Self

from domino_history.engine.dealing import checked_left, in_order
from domino_history.engine.encoding import encode
from domino_history.engine.events import (
    Event,
    events_of,
    extended,
)
from domino_history.engine.kernel import codes, rng
from domino_history.engine.kernel.holding import named_piece
from domino_history.engine.kernel.leading import due_leader, lead_rule, opening_way
from domino_history.engine.kernel.moves import REFUSALS, legal_moves, refusal
from domino_history.engine.kernel.play import apply_move
from domino_history.engine.kernel.starting import begin, carry_over, deal_out, is_dealt_again, shuffle_for_a_deal
from domino_history.engine.kernel.state import MAX_MOVES, NO_SEAT, Log, State
from domino_history.engine.notation import Pieces
from domino_history.engine.pieces import DISCARD, DRAW, MOVES, UNSEEN, Laid, Move, Piece, is_unknown
from domino_history.engine.position import Position
from domino_history.engine.view import View
from domino_history.errors import DealError, IllegalMove, UnknownStock, whole_number
from domino_history.extensions import provided_by
from domino_history.rules import Ruleset
from domino_history.rules.library import as_ruleset
from domino_history.text import say, template


class Hand(Position):
    """Shuffled from `seed`, or set out from a `deal` such as `["6-6 5-1 …", "4-4 3-2 …"]`. Seats count from 1."""

    legal_moves: tuple[Move, ...]
    """The distinct choices now; empty once the hand is over."""
    over: bool
    possible_leaders: tuple[int, ...]
    """The seats that the rules would allow to lead this deal."""
    notes: dict[int, str]
    """Annotations, by the number of the move; 0 is the deal."""
    written_numbers: dict[int, int]
    """The number that each move has in its record, which may leave forced ones out."""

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
        key, ends = f"errors.refusal.{reason}", [end.number for end in self.ends if end.is_open]
        legal = self.legal_moves if "{first" in template(key) else ()  # they are slow to find where pieces are unseen
        cause = say(key, ends=ends, first=next((each for each in legal if each.is_discard), legal and legal[0]))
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

    def other_outcomes(self, tried: "Sequence[Hand]") -> Iterator[Self]:
        """Copies of a finished hand, with other starts that it may have given the next, which was `tried` so."""
        return iter(())

    def mark_ambiguous(self) -> None:
        self.is_ambiguous = True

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
    def line(self) -> tuple[Laid, ...]:
        """The pieces on the table, in the order laid."""
        self._update_events()
        return self._line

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

"""A hand of which some pieces were not seen. It is played with one deal that fits, and tells only what is certain."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from functools import cached_property
from typing import Self

from domino_history.engine.dealing import checked_deal, checked_left
from domino_history.engine.events import ENDING_KINDS, HIDDEN, MOVE_KINDS, Event, Score, Unknown, events_of, extended
from domino_history.engine.hand import Hand
from domino_history.engine.kernel import codes
from domino_history.engine.kernel.ends import ends_score
from domino_history.engine.kernel.holding import named_piece
from domino_history.engine.kernel.leading import due_leader, lead_is_inherited, opening_way
from domino_history.engine.kernel.moves import canonical_move, legal_moves
from domino_history.engine.kernel.packing import piece_of
from domino_history.engine.kernel.starting import deal_out, draws_for_the_lead
from domino_history.engine.kernel.state import MAX_MOVES, Log, State
from domino_history.engine.notation import Pieces
from domino_history.engine.partial import carrying, counting, start
from domino_history.engine.partial.contradictions import contradiction, misplaced
from domino_history.engine.partial.endings import Ending
from domino_history.engine.partial.evidence import Evidence
from domino_history.engine.partial.gaps import Gaps
from domino_history.engine.partial.guess import Course
from domino_history.engine.partial.probing import possible_moves, with_holdings
from domino_history.engine.pieces import DISCARD, DRAW, MOVES, PASS, UNSEEN, Laid, Move, Piece, is_unknown
from domino_history.errors import DealError, IllegalMove, UnknownStock, whole_number
from domino_history.rules import Ruleset
from domino_history.text import say

_CACHED = ("_options", "_plays", "_outcomes", "legal_moves", "_logged", "_ending", "events", "unknown", "_assumed")


class PartialHand(Hand):
    """`state` holds a guess at the unseen pieces. Nothing else gives one away: such a piece is `UNSEEN`."""

    is_partial = True
    _pad: Ending | None = None
    """The count, for a hand that was closed with no moves."""

    def __init__(
        self,
        ruleset: Ruleset,
        deal: Sequence[Pieces],
        stock: Pieces | None = None,
        leader: int | None = None,
        *,
        after: Hand | None = None,
    ) -> None:
        self._follow(ruleset, after)
        rules = self.rule_codes
        self._inherited = after.unknown if after else Unknown()
        self._deal, self.written_stock = checked_deal(ruleset, deal, stock)
        self.moves, self._line = [], ()
        state = self._new_state()
        evidence = start.as_dealt(rules, state, self._deal, self.written_stock)
        if not evidence.cases and draws_for_the_lead(rules, state):
            raise UnknownStock(say("errors.deal.stock-for-lead", piece=Piece.from_code(named_piece(rules, state))))
        if not evidence.cases:
            raise ruleset.broken(DealError, "redeal", say("errors.deal.void"))
        led = start.led_by(rules, state, evidence)
        self.possible_leaders = tuple(seat for seat in self.seats if led[seat - 1].cases)
        if lead_is_inherited(state):
            self.possible_leaders = self.leaders_to_choose or (due_leader(rules, state) + 1,)
        self._leader_named = leader
        self._leads = self._checked_leader(state, self.possible_leaders[0] if leader is None else leader)
        evidence, turns_up = led[self._leads], opening_way(rules, state) == codes.TURN_UP
        self._lacks_first_piece = turns_up and self.written_stock[self._drawn(evidence) :][:1] in ([], [UNSEEN])
        if turns_up and not self._lacks_first_piece:
            place = sum(evidence.places).bit_length()
            piece = self.written_stock[self._drawn(evidence)].code
            evidence = evidence.seen_in(1 << place, [piece], leaves=True)
            self._line = extended((), [Event("turned-up", self._leads + 1, piece, "", 0)], ())
        self._history = [evidence]
        self._find_a_deal()

    def _drawn(self, evidence: Evidence) -> int:
        return sum(evidence.places).bit_count() - self.rule_codes.players * self.rule_codes.hand_size

    def _find_a_deal(self) -> None:
        for name in _CACHED:
            self.__dict__.pop(name, None)
        self._evidence = self._history[-1]
        self._case, self.state = self._course.guess()
        self.over = self.state.ending != 0 or self._pad is not None

    @property
    def _course(self) -> Course:
        can_begin = not self._lacks_first_piece
        return Course(self.rule_codes, self._new_state, self._leads, can_begin, self.moves, self._evidence)

    # Moves

    @cached_property
    def _options(self) -> dict[Move, frozenset[int]]:
        """The moves that the rules allow with some pieces or other, each with those that the seat then lacks."""
        options = self._options_with(self._evidence.copies())
        discard = next((move for move in options if move.is_discard), None)
        return options | {DISCARD: options[discard]} if discard else options

    def _options_like(self, move: Move) -> dict[Move, frozenset[int]]:
        """Enough of them to judge this move. Once the line is begun, a play depends on no piece but its own."""
        if not (move.is_play and self.state.num_ends):
            return self._options
        if (piece := piece_of(move.code)) not in self._plays:
            self._plays[piece] = self._options_with(self._evidence.copies([piece]))
        return self._plays[piece]

    def _options_with(self, copies: list[int]) -> dict[Move, frozenset[int]]:
        if self.over or self._lacks_first_piece:
            return {}
        found = possible_moves(self.rule_codes, self.state, (self._evidence.pieces[each] for each in copies))
        return {MOVES[code]: lacks for code, lacks in found.items()}

    @cached_property
    def _plays(self) -> dict[int, dict[Move, frozenset[int]]]:
        return {}

    @cached_property
    def _outcomes(self) -> dict[Move, Evidence]:
        return {}

    def _after(self, move: Move, drawn: Piece | None = None) -> Evidence:
        """Reading, checking and making a move each ask for it."""
        if move not in self._outcomes:
            self._outcomes[move] = self._evidence_of(move)
        evidence = self._outcomes[move]
        return evidence.seen_in(1 << self.state.next_in_stock, [drawn.code]) if drawn else evidence

    def _evidence_of(self, move: Move) -> Evidence:
        seat, evidence = self.state.turn, self._evidence.next_step()
        evidence = evidence.nowhere_in(evidence.places[seat], self._options_like(move)[move])
        if move.piece:
            evidence = evidence.seen_in(evidence.places[seat], [move.piece.code], leaves=True)
        if move.is_discard:
            evidence = evidence.discarded(seat, move.piece and move.piece.code)
        return evidence.drawn(seat, self.state.next_in_stock) if move == DRAW else evidence

    @cached_property
    def legal_moves(self) -> tuple[Move, ...]:  # type: ignore[override]
        """Each move that some deal allows."""
        if self._options and UNSEEN not in self.holding(self.turn):  # the same, but in the kernel's order
            moves = [0] * MAX_MOVES
            return tuple(MOVES[code] for code in moves[: legal_moves(self.rule_codes, self.state, moves)])
        return tuple(move for move in self._options if self._after(move).cases)

    def moves_like(self, move: Move) -> tuple[Move, ...]:
        piece = piece_of(move.code) if move.is_play else None
        alike = [each for each in self._options_like(move) if each == move or piece_of(each.code) == piece]
        return tuple(each for each in alike if each.is_play == move.is_play and self._after(each).cases)

    @property
    def forced_move(self) -> Move | None:
        """Only a seat whose pieces are all known has one: another's passes and draws must be written."""
        return None if UNSEEN in self.holding(self.turn) else super().forced_move

    def _canonical(self, move: Move) -> Move:
        return MOVES[canonical_move(self.rule_codes, self.state, move.code)]

    def objection(self, move: Move) -> IllegalMove | None:
        if self._lacks_first_piece and not self.over:
            raise UnknownStock(say("errors.deal.stock-turned-up"))
        is_allowed = (canonical := self._canonical(move)) in self._options_like(move)
        if is_allowed and (evidence := self._after(canonical)).cases:
            return None
        if self.over or UNSEEN not in self.holding(self.turn):
            return self._refusal(self.state, move)
        if is_allowed:
            return contradiction(self, self._history, evidence, move)
        if move.piece and not self._evidence.copies([move.piece.code]):
            return misplaced(self, move.piece)
        # Where a seat must discard, the kernel needs it to hold a piece that it could.
        pieces = [move.piece, *(each.piece for each in self._options if each.is_discard)]
        held = [piece.code for piece in pieces if piece][:1]
        return self._refusal(with_holdings(self.rule_codes, self.state, {self.state.turn: held}), move)

    def play(self, move: Move | Piece | str) -> None:
        if type(move) is Move:
            self._play(move, None)
        else:
            self._play_text(move)

    def draw(self, piece: Piece) -> None:
        self._play(DRAW, piece)

    def _play(self, move: Move, drawn: Piece | None) -> None:
        if error := self.objection(move):
            raise error
        if drawn and drawn not in self.ruleset.pieces:
            raise misplaced(self, drawn)
        evidence = self._after(self._canonical(move), drawn)
        if not evidence.cases:
            raise contradiction(self, self._history, evidence, move, drawn)
        played = Event("played", self.turn, move.code, "", len(self.moves) + 1)
        self.moves, self._history = [*self.moves, move], [*self._history, evidence]
        self._find_a_deal()
        if move.is_play:
            self._line = extended(self._line, [played], self.state.branches.root)

    def _play_again(self) -> None:
        self.__dict__.pop("_assumed", None)  # which may be the one of `other_outcomes` that a later hand needed
        if len(self._history) > len(self.moves) + 1:
            self._history = self._history[: len(self.moves) + 1]
            self._line = tuple(laid for laid in self._line if laid.step <= len(self.moves))
            self._find_a_deal()

    # The end

    @property
    def may_be_blocked(self) -> bool:  # type: ignore[override]
        """Whether the hand, which is not known to be over, is blocked in some deal that fits."""
        return not self.over and bool(self._line) and bool(self._course.if_blocked(self.state).cases)

    @property
    def may_be_at_target(self) -> bool:  # type: ignore[override]
        """Whether the last move scored, and so may have brought an unknown total to the very number that wins."""
        if not (self.rule_codes.exact and self._inherited.totals):
            return False
        last = [event for event in self._logged if event.step == len(self.moves)]
        may_count = self.rule_codes.first_score and any(event.kind == "played" for event in last)
        return any(event.gain for event in last) or bool(may_count and ends_score(self.rule_codes, self.state))

    def close(self, left: Sequence[Pieces] | None = None) -> None:
        shown = checked_left(self.ruleset, left)
        may_be_blocked = self.may_be_blocked
        is_blocked_at_once = may_be_blocked and all(map(is_unknown, shown))
        if left is not None and not (self.moves or self.over or is_blocked_at_once):
            leaders = self.possible_leaders if self._leader_named is None else [self.leader]
            self._pad = counting.on_a_score_pad(self.rule_codes, self._dealt(), [seat - 1 for seat in leaders], shown)
        elif not (self.over or may_be_blocked or self.may_be_at_target):
            raise DealError(say("errors.partial.not-ended", who=self.called(self.turn)))
        else:
            evidence = self._course.if_blocked(self.state) if may_be_blocked else self._evidence
            try:
                evidence = self._with_shown(evidence, shown)
            except IllegalMove:
                if not self.may_be_at_target:
                    raise
                evidence = self._with_shown(self._evidence, shown)  # it was not blocked, but won
            self._history = [*self._history[:-1], evidence]
        self.left = shown if left is not None or not self.over else self.left
        self._find_a_deal()

    def _with_shown(self, evidence: Evidence, left: Sequence[Sequence[Piece]]) -> Evidence:
        for seat, pieces in enumerate(left):
            if not is_unknown(pieces) and len(pieces) != (count := evidence.count_held(seat)):
                raise DealError(say("errors.partial.left-count", who=self.called(seat + 1), count=count, shown=pieces))
            known = [piece for piece in pieces if piece != UNSEEN]
            for count, piece in enumerate(known, 1):
                before = evidence.next_step()
                after = before.seen_in(evidence.places[seat], [each.code for each in known[:count]])
                if not after.cases:
                    raise contradiction(self, [*self._history[:-1], evidence], after, None, piece, seat + 1)
            evidence = evidence.seen_in(evidence.places[seat], [piece.code for piece in known])
        return evidence

    def _dealt(self) -> State:
        state = self._new_state()
        state.pieces = self.state.pieces
        deal_out(self.rule_codes, state, None)
        return state

    @cached_property
    def _logged(self) -> list[Event]:
        """The events of the guessed deal."""
        log: Log = []
        self._course.played(self._case, log)
        return list(events_of(log or (), 0))

    @cached_property
    def _ending(self) -> Ending | None:
        """None until the hand is surely over, and where it has ended at a target, with no count."""
        if self._pad or self.is_ambiguous or not any(event.kind in ("went-out", "blocked") for event in self._logged):
            return self._pad
        steps = len(self.moves)
        return counting.after_moves(self.rule_codes, self._dealt(), self.state, self._logged, self._evidence, steps)

    @property
    def _gaps(self) -> Gaps:
        return Gaps(self.rule_codes, self._inherited, self.moves, self._pad is not None, self.is_ambiguous)

    @cached_property
    def unknown(self) -> Unknown:  # type: ignore[override]
        gaps = self._gaps
        unknown = gaps.unknown(self._ending, self.over or self.may_be_at_target)
        if not (self.over and unknown.totals):
            return unknown
        sure = (event for event in self._logged if not gaps.would_guess(event, unknown))
        scored = carrying.sure_to_have_scored(self.rule_codes, self._new_state(), self._inherited, sure)
        return unknown._replace(scored=scored)

    @cached_property
    def _assumed(self) -> carrying.Assumption:
        return carrying.first_assumption(self.rule_codes, self.state, self._ending, self.unknown, self.is_ambiguous)

    @property
    def carried(self) -> State:
        return self._assumed.state

    def other_outcomes(self, tried: Sequence[Hand]) -> Iterator[Self]:
        for assumed in carrying.other_assumptions(self.rule_codes, self._assumed, tried):
            other = copy(self)
            other._assumed = assumed
            yield other

    def mark_ambiguous(self) -> None:
        super().mark_ambiguous()
        self._find_a_deal()

    # What may be told

    @cached_property
    def events(self) -> tuple[Event, ...]:
        stock = self._written(range(self.rule_codes.size))[self.rule_codes.players * self.rule_codes.hand_size :]
        taken, events = iter(stock), []
        for event in self._logged:
            if event.kind in ENDING_KINDS and (self._ending or self.is_ambiguous):
                break
            is_hidden = event.kind == "discarded" and self.moves[event.step - 1] == DISCARD
            if event.kind in ("took", "turned-up", "drew"):
                is_hidden = next(taken) == UNSEEN
            if event.kind != "leads" or self.leader_is_known:
                events.append(event._replace(amount=HIDDEN) if is_hidden else event)
        for step in range(sum(event.kind in MOVE_KINDS for event in events), len(self.moves)):
            move, then = self.moves[step], self.at(step)
            amount = 0 if move == PASS else piece_of(move.code) if move.piece else HIDDEN
            event = Event("passed" if move == PASS else "discarded", then.turn, amount, "stuck", step + 1)
            events.append(event._replace(kind="declined", rule="extra-turn") if then.is_extra_turn else event)
        events += self._ending.events if self._ending else ()
        gaps = self._gaps
        return tuple(event for event in events if not gaps.would_guess(event, self.unknown))

    @property
    def leader_is_known(self) -> bool:  # type: ignore[override]
        return self._leader_named is not None or bool(self.moves) or len(self.possible_leaders) == 1

    @property
    def line(self) -> tuple[Laid, ...]:
        return self._line

    def _written(self, places: Iterable[int]) -> list[Piece]:
        known = {mask: self._evidence.pieces[each] for each, mask in self._evidence.written.items()}
        return [Piece.from_code(known[1 << place]) if 1 << place in known else UNSEEN for place in places]

    @property
    def deal(self) -> tuple[tuple[Piece, ...], ...]:
        return tuple(map(tuple, self._deal))

    @property
    def stock(self) -> tuple[Piece, ...]:
        return tuple(self._written(range(self.rule_codes.players * self.rule_codes.hand_size, self.rule_codes.size)))

    @property
    def stock_is_known(self) -> bool:  # type: ignore[override]
        """Here, whether its next piece is."""
        return self._written([self.state.next_in_stock]) != [UNSEEN]

    def holding(self, seat: int) -> tuple[Piece, ...]:
        """The pieces that the record shows it to hold, highest first, and then `UNSEEN` for each other."""
        index, evidence = whole_number("seat", seat, 1, self.rule_codes.players) - 1, self._evidence
        if self._pad:
            return tuple(sorted(self.left[index], reverse=True))
        known = sorted(map(Piece.from_code, evidence.known_held(index)), reverse=True)
        return (*known, *[UNSEEN] * (evidence.count_held(index) - len(known)))

    def could_hold(self, seat: int) -> tuple[Piece, ...]:
        index, evidence = whole_number("seat", seat, 1, self.rule_codes.players) - 1, self._evidence
        if self._pad:
            others = {piece for pieces in self.left for piece in pieces} - set(self.left[index])
            pieces = (
                set(map(Piece.from_code, evidence.pieces)) - others if UNSEEN in self.left[index] else self.left[index]
            )
            return tuple(sorted(set(pieces), reverse=True))
        return self._pieces_of(c for c in evidence.copies() if evidence.deal_with(c, evidence.places[index]))

    def could_draw(self) -> tuple[Piece, ...]:
        """The pieces that the seat to move may find, if it draws now; highest first."""
        evidence = self._after(DRAW)
        return self._pieces_of(c for c in evidence.copies() if evidence.deal_with(c, 1 << self.state.next_in_stock))

    def could_be_discarded(self, step: int) -> tuple[Piece, ...]:
        """The pieces that the unseen discard at this move may have been; highest first."""
        evidence, index = self._evidence, self.moves[: step - 1].count(DISCARD)
        places = [(case, 1 << case.discarded[index]) for case in evidence.cases]
        return self._pieces_of(c for c in evidence.copies() if any(case.restricted([c], at) for case, at in places))

    def _pieces_of(self, copies: Iterable[int]) -> tuple[Piece, ...]:
        return tuple(map(Piece.from_code, sorted({self._evidence.pieces[each] for each in copies}, reverse=True)))

    def discards(self, seat: int) -> tuple[Piece, ...]:
        index = whole_number("seat", seat, 1, self.rule_codes.players) - 1
        return tuple(UNSEEN if piece is None else Piece.from_code(piece) for piece in self._evidence.discards(index))

    @property
    def pips(self) -> tuple[Score, ...]:
        return tuple(None if UNSEEN in held else sum(p.pips for p in held) for held in map(self.holding, self.seats))

    @property
    def pips_counted(self) -> tuple[Score, ...]:
        if self._ending:
            return tuple(self._ending.counts)
        counted = [(*self.holding(seat), *self.discards(seat)) for seat in self.seats]
        return tuple(None if UNSEEN in each else sum(self.rule_codes.worth[p.code] for p in each) for each in counted)

    @property
    def in_play(self) -> tuple[Score, ...]:
        return (None,) * self.rule_codes.players if self._gaps.hide_play else super().in_play

    @property
    def unsettled(self) -> tuple[int, ...]:
        if not (self._ending and (self._ending.unknown.scores or self._ending.unknown.winners)):
            return ()
        hidden = tuple(seat for seat in self.seats if UNSEEN in (*self.holding(seat), *self.discards(seat)))
        return tuple(seat for seat in hidden if self._ending.counts[seat - 1] is None) or hidden

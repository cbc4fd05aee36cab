"""Playing a draft through the engine as far as it goes, to find what must be asked next."""

from dataclasses import dataclass, field
from itertools import chain, takewhile
from typing import Literal

from domino_history.engine import PASS, UNSEEN, Hand, Match, Piece
from domino_history.engine.kernel import codes
from domino_history.engine.kernel.leading import opening_way
from domino_history.engine.kernel.starting import draws_for_the_lead
from domino_history.engine.partial.hand import PartialHand
from domino_history.errors import DominoError, IllegalMove
from domino_history.text import say
from domino_history.web.tap.draft import Draft, Entry, Pieces, Tap

Stage = Literal["setup", "pieces", "leader", "search", "turn-up", "moves", "left", "result", "surplus"]


@dataclass
class Replay:
    draft: Draft
    """With its forced passes filled in."""
    match: Match
    stage: Stage = "setup"
    """What is needed next. `surplus` is a hand that follows the end of the match."""
    index: int = 0
    """Of the hand that needs it."""
    fault: DominoError | None = None
    """Why what was entered there does not fit."""
    played: list[PartialHand] = field(default_factory=list)
    """Each hand as its moves left it, before any pieces were shown."""

    @property
    def entry(self) -> Entry:
        return self.draft.hands[self.index]

    @property
    def waiting(self) -> tuple[Tap, ...]:
        """The moves of this hand that are kept until they fit."""
        made = len(self.played[self.index].moves) if self.index < len(self.played) else 0
        return self.entry.taps[made:] if self.draft.hands else ()

    @property
    def seat_to_show(self) -> int:
        """The next to be asked what it had left, if any."""
        asked = self.ended.seats if self.entry.is_pad else self.ended.unsettled
        return next((seat for seat in asked if seat not in self.entry.answered), 0)

    @property
    def ended(self) -> PartialHand:
        """This hand, with what has been shown of it."""
        hand = self.match.hands[self.index]
        assert isinstance(hand, PartialHand)
        return hand

    @property
    def discard_to_show(self) -> int:
        """The move at which that seat discarded an unseen piece, once it has shown all that it held."""
        hand, seat = self.ended, self.seat_to_show
        unseen = (e.step for e in hand.events if e.kind == "discarded" and e.seat == seat and not e.piece)
        return 0 if UNSEEN in hand.holding(seat) else next(unseen, 0)

    @property
    def progress(self) -> tuple[int, int]:
        """Orders replays of one draft by how much of it they take in."""
        return self.index, -len(self.waiting)

    @property
    def later_hands(self) -> int:
        return len(self.draft.hands[self.index + 1 :])


def replay(draft: Draft, before: Replay | None = None) -> Replay:
    """Whatever it shares with the replay `before` is not played again, so that a tap costs one move."""
    now = Replay(draft, Match(draft.ruleset))
    now.match.headers = dict(draft.headers)
    if before and before.draft._replace(hands=()) != draft._replace(hands=()):
        before = None
    for index, entry in enumerate(draft.hands):
        now.index = index
        if before and index < min(before.index, len(draft.hands) - 1) and entry == before.draft.hands[index]:
            now.match.hands.append(before.match.hands[index])
            now.played.append(before.played[index])
            continue
        try:
            _replay_hand(now, before)
        except DominoError as error:
            now.fault = error
        if now.stage != "result" or not entry.is_done:
            break
        before = None
    return now


def _replay_hand(now: Replay, before: Replay | None) -> None:
    """Sets the stage as it goes, so that a fault is known by the stage at which it came."""
    entry, match = now.entry, now.match
    now.stage = "surplus" if match.over else "pieces"
    if match.over or not entry.is_dealt or not (hand := _played_before(now, before) or _dealt(now)):
        return
    now.stage = "moves"
    now.played.append(hand)
    match.hands.append(hand)
    _play(now, hand)
    # A correction may have undone the block at which the hand was stopped. Play then goes on.
    is_reopened = (entry.left or entry.answered or entry.is_done) and not (entry.is_pad or hand.may_be_blocked)
    if not (hand.over or (entry.is_stopped and not is_reopened)):
        return
    now.stage = "left"
    if entry.is_pad and now.seat_to_show:
        return
    match.hands[-1] = ended = hand.at(len(hand.moves))
    if any(entry.left.values()) or not hand.over:
        ended.close([_left(entry, hand, seat) for seat in hand.seats])
    if not now.seat_to_show:
        now.stage, ended.written_scores = "result", entry.scores * (hand.ruleset.players // hand.ruleset.sides)


def _played_before(now: Replay, before: Replay | None) -> PartialHand | None:
    """The same deal in an earlier replay, as far as its moves are still the same."""
    if not (before and now.index < len(before.played)):
        return None
    old, new, hand = before.draft.hands[now.index], now.entry, before.played[now.index]
    if (old.deal, old.stock, old.leader, old.is_searching) != (new.deal, new.stock, new.leader, new.is_searching):
        return None
    pairs = zip(old.taps[: len(hand.moves)], _confirmed(new.taps), strict=False)
    return hand.at(len(list(takewhile(lambda pair: pair[0] == pair[1], pairs))))


def _dealt(now: Replay) -> PartialHand | None:
    """The hand before its first move, unless something more must be asked."""
    entry = now.entry
    if entry.is_pad:
        return deal(now, entry.stock, entry.leader)
    hand = deal(now, () if entry.is_searching else entry.stock)
    now.stage = "search" if entry.is_searching else "leader"
    if entry.is_searching or (not entry.leader and (hand.possible_leaders[1:] or may_search(hand))):
        return None
    if opening_way(hand.rule_codes, hand.state) == codes.TURN_UP and not entry.stock:
        now.stage = "turn-up"
        return None
    return deal(now, entry.stock, entry.leader)


def deal(now: Replay, stock: Pieces = (), leader: int = 0) -> PartialHand:
    """The hand that is being entered, with this stock and leader. The match is left as it is."""
    ruleset, earlier = now.draft.ruleset, now.match.hands[: now.index]
    dealt = [(*held, *[UNSEEN] * (ruleset.hand_size - len(held))) for held in now.entry.deal]
    hand = PartialHand(ruleset, dealt, stock, leader or None, after=earlier[-1] if earlier else None)
    hand.players = tuple(now.draft.headers.get("players", ()))
    return hand


def may_search(hand: PartialHand) -> bool:
    """Whether it may be that nobody was dealt the piece that leads, so that they draw for it."""
    is_seen = leading_piece(hand) in chain(*hand.deal, hand.written_stock)
    return draws_for_the_lead(hand.rule_codes, hand.state) and not is_seen


def leading_piece(hand: Hand) -> Piece:
    pieces = hand.ruleset.named_pieces
    return Piece(*pieces[(hand.number - 1) % len(pieces)])


def _confirmed(taps: tuple[Tap, ...]) -> tuple[Tap, ...]:
    """Less the forced passes at the end, which no later move bears out."""
    while taps and taps[-1].is_forced and not taps[-1].note:
        taps = taps[:-1]
    return taps


def _play(now: Replay, hand: Hand) -> None:
    """Make the moves that are not made yet, with any forced pass of a seat whose pieces were entered."""
    entry = now.entry
    taps = list(_confirmed(entry.taps))
    try:
        while True:
            step = len(hand.moves)
            is_seen = len(entry.deal[hand.turn - 1]) == hand.rule_codes.hand_size
            if is_seen and not (taps[step:] and taps[step].seat == hand.turn) and hand.forced_move == PASS:
                taps.insert(step, Tap(hand.turn, str(PASS), is_forced=True))
            if not taps[step:]:
                break
            if not hand.over and taps[step].seat != hand.turn:
                raise IllegalMove(say("tap.out-of-turn", who=hand.called(hand.turn)))
            hand.play(taps[step].move)
    finally:
        now.draft = now.draft.with_hand(now.index, taps=tuple(taps))
        notes = entry.note, *(tap.note for tap in taps[: len(hand.moves)])
        hand.notes = {step: note for step, note in enumerate(notes) if note}


def _left(entry: Entry, hand: Hand, seat: int) -> Pieces:
    """What a seat showed, with `UNSEEN` for each piece that it did not."""
    if entry.is_pad or seat not in entry.left:
        return entry.left.get(seat, (UNSEEN,))
    held, shown = hand.holding(seat), entry.left[seat]
    known = [piece for piece in held if piece != UNSEEN and piece not in shown]
    return (*known, *shown, *[UNSEEN] * (len(held) - len(known) - len(shown)))

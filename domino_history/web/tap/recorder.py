"""What the reader's taps do to a draft: entering, correcting, and taking back."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from domino_history.engine import Move, Piece
from domino_history.engine.partial.hand import PartialHand
from domino_history.web.tap.draft import Draft, Entry, Pieces, Tap
from domino_history.web.tap.replaying import deal, leading_piece, replay


class Cursor(NamedTuple):
    """The move that the next one takes the place of, or is put before."""

    hand: int
    """Its index."""
    step: int
    """How many moves of that hand come before it."""
    is_insert: bool = False


class Recorder:
    def __init__(self, draft: Draft) -> None:
        self.history: list[Draft] = []
        self.now = replay(draft)
        self._settle()

    @property
    def draft(self) -> Draft:
        return self.now.draft

    def change(self, draft: Draft) -> None:
        if draft != self.draft:
            self.history.append(self.draft)
        self._replay(draft)

    def _replay(self, draft: Draft) -> None:
        self.now = replay(draft, self.now)
        self._settle()

    def _settle(self) -> None:
        """Go to where the draft stops. A move that waits for its player's turn probably follows a forgotten one."""
        now = self.now
        self.cursor: Cursor | None = None
        self.hand: PartialHand | None = now.played[now.index] if now.played[now.index :] else None
        """The position in sight."""
        if self.hand and now.stage == "moves" and now.waiting:
            self.cursor = Cursor(now.index, len(self.hand.moves), now.waiting[0].seat != self.hand.turn)

    def _change_hand(self, index: int | None = None, **changes: Any) -> None:
        self.change(self.draft.with_hand(self.now.index if index is None else index, **changes))

    @property
    def stage(self) -> str:
        return "moves" if self.cursor else self.now.stage

    @property
    def entry(self) -> Entry:
        return self.draft.hands[self.cursor.hand] if self.cursor else self.now.entry

    @property
    def place(self) -> tuple[int, int]:
        """Where the next move goes: the index of its hand, and how many come before it."""
        return self.cursor[:2] if self.cursor else (self.now.index, len(self.entry.taps))

    @property
    def is_at_a_misfit(self) -> bool:
        """The cursor is at the first move that does not fit."""
        now = self.now
        return bool(now.fault and self.cursor and self.place == (now.index, len(now.entry.taps) - len(now.waiting)))

    # Before the first move

    def begin(self) -> None:
        if not self.draft.hands:
            self.change(self.draft.with_next_hand())

    @property
    def picked(self) -> Pieces:
        """The pieces entered so far, of the reader's own or of those that a seat had left."""
        if self.stage == "pieces":
            return self.entry.deal[self.draft.seat - 1]
        return self.entry.left.get(self.now.seat_to_show, ()) if self.stage == "left" and not self.now.fault else ()

    def pick(self, piece: Piece) -> None:
        """Answer whichever question about a piece has been asked."""
        if self.stage == "turn-up":
            self._change_hand(stock=(piece,))
        elif self.stage == "search":
            found = piece == leading_piece(deal(self.now))
            self._change_hand(stock=(*self.entry.stock, piece), is_searching=not found)
        elif self.stage == "left" and (step := self.now.discard_to_show):
            taps = list(self.entry.taps)
            taps[step - 1] = taps[step - 1]._replace(move=str(Move.discard(piece)))
            self._change_hand(taps=tuple(taps))
        elif self.stage in ("pieces", "left"):
            self._set_picked((*self.picked, piece))

    def put_back(self, piece: Piece) -> None:
        if self.stage in ("pieces", "left") and piece in (pieces := list(self.picked)):
            pieces.remove(piece)
            self._set_picked(tuple(pieces))

    def _set_picked(self, pieces: Pieces) -> None:
        entry = self.entry
        if self.stage == "left":
            self._change_hand(left={**entry.left, self.now.seat_to_show: pieces})
        else:
            dealt = tuple(pieces if seat == self.draft.seat else held for seat, held in enumerate(entry.deal, 1))
            self._change_hand(deal=dealt, is_dealt=len(pieces) == self.draft.ruleset.hand_size)

    def finish_picking(self, is_shown: bool) -> None:
        """There are no more pieces or, without `is_shown`, no more were seen."""
        if self.stage == "pieces":
            self._change_hand(is_dealt=True)
        elif self.stage == "left":
            seat, left = self.now.seat_to_show, dict(self.entry.left)
            if is_shown:
                left[seat] = self.picked
            elif self.entry.is_pad:
                left.pop(seat, None)
            self._change_hand(left=left, answered=(*self.entry.answered, seat))

    def lead(self, seat: int) -> None:
        """Seat 0 is nobody yet: they draw for the lead."""
        if self.stage == "leader":
            self._change_hand(leader=seat, is_searching=not seat)

    # Moves

    def move(self, seat: int, move: str) -> None:
        if self.stage != "moves":
            return
        taps = list(self.entry.taps)
        (index, step), is_insert = self.place, not self.cursor or self.cursor.is_insert
        taps[step : step + (not is_insert)] = [Tap(seat, move, note="" if is_insert else taps[step].note)]
        self._change_hand(index, taps=tuple(taps))

    def correct(self, index: int, step: int) -> None:
        """Go back to before a move."""
        played = self.now.played
        if index < len(played) and step < min(len(self.draft.hands[index].taps), len(played[index].moves) + 1):
            self.cursor, self.hand = Cursor(index, step), played[index].at(step)

    def set_insert(self, is_insert: bool) -> None:
        self.cursor = self.cursor and self.cursor._replace(is_insert=is_insert)

    def remove(self) -> None:
        if cursor := self.cursor:
            taps = self.entry.taps
            self._change_hand(cursor.hand, taps=(*taps[: cursor.step], *taps[cursor.step + 1 :]))

    def remove_waiting(self) -> None:
        """All that is kept though it does not fit."""
        now = self.now
        kept = now.entry.taps[: len(now.entry.taps) - len(now.waiting)]
        hands = self.draft.with_hand(now.index, taps=kept, is_done=False).hands
        self.change(self.draft._replace(hands=hands[: now.index + (now.stage != "surplus")]))

    def cancel(self) -> None:
        self._settle()

    # The end of a hand

    def stop(self) -> None:
        if self.stage == "moves" and not self.cursor:
            self._change_hand(is_stopped=True)

    def write_scores(self, scores: Sequence[int | None]) -> None:
        if self.stage == "result":
            self._change_hand(scores=tuple(scores) if any(score is not None for score in scores) else ())

    def next_hand(self) -> None:
        if self.stage == "result" and (self.now.later_hands or not self.now.match.over):
            draft = self.draft.with_hand(self.now.index, is_done=True)
            self.change(draft if self.now.later_hands else draft.with_next_hand())

    def ask_again(self, index: int, stage: str) -> None:
        """Reopen one question about a hand. All that came after it is kept."""
        again: dict[str, dict[str, Any]] = {
            "pieces": {"is_dealt": False},
            "leader": {"leader": 0, "stock": (), "is_searching": False},
            "left": {"left": {}, "answered": (), "is_stopped": self.draft.is_pad},
            "result": {"is_done": False},
        }
        self._change_hand(index, **again[stage])

    # Undo

    @property
    def can_undo(self) -> bool:
        return bool(self.history) or self._last_step_back() != self.draft

    def undo(self) -> None:
        self._replay(self.history.pop() if self.history else self._last_step_back())

    def _last_step_back(self) -> Draft:
        """The draft without the last thing in it, for when the taps that made it are not known, as after a reload."""
        draft = self.draft
        if not draft.hands:
            return draft
        last, entry = len(draft.hands) - 1, draft.hands[-1]
        new = draft._replace(hands=()).with_next_hand().hands[0]
        steps = [step for step, tap in enumerate(entry.taps) if not tap.is_forced]
        if entry.scores:
            return draft.with_hand(last, scores=())
        if entry.left or entry.answered or entry.is_stopped != new.is_stopped:
            return draft.with_hand(last, left={}, answered=(), is_stopped=new.is_stopped)
        if steps:
            return draft.with_hand(last, taps=entry.taps[: steps[-1]])
        if entry.leader or entry.stock or entry.is_searching:
            return draft.with_hand(last, leader=0, stock=(), is_searching=False, taps=())
        if entry.is_dealt != new.is_dealt:
            return draft.with_hand(last, is_dealt=new.is_dealt)
        if last and entry == new:
            return draft._replace(hands=draft.hands[:-1]).with_hand(last - 1, is_done=False)
        return draft

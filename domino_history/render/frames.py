"""A hand as a run of frames, one for the deal and one for each move, for a viewer to step through."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from domino_history.engine import DRAW, Event, Hand
from domino_history.engine.kernel.packing import same_side
from domino_history.rules import Rule
from domino_history.text import say

_LEFT_TO_THE_SHEET = ("holds", "counts", "rounded", "adds", "loses", "paid", "pooled", "received")


class Sentence(NamedTuple):
    text: str
    secret_of: int = 0
    """The only seat that may know it, if it is a secret."""
    redacted: str = ""
    """What the other seats know instead."""


@dataclass(frozen=True)
class Frame:
    position: Hand
    sentences: tuple[Sentence, ...]
    rules: tuple[Rule, ...]
    """Those that decide something here."""
    gains: tuple[str, ...]
    """For each seat, what has just become of its score, if anything."""

    @property
    def step(self) -> int:
        return len(self.position.moves)

    @property
    def label(self) -> Sentence:
        """The move, in a few letters."""
        if not self.step:
            return Sentence(say("play.deal", later=self.position.number > 1, number=self.position.number))
        move = self.position.moves[-1]
        if not move.is_discard:
            return Sentence(str(move))
        seat = next(event.seat for event in self.position.events if event.step == self.step)
        return Sentence(say("play.discarded", piece=move.piece), seat, say("play.discarded", piece=None))


def frames(hand: Hand) -> Iterator[Frame]:
    position, told = hand.at(0), set()
    for step in range(len(hand.moves) + 1):
        events = [event for event in hand.events if event.step == step]
        names = [event.rule for event in events]
        if step:
            names += _against_drawing(position, events[0])
            position = hand.at(step)
        # Nearly every move is a plain match, so that rule is given only the first time.
        rules = [hand.ruleset[name] for name in dict.fromkeys(names) if name != "matching" or name not in told]
        told.update(names)
        gains = tuple(_gain([e for e in events if e.gain and same_side(hand.ruleset, e.seat, s)]) for s in hand.seats)
        yield Frame(position, tuple(_sentences(events, hand)), tuple(rules), gains)


def _gain(events: list[Event]) -> str:
    amounts = {event.kind: event.amount for event in events}
    net = sum(event.gain for event in events)
    return say("play.gain", reset="reset" in amounts, void=amounts.get("void"), net=net, up=net > 0, size=abs(net))


def _against_drawing(before: Hand, event: Event) -> list[str]:
    """At a pass, the rule that forbade a draw."""
    objection = before.objection(DRAW) if event.kind == "passed" else None
    return [objection.rule] if objection else []


def _sentences(events: list[Event], hand: Hand) -> Iterator[Sentence]:
    for kind, run in groupby(events, lambda event: event.kind):
        if kind == "took":
            yield from _search_for_the_lead(list(run), hand.names)
        elif kind == "reset":  # there is an event for each side
            yield Sentence(say("play.reset"))
        elif kind not in _LEFT_TO_THE_SHEET:
            for event in run:
                text, redacted = (version.tell(hand.ruleset, hand.names) for version in (event, event.seen_from(0)))
                yield Sentence(text) if text == redacted else Sentence(text, event.seat, redacted)


def _search_for_the_lead(events: list[Event], names: Sequence[str]) -> Iterator[Sentence]:
    """It can go round the table many times, so each seat's share is told at once."""
    yield Sentence(say("play.taking.start"))
    for seat in sorted({event.seat for event in events}):
        pieces = [event.piece for event in events if event.seat == seat]
        text, redacted = (
            say("play.taking.share", name=names[seat - 1], pieces=seen, count=len(pieces))
            for seen in (all(pieces) and pieces, ())
        )
        yield Sentence(text, seat, redacted)

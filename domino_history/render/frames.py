"""A hand as a run of frames, one for the deal and one for each move, for a viewer to step through."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from domino_history.engine import DRAW, Event, Hand
from domino_history.rules import Rule
from domino_history.text import say

_LEFT_TO_THE_SHEET = ("holds", "rounded", "paid", "pooled", "received")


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

    @property
    def step(self) -> int:
        return len(self.position.moves)

    @property
    def label(self) -> str:
        number = self.position.number
        return str(self.position.moves[-1]) if self.step else say("play.deal", later=number > 1, number=number)


def frames(hand: Hand) -> Iterator[Frame]:
    position, told = hand.at(0), set()
    for step in range(len(hand.moves) + 1):
        events = [event for event in hand.events if event.step == step]
        names = [event.rule for event in events]
        if step:
            names += _against_drawing(position, events[0])
            position.play(hand.moves[step - 1])
        # Nearly every move is a plain match, so that rule is given only the first time.
        rules = [hand.ruleset[name] for name in dict.fromkeys(names) if name != "matching" or name not in told]
        told.update(names)
        sentences = [_sentence(event, hand) for event in events if event.kind not in _LEFT_TO_THE_SHEET]
        yield Frame(position.at(step), tuple(sentences), tuple(rules))


def _against_drawing(before: Hand, event: Event) -> list[str]:
    """At a pass, the rule that forbade a draw."""
    objection = before.objection(DRAW) if event.kind == "passed" else None
    return [objection.rule] if objection else []


def _sentence(event: Event, hand: Hand) -> Sentence:
    text, redacted = (version.tell(hand.ruleset) for version in (event, event.seen_from(0)))
    return Sentence(text) if text == redacted else Sentence(text, event.seat, redacted)

"""A worked score for a game's rules: one real hand's reckoning, told with names for the players."""

import random
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from domino_history.engine import Event, Hand
from domino_history.engine.events import ENDING_KINDS
from domino_history.records.samples import Sample
from domino_history.render.scores import itemised, scoring_events, side_names
from domino_history.render.sums import ends_sum
from domino_history.rules import Game
from domino_history.sphinxext.hands import samples_on_page
from domino_history.sphinxext.sheets import Wording
from domino_history.text import say

SEEDS = range(12)
MOST_IN_PLAY = 2
"""How many scores of one kind are told before the hand's end."""


class WorkedScore(NamedTuple):
    text: str
    sample: Sample | None
    """Where the hand can be replayed, if it can."""
    hand: Hand


@lru_cache(maxsize=100)
def worked_score(game: Game) -> WorkedScore:
    """The sample hand that shows most of the scoring; failing one in which anything is scored, a seeded hand."""
    hands = {
        hand: each for each in samples_on_page(game) if not each.match.ruleset.readings for hand in each.match.hands
    }
    hand = max([each for each in hands if each.over and _shown(each)] or _seeded(game), key=_shown)
    return WorkedScore(" ".join(filter(None, _sentences(hand))), hands.get(hand), hand)


def _shown(hand: Hand) -> int:
    """How many different ways of scoring a hand shows. One that is at once wiped out makes a poor example."""
    if any(event.kind == "reset" for event in hand.events):
        return 0
    return len({(event.kind, event.rule) for event in hand.events if event.gain})


def _seeded(game: Game) -> Iterator[Hand]:
    for seed in SEEDS:
        hand, rng = Hand(game.ruleset(), seed=seed), random.Random(seed)
        while not hand.over:
            hand.play(rng.choice(hand.legal_moves))
        yield hand


def _sentences(hand: Hand) -> Iterator[str]:
    ruleset = hand.ruleset
    names = say("sheet.example.names").split()[: ruleset.players]
    sides, teams = side_names(ruleset, names), ruleset.sides < ruleset.players
    yield say("sheet.example.players", teams=teams, first=sides[0], second=sides[1], names=names)
    before = hand.at(0)
    if pool := before.outcome.pool - ruleset.players * ruleset.values["stake"].number:
        yield say("sheet.example.pool", count=pool)
    if hand.outcome.ending == "target" and any(before.totals):
        yield say("sheet.example.standing", shares=_shares(hand, before.totals, sides))

    idle = ("rounded",) if Wording(ruleset, teams=teams).uses_a_winner else ("rounded", "won", "no-winner")
    events = [event for event in scoring_events(hand) if event.kind not in idle]
    end = next(index for index, event in enumerate(events) if event.kind in ENDING_KINDS)
    in_play = [event for at, event in enumerate(events[:end]) if _is_early(event, events[:at])]
    yield from (_told(event, hand, names, is_later=at > 0) for at, event in enumerate(in_play))
    if len(in_play) < end:
        yield say("sheet.example.more")
    yield from (_told(event, hand, names) for event in events[end:])
    yield _total(hand, events, sides)


def _total(hand: Hand, events: list[Event], sides: tuple[str, ...]) -> str:
    """Nothing, where each side's total has been said already."""
    gaining = [(event.seat - 1) % len(sides) for event in events if event.gain]
    shares = _shares(hand, hand.outcome.scores, sides)
    return say("sheet.example.total", shares=shares) if shares and len(gaining) > len(set(gaining)) else ""


def _shares(hand: Hand, by_seat: tuple[int, ...], sides: tuple[str, ...]) -> list[str]:
    scores = [(side, score) for side, score in zip(sides, by_seat, strict=False) if score]
    counters = hand.ruleset.in_counters
    return [
        say("sheet.example.share", minus=score < 0, size=abs(score), side=side, first=not at, counters=counters)
        for at, (side, score) in enumerate(scores)
    ]


def _is_early(event: Event, before: list[Event]) -> bool:
    return event.kind != "void" and sum(each.rule == event.rule for each in before) < MOST_IN_PLAY


def _told(event: Event, hand: Hand, names: list[str], *, is_later: bool = False) -> str:
    who, piece = names[event.seat - 1], next((laid.piece for laid in hand.line if laid.step == event.step), None)
    if (event.kind, event.rule) == ("scored", "play-scoring"):
        working, is_a_sum = ends_sum(hand, event.step), hand.ruleset.values[event.rule].word != "equal-ends"
        return say(
            "sheet.example.scored",
            who=who,
            piece=piece,
            amount=event.amount,
            sum=working,
            is_a_sum=is_a_sum,
            later=is_later,
        )
    if event.kind == "went-out":
        return say("sheet.example.went-out", who=who, piece=piece)
    return itemised(event, hand, names)

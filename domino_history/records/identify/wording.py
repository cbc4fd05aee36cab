"""An identification in sentences, for the terminal and the browser alike."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

from domino_history.engine import DRAW
from domino_history.records.identify.trials import Change
from domino_history.records.identify.values import oddness
from domino_history.records.identify.verdicts import Identification, Rejection
from domino_history.rules import VOCABULARY, Ruleset
from domino_history.text import say

T = TypeVar("T")

_DEAL_RULES = ("players", "set", "deal")


def headline(found: Identification) -> str:
    if found.fits:
        return say("dating.fits", count=len(found.fits), span=found.span)
    return say("dating.none", undecided=found.undecided)


def conditions(found: Identification, ruleset: Ruleset) -> list[str]:
    """What a game needs in order to fit."""
    is_over = {name: match.hands[-1].over for name, match in found.matches.items()}
    readings = [say("dating.with-readings", readings=ruleset.readings)] if ruleset.readings else []
    return readings + [say("dating.unfinished")] * (any(is_over.values()) and not is_over[ruleset.name])


def narrowing(found: Identification) -> list[tuple[str, list[Rejection]]]:
    """Each fact or move that rules games out, in the record's order, with those games."""

    def place(rejection: Rejection) -> tuple[int, int, int]:
        is_of_the_deal = not rejection.move and rejection.rule in _DEAL_RULES
        return rejection.hand, rejection.move, _DEAL_RULES.index(rejection.rule) if is_of_the_deal else len(_DEAL_RULES)

    return [
        (say("dating.rules-out", what=_fact(found, group[0]), count=len(group)), group)
        for group in _grouped(sorted(found.rejects, key=place), place)
    ]


def _fact(found: Identification, rejection: Rejection) -> str:
    moves, hand = found.hands[rejection.hand - 1].moves, len(found.hands) > 1 and rejection.hand
    if rejection.move > len(moves):
        return say("dating.fact.end", hand=hand)
    if rejection.move:
        move = moves[rejection.move - 1].move
        kind = "play" if move.is_play else "discard" if move.is_discard else "draw" if move == DRAW else "pass"
        return say("dating.fact.move", hand=hand, number=rejection.move, move=say(f"dating.move.{kind}", move=move))
    fact = rejection.rule if rejection.rule in _DEAL_RULES else "start"
    return say(f"dating.fact.{fact}", hand=hand, players=found.record.seats)


def by_reason(rejections: Iterable[Rejection]) -> list[tuple[str, list[Rejection]]]:
    return [(group[0].reason, group) for group in _grouped(rejections, lambda rejection: rejection.reason)]


def by_rule(rejections: Iterable[Rejection]) -> list[tuple[str, list[Rejection]]]:
    """Under the label of the rule that each breaks, in the vocabulary's order."""
    order = [*VOCABULARY, ""]
    groups = _grouped(sorted(rejections, key=lambda each: order.index(each.rule)), lambda each: each.rule)
    return [(VOCABULARY[g[0].rule].label if g[0].rule else say("dating.no-rule"), g) for g in groups]


def by_what_if(changes: Iterable[Change]) -> list[tuple[str, list[Change]]]:
    """The changed rules in sentences, each with the games that need just those."""
    return [(what_if_sentences(g[0]), g) for g in _grouped(changes, lambda change: tuple(change.what_if.items()))]


def what_if_sentences(change: Change) -> str:
    return " ".join(value.sentence for value in change.what_if.values())


def nearest_heading(nearest: list[Change]) -> str:
    return say("dating.nearest", count=len(nearest[0].what_if)) if nearest else say("dating.nothing-near")


def possible_slip(found: Identification, nearest: list[Change]) -> str:
    """Where no likely rule explains a record, the place that no game gets past."""
    if found.fits or found.undecided or (nearest and not oddness(nearest[0].what_if)):
        return ""
    return say(
        "dating.slip", reason=max(found.rejects, key=lambda each: (each.hand, each.move, each.game.order)).reason
    )


def offer(change: Change, before: Ruleset) -> str:
    """How a change differs from a game's rules as they were: by readings or a what-if, and what the rules then say."""
    if change.what_if:
        return say("dating.offer.what-if", rules=what_if_sentences(change))
    now = change.ruleset
    rules = " ".join(rule.sentence for rule in now if rule.value != before.values[rule.name])
    on, off = ([name for name in a.readings if name not in b.readings] for a, b in ((now, before), (before, now)))
    return say("dating.offer.readings", on=on, off=off, rules=rules)


def _grouped(things: Iterable[T], key: Callable[[T], Hashable]) -> list[list[T]]:
    groups: dict[Hashable, list[T]] = {}
    for thing in things:
        groups.setdefault(key(thing), []).append(thing)
    return list(groups.values())

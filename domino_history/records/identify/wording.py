"""An identification in sentences, for the terminal and the browser alike."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import TypeVar

from domino_history.engine import DRAW, Match
from domino_history.records.identify.scores import agreement
from domino_history.records.identify.suspects import is_too_large, pieces_seen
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
    """What a game needs in order to fit; and what must be supposed of the record, where others fit without that."""
    has_ended = {name: match.hands[-1].over or match.hands[-1].may_be_blocked for name, match in found.matches.items()}
    pieces = pieces_seen(found.trials.hands)
    highest = max(pieces).high if pieces else ruleset.numbers[-1]
    needs = {
        say("dating.with-readings", readings=ruleset.readings) if ruleset.readings else "": ruleset.readings,
        say("dating.unfinished"): any(has_ended.values()) and not has_ended[ruleset.name],
        say("dating.larger-set", highest=highest): is_too_large(ruleset, pieces),
    }
    return list(filter(needs.get, needs))


def scores_summary(scored: Mapping[str, Match]) -> str:
    """How many of the games that fit give the scores written."""
    agreements = [agreement(match) for match in scored.values()]
    if count := sum(bool(each.same) and not each.different for each in agreements):
        return say("dating.scores.some", count=count)
    if not scored:
        return ""
    return say("dating.scores.none" if all(each.different for each in agreements) else "dating.scores.unknown")


def scores_remarks(scored: Mapping[str, Match], fit: Ruleset) -> list[str]:
    if fit.name not in scored or not (hands := agreement(scored[fit.name])).same:
        return []
    readings = [name for name in scored[fit.name].ruleset.readings if name not in fit.readings]
    return [say("dating.scores.given", hands=hands.different and sorted(hands.same), readings=readings)]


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
    moves, hand = found.trials.hands[rejection.hand - 1].moves, len(found.trials.hands) > 1 and rejection.hand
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


def changes_heading(found: Identification, changes: list[Change]) -> str:
    """Empty if there is nothing to tell."""
    if changes:
        return say("dating.named" if found.fits else "dating.nearest", count=len(changes[0].what_if))
    return "" if found.fits else say("dating.nothing-near")


def possible_slip(found: Identification, nearest: list[Change]) -> str:
    """Where no likely rule explains a record, the place that no game gets past."""
    reason = "" if nearest and not oddness(nearest[0].what_if) else _furthest_refusal(found)
    return reason and say("dating.slip", reason=reason)


def searching(found: Identification) -> str:
    """What to say meanwhile. The search takes longest over a slip, for which the reader can already be looking."""
    return "" if found.fits else say("dating.searching", reason=_furthest_refusal(found))


def _furthest_refusal(found: Identification) -> str:
    if found.fits or found.undecided:
        return ""
    return max(found.rejects, key=lambda each: (each.hand, each.move, each.game.order)).reason


def offer(change: Change, before: Ruleset) -> str:
    """How a change differs from a game's rules as they were: by readings or a what-if, and what the rules then say."""
    if change.what_if:
        return say("dating.offer.what-if", rules=what_if_sentences(change))
    now = change.ruleset
    rules = " ".join(rule.sentence for rule in now if rule.value != before.values[rule.name])
    on, off = ([name for name in a.readings if name not in b.readings] for a, b in ((now, before), (before, now)))
    return say("dating.offer.readings", on=on, off=off, rules=rules)


def explanations(match: Match, changes: Iterable[Change]) -> list[str]:
    """A sentence for each change that `scores.explaining` has found, or one to say that there is none."""
    differing = agreement(match).different
    mended = ((change, sorted(differing & agreement(change.match).same)) for change in changes)
    return [
        say("dating.scores.explained", hands=len(match.hands) > 1 and hands, offer=offer(change, match.ruleset))
        for change, hands in mended
    ] or [say("dating.scores.unexplained")] * bool(differing)


def _grouped(things: Iterable[T], key: Callable[[T], Hashable]) -> list[list[T]]:
    groups: dict[Hashable, list[T]] = {}
    for thing in things:
        groups.setdefault(key(thing), []).append(thing)
    return list(groups.values())

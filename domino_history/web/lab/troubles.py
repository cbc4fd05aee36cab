"""What-ifs that cannot go together, or can have no effect: why, and the smallest cures."""

from collections.abc import Iterator
from typing import NamedTuple

from domino_history.render.markup import Markup, element
from domino_history.rules import VOCABULARY
from domino_history.rules.cures import cures, ways_to_take_effect
from domino_history.rules.usage import Usage
from domino_history.text import entries, listed, say
from domino_history.web.display.widgets import button
from domino_history.web.lab.controls import change_words
from domino_history.web.lab.state import LabState

MOST_CURES = 3


class Trouble(NamedTuple):
    words: str
    cures: list[LabState]


def troubles(chosen: LabState, usage: Usage) -> dict[str, Trouble]:
    """By the rule at whose control each is shown. That of rules which clash is the one that was changed last."""
    return dict(_idle(chosen, usage) if chosen.is_playable else [_clash(chosen, usage)])


def _clash(chosen: LabState, usage: Usage) -> tuple[str, Trouble]:
    name = [*chosen.what_ifs][-1] if chosen.what_ifs else "players"
    causes = [_plainly("clash", rule, cause) for rule, cause in chosen.after.contradictions()]
    found = [chosen.changed(change) for change in cures(chosen.after, usage, [name], chosen.before)]
    return name, Trouble(say("lab.trouble.clash", causes=causes), found[:MOST_CURES] or _other_players(chosen))


def _other_players(chosen: LabState) -> list[LabState]:
    """The nearest number with which the rules do go together; by choice one that the game is for."""
    form, usual = VOCABULARY["players"].forms[0], chosen.game.player_counts
    counts = sorted(range(form.low, form.high + 1), key=lambda n: (n not in usual, abs(n - chosen.players)))
    return [each for each in map(chosen.for_players, counts) if each.is_playable][:1]


def _idle(chosen: LabState, usage: Usage) -> Iterator[tuple[str, Trouble]]:
    for name in chosen.what_ifs:
        if reason := chosen.after.no_effect(name, chosen.before):
            found = ways_to_take_effect(name, chosen.after, chosen.before, usage)[:MOST_CURES]
            words = say("lab.trouble.idle", reason=_plainly("idle", name, reason))
            yield name, Trouble(words, [chosen.changed(change) for change in found])


def _plainly(kind: str, rule: str, cause: str) -> str:
    """A few causes name rules as a file does, and are worded again for the page."""
    return say(f"lab.plain.{kind}.{rule}") if f"plain.{kind}.{rule}" in entries("lab") else cause


def trouble_html(chosen: LabState, name: str, trouble: Trouble) -> Markup:
    offers = [button("cure", f"{name} {at}", _difference(chosen, cure)) for at, cure in enumerate(trouble.cures)]
    invitation = say("lab.trouble.cures", idle=chosen.is_playable, count=len(offers)) if offers else None
    words = element("p", element("b", trouble.words), " ", invitation)
    return element("div", words, offers, class_="app-alert lab-trouble", data_key="trouble", tabindex=-1)


def _difference(chosen: LabState, cure: LabState) -> str:
    if cure.players != chosen.players:
        return say("common.players", count=cure.players)
    return listed(change_words(value) for name, value in cure.after.values.items() if value != chosen.after[name].value)

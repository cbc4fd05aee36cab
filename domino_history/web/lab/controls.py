"""The laboratory's controls: the game to start from, and every rule of the vocabulary as a sentence to change."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from domino_history.render.evidence import badge
from domino_history.render.markup import Markup, element, joined, say_html
from domino_history.rules import VOCABULARY, Game, Rule
from domino_history.rules.terms import Term, Value
from domino_history.rules.usage import Usage
from domino_history.text import commas, say
from domino_history.web.display import panels
from domino_history.web.display.widgets import button, fieldset, page_link, worded_box
from domino_history.web.lab.state import LabState
from domino_history.web.slugs import game_page

FIRST_RULES = 4
"""How many stand outside the folds."""
MOST_NAMED = 2
"""Of the games that have a value, or of the other changes."""
_PLAYERS = VOCABULARY["players"]


def starting_point(chosen: LabState, games: Mapping[str, Game], trouble: Markup | None) -> Markup:
    """The game, its number of players and its readings."""
    game, form = chosen.game, _PLAYERS.forms[0]

    def counts(numbers: Iterable[int]) -> list[Markup]:
        return [
            element("option", say("common.players", count=n), value=n, selected=n == chosen.players) for n in numbers
        ]

    others = [count for count in range(form.low, form.high + 1) if count not in game.player_counts]
    options = counts(sorted(game.player_counts)), element("optgroup", counts(others), label=say("lab.other-players"))
    players = element("select", options, data_do="players", data_key="players", aria_label=_PLAYERS.label)
    rule, base = chosen.after["players"], chosen.file and game.base
    return joined(
        element("div", panels.heading(game, games.values()), players, class_="lab-game"),
        base and button("base", None, say("lab.file.compare", game=base.game), class_="lab-quiet"),
        rule.status is None and _card(rule, _sentence(rule), _undoing(chosen, rule), trouble),
        _readings(chosen),
    )


def _readings(chosen: LabState) -> Markup | None:
    offered = chosen.offered_readings.values()
    boxes = [worded_box("checkbox", "reading", r.name, r.name in chosen.readings, r.summary) for r in offered]
    if not boxes:
        return None
    form = element("form", fieldset(say("lab.readings.about"), boxes), data_change="read")
    return _fold("readings", say("lab.readings.title", count=len(boxes), chosen=len(chosen.readings)), form)


def rules(chosen: LabState, usage: Usage, troubles: Mapping[str, Markup]) -> Markup:
    """The few that matter most for this game, and then the others, folded by group."""

    def cards(terms: Iterable[Term]) -> list[Markup]:
        return [_rule(chosen, term, usage, troubles.get(term.name)) for term in terms]

    def fold(key: str, title: str, terms: Sequence[Term], content: object) -> Markup:
        changed = sum(term.name in chosen.what_ifs for term in terms)
        summary = say_html("lab.group", title=title, count=len(terms), changed=changed)
        return _fold(key, summary, content, is_open=any(term.name in troubles for term in terms))

    first = [term for term in usage.most_telling(chosen.before) if term is not _PLAYERS][:FIRST_RULES]
    rest = [term for term in VOCABULARY.values() if term not in (_PLAYERS, *first)]
    groups = {group: list(terms) for group, terms in groupby(rest, lambda term: term.group)}
    folds = (fold(group, terms[0].topic, terms, cards(terms)) for group, terms in groups.items())
    return joined(cards(first), fold("rest", say("lab.other-rules"), rest, folds))


def what_ifs(chosen: LabState, can_undo: bool) -> Markup:
    """Every change, wherever its control may be folded away."""
    chips = [
        button("drop", rule.name, words := change_words(rule.value), element("span", "×", aria_hidden="true"),
               aria_label=say("lab.restore.chip", change=words), class_="lab-chip")
        for rule in chosen.after.what_ifs
    ]  # fmt: skip
    undo = button("undo", None, say("lab.undo"), aria_disabled=not can_undo and "true")
    return element("div", chips, undo, class_="app-row")


def change_words(value: Value) -> str:
    return say("lab.change", label=VOCABULARY[value.form.rule].label, value=value.brief)


def _rule(chosen: LabState, term: Term, usage: Usage, trouble: Markup | None) -> Markup:
    rule, documented = chosen.after[term.name], chosen.before[term.name].value
    offered: dict[object, Value] = {}
    for value in (rule.value, documented, *usage.values(term)):
        offered.setdefault(value.form, value)
    options = (
        element("option", value.brief, value=f"{term.name}={value}", selected=value is rule.value)
        for value in map(offered.__getitem__, term.forms)
    )
    select = element("select", options, id=f"lab-{term.name}", data_do="set", data_key=f"set:{term.name}")
    is_changed, is_idle = rule.status is None, not term.applies(chosen.after.values)
    return _card(
        rule,
        element("div", element("label", term.label, for_=f"lab-{term.name}"), select, class_="lab-control"),
        _numbers(rule) if rule.value.numbers else None,
        _sentence(rule, is_idle and not is_changed),
        trouble,
        is_changed and [_undoing(chosen, rule), _games_with(rule.value, usage)],
    )


def _card(rule: Rule, *content: object) -> Markup:
    marks = {"data_rule": rule.name, "data_what_if": rule.status is None, "data_key": f"rule:{rule.name}"}
    return element("div", content, class_="lab-rule", **marks)


def _sentence(rule: Rule, is_idle: bool = False) -> Markup:
    """A rule that does not arise, or that the game simply does without, rests on nothing."""
    if is_idle:
        return element("p", rule.sentence, " ", element("i", say("lab.idle")), class_="lab-idle")
    return element("p", rule.sentence, " ", rule.stated and badge(rule.status))


def _numbers(rule: Rule) -> Markup:
    """A field for each number of the value, between buttons that step it; or one field for a list."""
    value, label, form = rule.value, rule.term.label, rule.value.form

    def stepper(at: int, number: int) -> Markup:
        name = say("lab.number.label", label=label, place=len(value.numbers) > 1 and at + 1)

        def step(by: int) -> Markup:
            is_over = not form.low <= number + by <= form.high
            words = {"aria_label": say("lab.number.step", name=name, up=by > 0), "aria_disabled": is_over and "true"}
            return button("step", f"{rule.name} {at} {by}", "+" if by > 0 else "−", **words)

        field = element(
            "input", type="number", name=rule.name, value=number, min=form.low, max=form.high, aria_label=name
        )
        return element("span", step(-1), field, step(+1))

    if "{0}" in form.pattern:
        fields = joined(stepper(at, number) for at, number in enumerate(value.numbers))
    else:
        fields = element("input", name=rule.name, value=value, aria_label=say("lab.number.list", label=label))
    return element("form", fields, data_change="numbers", data_key="numbers", class_="lab-numbers", novalidate=True)


def _undoing(chosen: LabState, rule: Rule) -> Markup:
    """The figures are for all the changes together, so each names the others."""
    others = [change_words(other.value) for other in chosen.after.what_ifs if other is not rule]
    others = others if len(others) <= MOST_NAMED else [say("lab.restore.others", count=len(others))]
    was = say("lab.restore.was", value=chosen.before[rule.name].value.brief, others=others)
    restore = button("restore", rule.name, say("lab.restore.button"), aria_label=say("lab.restore.label", rule=rule))
    return element("div", element("span", was), restore, class_="lab-was")


def _games_with(value: Value, usage: Usage) -> Markup:
    """One for which we supplied the value says so."""

    def link(game: Game, rule: Rule, players: list[int]) -> Markup:
        only = len(players) < len(game.player_counts) and sorted(players)
        name = page_link(f"{game_page(game.name)}.html", say("lab.used.game", game=game, players=only))
        return joined(name, not rule.is_evidence and [" ", badge(rule.status)])

    links = [link(*use) for use in usage.games_with(value)]
    named, others = links[:MOST_NAMED], links[MOST_NAMED:]
    more = others and _fold("games", say("lab.used.more", count=len(others)), element("p", Markup(commas(others))))
    return element("div", element("p", say_html("lab.used.in", games=named)), more, class_="lab-used")


def _fold(key: str, summary: object, content: object, is_open: bool = False) -> Markup:
    return element("details", element("summary", summary), content, open=is_open, data_key=f"fold:{key}")

"""What the answers come to: the nearest games, the reader's own to play, and the earliest source for each rule."""

from collections.abc import Iterator, Sequence
from functools import partial

from domino_history.archive.sources import Citation, Status
from domino_history.render.markup import Markup, element, joined, say_html
from domino_history.rules import VOCABULARY, Game
from domino_history.rules.earliest import Earliest, Witness
from domino_history.rules.nearness import Answers, Candidate, known, nearest
from domino_history.rules.own_game import own_game
from domino_history.rules.terms import Value
from domino_history.rules.usage import Usage
from domino_history.text import say
from domino_history.web.display.widgets import page_link
from domino_history.web.games import PreparedSource
from domino_history.web.lab.state import LabState
from domino_history.web.slugs import game_page
from domino_history.web.which.asking import back_link
from domino_history.web.which.wording import answer_words

GAMES_SHOWN = 3


def ending_page(among: Sequence[Candidate], answers: Answers, earliest: Earliest) -> Markup:
    again = element("a", say("which.again"), href="#", class_="which-answer")
    content = _findings(among, answers, earliest) if known(answers) else _nothing()
    foot = element("div", back_link(answers), again, class_="which-foot")
    return element("div", content, foot, class_="which-ending", data_key="ending")


def _nothing() -> Iterator[Markup]:
    yield element("h2", say("which.ending.nothing"), class_="which-title", tabindex=-1)
    yield element("p", say_html("which.ending.nothing-why", games=partial(page_link, "games.html")))


def _findings(among: Sequence[Candidate], answers: Answers, earliest: Earliest) -> Iterator[Markup]:
    first, *others = nearest(among, answers)[:GAMES_SHOWN]
    game = first.ruleset.game
    key = "which.ending.nearest" if first.differences(answers) else "which.ending.same"
    yield element("h2", say_html(key, game=_game_link(game)), class_="which-title", tabindex=-1)
    yield _game(first, answers)
    yield from _way_to_play(first, answers, among)
    yield element("h3", say("which.ending.sources"), class_="which-heading")
    yield element("p", element("small", say("which.ending.sources-why")))
    rows = (
        _row(name, answer_words(said), _sources(earliest.get((name, str(said)), [])))
        for name, said in known(answers).items()
    )
    yield element("dl", rows, class_="which-sources")
    yield element("h3", say("which.ending.others"), class_="which-heading")
    yield from (_game(each, answers, element("h4", _game_link(each.ruleset.game))) for each in others)


def _game(candidate: Candidate, answers: Answers, heading: Markup | None = None) -> Markup:
    game, differences, count = candidate.ruleset.game, candidate.differences(answers), len(known(answers))
    verdict = (
        say("which.ending.differs", same=count - len(differences), count=count)
        if differences
        else say("which.ending.agrees", count=count)
    )
    return element(
        "div",
        heading,
        element("p", element("small", say("which.ending.about", game=game)), game.summary),
        element("p", verdict),
        element("dl", (_difference(candidate, said) for said in differences.values())) if differences else None,
        class_="which-game",
        data_game=game.name,
    )


def _difference(candidate: Candidate, said: Value) -> Markup:
    name = said.form.rule
    value = candidate.ruleset[name].value.meaning if name == "players" else candidate.answers.get(name)
    notes = {"guess": value and candidate.is_guess(name), "reading": candidate.has_reading(said)}
    return _row(
        name,
        say_html("which.ending.yours", label=partial(element, "b"), words=answer_words(said)),
        say_html("which.ending.theirs", label=partial(element, "b"), words=value and answer_words(value)),
        *(element("small", say(f"which.ending.note.{note}")) for note in notes if notes[note]),
    )


def _way_to_play(candidate: Candidate, answers: Answers, among: Sequence[Candidate]) -> Iterator[Markup]:
    own, changes = own_game(candidate, answers, Usage(dict.fromkeys(each.ruleset.game for each in among)))
    state = LabState(own.game, own.players).changed({rule.name: rule.value for rule in own.what_ifs})
    if changes:
        rows = (_row(name, answer_words(value)) for name, value in changes.items())
        why = element("p", say("which.ending.cured", count=len(changes)))
        yield element("div", why, element("dl", rows), class_="app-alert")
    yield element("p", page_link(f"lab.html{state.fragment}", say("which.ending.open"), class_="app-primary"))
    yield element("p", element("small", say("which.ending.open-why", game=own.game.title)))


def _sources(witnesses: list[Witness]) -> Markup:
    sentences = [
        say_html(f"which.ending.source.{each.status}", year=each.year, source=_citation(each.citation))
        for each in witnesses
    ]
    is_attested = any(each.status is Status.ATTESTED for each in witnesses)
    return joined(
        element("small", each) for each in [*[say("which.ending.source.none")] * (not is_attested), *sentences]
    )


def _citation(citation: Citation) -> object:
    return page_link(citation.source.page, citation) if isinstance(citation.source, PreparedSource) else citation


def _game_link(game: Game) -> Markup:
    return page_link(f"{game_page(game.name)}.html", game.title)


def _row(name: str, *lines: Markup) -> Markup:
    return element(
        "div", element("dt", VOCABULARY[name].label), (element("dd", line) for line in lines), data_rule=name
    )

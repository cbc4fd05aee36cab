"""What stands round the game: its heading, the tools, and the panels that they open."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from domino_history.bots.interface import BOTS
from domino_history.engine import Hand
from domino_history.errors import quoted
from domino_history.render.looks import impression
from domino_history.render.markup import Markup, element, joined
from domino_history.render.scores import match_sheet
from domino_history.rules import Game
from domino_history.web.controller import TableController
from domino_history.web.display import wording
from domino_history.web.display.board import reckoning, titled
from domino_history.web.display.controls import as_sentence, button, rule_list
from domino_history.web.setup import Setup
from domino_history.web.storage.saved_games import SavedGames
from domino_history.words import counted


def heading(current: Game, choice: Iterable[Game] = ()) -> Markup:
    """The game's name, as a list to choose from if there is a choice."""
    if not (games := {game.name: game for game in choice}):
        return element("strong", _titled(current))
    games.setdefault(current.name, current)
    options = (element("option", _titled(g), value=name, selected=name == current.name) for name, g in games.items())
    return element("select", options, data_do="switch", data_key="switch", aria_label="Game")


def _titled(game: Game) -> str:
    return f"{game.title} ({game.date})" if game.layer.rules and game.title != game.name else game.title


def tools(table: TableController, panel: str) -> Markup:
    def opener(name: str) -> Markup:
        return button("panel", name, name.capitalize(), aria_expanded=str(name == panel).lower(), data_shelf=True)

    return joined(
        [
            button("undo", None, "Undo", aria_disabled="true" if table.session.last_step is None else None),
            button("hint", None, "Hint", aria_disabled=None if table.moves else "true"),
            map(opener, ("scores", "rules", "menu")),
        ]
    )


def caption(game: Game) -> Markup:
    return joined(impression(game.look))


def scores(table: TableController, number: int) -> Markup:
    """The match, and the hand with this number, or else the latest, item by item and move by move."""
    session = table.session
    hands = session.match.hands
    shown = hands[number - 1] if 0 < number <= len(hands) else session.hand
    sheet = match_sheet(session.match, session.names)
    rows = (
        item._replace(text=button("sheet", hand.number, item.text, aria_pressed=str(hand is shown).lower()))
        for hand, item in zip(hands, sheet.items, strict=True)
    )
    return joined(
        [
            titled("The match", sheet._replace(items=tuple(rows))),
            element("div", reckoning(table, shown), class_="play-reckoning"),
            _section("Move by move", _moves(table, shown)),
        ]
    )


def _moves(table: TableController, hand: Hand) -> Markup:
    """Numbered as the score sheet numbers them."""
    told = {step: " ".join(wording.story(table, events)) for step, events in groupby(hand.events, lambda e: e.step)}
    deal = element("p", told.pop(0))
    return joined([deal, element("ol", (element("li", words, value=step) for step, words in told.items() if words))])


def rules(table: TableController) -> Markup:
    ruleset = table.session.match.ruleset
    game = ruleset.game
    notes = (element("p", text) for text in (game.summary, game.reconstruction) if text)
    return joined([notes, rule_list(ruleset)])


def menu(setup: Setup, shelf: SavedGames, titles: dict[str, str], sharing: bool) -> Markup:
    keeping = element(
        "div",
        button("share", None, "Share a link"),
        button("download", None, "Download"),
        button("browse", None, "Open a file"),
        class_="play-row",
    )
    link = [
        element("input", class_="play-link", readonly=True, aria_label="Link to this game", data_key="link"),
        element("p", element("b", "Copied. ", class_="play-copied", hidden=True), "Whoever opens it takes your seat."),
    ]
    others = list(_saved_games(shelf, titles))
    return joined(
        [
            _section("This game", keeping, link if sharing else None),
            _section("A new game", _form(setup)),
            _section("Saved in this browser", element("ul", others, class_="play-shelf")) if others else None,
        ]
    )


def _section(title: str, *content: object) -> Markup:
    return element("div", element("p", title, class_="play-subtitle"), content, role="group", aria_label=title)


def seating(setup: Setup, file: str) -> Markup:
    """Asked before anything of an opened file is shown."""
    objection = "" if setup.people else setup.objection
    form = element("form", _seats_and_level(setup), _start(objection, "Open it", button("escape", None, "Cancel")))
    return _section("Who is playing?", element("p", f"{quoted(file)} does not say who sits where."), form)


def _form(setup: Setup) -> Markup:
    game = setup.game
    readings = [r for r in game.readings.values() if r.is_for(setup.players)]
    return element(
        "form",
        _group("Players", (_box("radio", "players", n, n == setup.players) for n in sorted(game.player_counts))),
        _seats_and_level(setup),
        _group("Readings", (_box("checkbox", "reading", r.name, r.name in setup.readings, r.summary) for r in readings))
        if readings
        else None,
        _start(setup.objection, "Start"),
    )


def _seats_and_level(setup: Setup) -> list[Markup]:
    seats = (_box("checkbox", "person", n, n in setup.people) for n in range(1, setup.players + 1))
    levels = (_box("radio", "level", name, name == setup.level, how) for name, how in BOTS.items())
    return [_group("Seats played by people, on this device", seats), _group("The computer's level", levels)]


def _start(objection: str, label: str, *others: Markup) -> Markup:
    return element(
        "div",
        element("p", as_sentence(objection), class_="play-objection", role="alert") if objection else None,
        button("start", None, label, class_="play-start", aria_disabled="true" if objection else None, data_shelf=True),
        others,
        class_="play-row play-submit",
    )


def _group(legend: str, boxes: Iterable[Markup]) -> Markup:
    return element("fieldset", element("legend", legend), boxes)


def _box(kind: str, name: str, value: object, checked: bool, about: str = "") -> Markup:
    box = element("input", type=kind, name=name, value=value, checked=checked, data_key=f"{name}:{value}")
    words = element("span", element("b", value), " ", about) if about else value
    return element("label", box, words, class_="play-wide" if about else None)


def _saved_games(shelf: SavedGames, titles: dict[str, str]) -> Iterator[Markup]:
    def row(key: str, words: str, first: Markup) -> Markup:
        forget = button("forget", key, "Delete", data_shelf=True, data_confirm="Delete this saved game for good?")
        return element("li", element("span", words), first, forget)

    for key in shelf.latest():
        if key != shelf.current:
            saved = shelf.saved[key]
            name, hands = saved.record["ruleset"], counted(len(saved.record["hands"]), "hand")
            yield row(
                key,
                f"{titles.get(name, name)}: {hands}, {saved.when}",
                button("resume", key, "Resume", data_shelf=True),
            )
    for key, fault in shelf.faults.items():
        yield row(key, f"A game that cannot be read: {fault}", rescue(key))


def rescue(key: str) -> Markup:
    return button("rescue", key, "Download it")


def notice(words: str, *offers: Markup) -> Markup:
    return element("div", element("p", words), offers, button("close", None, "Close"), role="alert")

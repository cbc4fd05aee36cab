"""What stands round the game: its heading, the tools, and the panels that they open."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from domino_history.bots.interface import BOTS
from domino_history.engine import Hand
from domino_history.play.session import Session
from domino_history.play.wording import train_name
from domino_history.render.arms import Arm, forks
from domino_history.render.layout import Place
from domino_history.render.markup import Markup, element, joined
from domino_history.render.scores import match_sheet
from domino_history.render.svg import laid_svg
from domino_history.rules import Game, Ruleset, library
from domino_history.text import say
from domino_history.web.controller import TableController
from domino_history.web.display import wording
from domino_history.web.display.board import hand_score, sheet_box
from domino_history.web.display.controls import rule_list
from domino_history.web.display.widgets import button, fieldset, link_field, notice, page_link, tick_box, worded_box
from domino_history.web.setup import Setup
from domino_history.web.storage.saved import SavedGames


def heading(current: Game, choice: Iterable[Game] = ()) -> Markup:
    """The game's name, as a list to choose from if there is a choice."""
    if not (games := list(choice)):
        return element("strong", _title(current))
    return _game_list(game_options(current, games))


def table_heading(ruleset: Ruleset, choice: Iterable[Game]) -> Markup:
    """A what-if stands in the list apart from its game, so that the game itself can still be chosen."""
    if not ruleset.is_what_if:
        return heading(ruleset.game, choice)
    title = say("table.what-if.title", title=_title(ruleset.game))
    if not (options := game_options(None, choice)):
        return element("strong", title)
    return _game_list(element("option", title, value="", selected=True), options)


def _game_list(*options: Markup) -> Markup:
    return element("select", options, data_do="switch", data_key="switch", aria_label=say("table.game"))


def game_options(current: Game | None, choice: Iterable[Game]) -> Markup:
    """For a list to choose from, which has the current game whether or not the choice does."""
    games = {game.name: game for game in choice}
    selected = current and games.setdefault(current.name, current)

    def option(game: Game) -> Markup:
        return element("option", _title(game), value=game.name, selected=game is selected)

    return joined(element("optgroup", map(option, group), label=label) for label, group in _grouped(games.values()))


def _grouped(games: Collection[Game]) -> Iterator[tuple[str, Iterable[Game]]]:
    """The reader's own games, then today's by title, then the older ones by century."""
    ours = set(library.names())
    if own := [game for game in games if game.name not in ours]:
        yield say("table.games.own"), own
    if today := [game for game in games if game.name in ours and not game.years]:
        yield say("table.games.today"), sorted(today, key=lambda game: game.title)
    old = (game for game in games if game.name in ours and game.years)
    for century, group in groupby(old, lambda game: game.order[0] // 100):
        yield say("table.games.century", first=century * 100), group


def _title(game: Game) -> str:
    return f"{game.title} ({game.date})" if game.years and game.layer.rules and game.title != game.name else game.title


def tools(table: TableController, panel: str) -> Markup:
    """A review takes the place of the hint once a hand is over. While one is tried again, there is no match or menu."""

    def action(name: str, is_on: bool = True) -> Markup:
        return button(
            name, None, say(f"table.tool.{name}"), aria_disabled=not is_on and "true", data_storage=name == "leave"
        )

    def opener(name: str) -> Markup:
        is_open = str(name == panel).lower()
        return button("panel", name, say(f"table.tool.{name}"), aria_expanded=is_open, data_storage=True)

    undo, hint = action("undo", table.session.can_undo), action("hint", bool(table.moves))
    if table.session.tried_from:
        return joined(undo, hint, opener("review"), opener("rules"), action("leave"))
    second = opener("review") if offers_a_review(table) or panel == "review" else hint
    return joined(undo, second, map(opener, ("scores", "rules", "menu")))


def offers_a_review(table: TableController) -> bool:
    return table.session.hand.over or table.session.tried_from > 0


def scores(table: TableController, number: int) -> Markup:
    """The match, and the hand with this number, or else the latest, item by item and move by move."""
    session = table.session
    hands = session.match.hands
    shown = hands[number - 1] if 0 < number <= len(hands) else session.hand
    sheet = match_sheet(session.match, session.names, say("play.match"))
    rows = (
        item._replace(text=button("sheet", hand.number, item.text, aria_pressed=str(hand is shown).lower()))
        for hand, item in zip(hands, sheet.items, strict=True)
    )
    return joined(
        sheet_box(say("play.match"), sheet._replace(items=tuple(rows))),
        element("div", hand_score(table, shown), class_="play-hand-score"),
        shown.over
        and element("div", button("review_hand", shown.number, say("review.panel.open", number=shown.number))),
        section(say("table.moves"), _moves(session, shown)),
    )


def _moves(session: Session, hand: Hand) -> Markup:
    """Numbered as the score sheet numbers them."""
    steps = groupby(hand.events, lambda event: event.step)
    told = {step: " ".join(wording.event_sentences(session, events)) for step, events in steps}
    deal = element("p", told.pop(0))
    return joined(deal, element("ol", (element("li", words, value=step) for step, words in told.items() if words)))


def whole_table(table: TableController) -> Markup:
    """Every piece of every arm, where the cloth shows only the last few of each."""
    session, hand = table.session, table.session.hand

    def arm_item(arm: Arm) -> Markup:
        laid = [hand.line[index] for index in (*arm.pieces, *([] if arm.fork is None else [arm.fork]))]
        name = say("table.place.label", words=train_name(session, arm.train))
        pieces = (
            element("span", laid_svg(near, far, Place.at(0), hand.ruleset, 28), role="img", aria_label=f"{near}-{far}")
            for near, far, *_ in laid
        )
        content = pieces if laid else element("i", say("table.trains.empty"))
        return element("li", name and element("span", name), content)

    sections = (
        section(say("table.from", piece=hand.line[root].piece), element("ul", map(arm_item, arms), class_="play-arms"))
        for root, arms in forks(hand.line, hand.ends).items()
    )
    return joined(sections, element("div", button("escape", None, say("common.close")), class_="play-submit"))


def rules(table: TableController, laboratory: str) -> Markup:
    """`laboratory` is the address there of a what-if, and is empty for any other game."""
    ruleset = table.session.match.ruleset
    game = ruleset.game
    notes = (element("p", text) for text in (game.summary, game.reconstruction) if text)
    return joined(laboratory and _what_ifs(ruleset, laboratory), notes, rule_list(ruleset))


def _what_ifs(ruleset: Ruleset, laboratory: str) -> Markup:
    link = page_link(laboratory, say("table.what-if.link"))
    return section(say("table.what-if.rules"), rule_list(ruleset.what_ifs), element("p", link))


def menu(setup: Setup, stored: SavedGames, games: Mapping[str, Game], sharing: bool) -> Markup:
    buttons = (button(name, None, say(f"table.menu.button.{name}")) for name in ("share", "download", "view", "browse"))
    link = link_field(say("table.menu.link.label"), say("table.menu.link.note"))
    others = list(_saved_games(stored, games))
    return joined(
        section(say("table.menu.title.this"), element("div", buttons, class_="app-row"), sharing and link),
        section(say("table.menu.title.new"), _form(setup)),
        others and section(say("table.menu.title.saved"), element("ul", others, class_="play-saved")),
    )


def section(title: str, *content: object) -> Markup:
    return element("div", element("p", title, class_="play-subtitle"), content, role="group", aria_label=title)


def seating(setup: Setup, file: str, names: Sequence[str]) -> Markup:
    """Asked before anything of an opened file is shown."""
    objection = "" if setup.people else setup.objection
    cancel = button("escape", None, say("table.menu.button.cancel"))
    form = element("form", _seats_and_level(setup, names), _submit(objection, say("table.menu.button.open"), cancel))
    return section(say("table.menu.title.seats"), element("p", say("table.menu.no-seating", file=file)), form)


def _form(setup: Setup) -> Markup:
    counts = (tick_box("radio", "players", n, n == setup.players) for n in sorted(setup.game.player_counts))
    readings = [r for r in setup.game.readings.values() if r.is_for(setup.players)]
    boxes = [worded_box("checkbox", "reading", r.name, r.name in setup.readings, r.summary) for r in readings]
    return element(
        "form",
        fieldset(say("table.menu.legend.players"), counts),
        _seats_and_level(setup),
        boxes and fieldset(say("play.readings"), boxes),
        _keeping_what_ifs(setup) if setup.what_ifs else None,
        _submit(setup.objection, say("table.menu.button.start")),
    )


def _keeping_what_ifs(setup: Setup) -> Markup:
    box = element("input", type="checkbox", name="what-ifs", checked=setup.keeps_what_ifs, data_key="what-ifs")
    words = element("span", " ".join(rule.sentence for rule in setup.what_ifs))
    return fieldset(say("table.what-if.keep"), [element("label", box, words, class_="app-wide")])


def _seats_and_level(setup: Setup, names: Sequence[str] = ()) -> list[Markup]:
    named = enumerate(names or [""] * setup.players, 1)
    seats = (tick_box("checkbox", "person", seat, seat in setup.people, name) for seat, name in named)
    levels = (tick_box("radio", "level", name, name == setup.level, how) for name, how in BOTS.items())
    return [fieldset(say("table.menu.legend.people"), seats), fieldset(say("table.menu.legend.level"), levels)]


def _submit(objection: str, label: str, *others: Markup) -> Markup:
    alert = objection and element("p", say("table.error", cause=objection), class_="play-objection", role="alert")
    start = button(
        "start", None, label, class_="play-start", aria_disabled=bool(objection) and "true", data_storage=True
    )
    return element("div", alert, start, others, class_="app-row play-submit")


def _saved_games(stored: SavedGames, games: Mapping[str, Game]) -> Iterator[Markup]:
    def row(key: str, words: str, first: Markup) -> Markup:
        label, question = say("table.saved.button.delete"), say("table.saved.confirm")
        delete = button("delete", key, label, data_storage=True, data_confirm=question)
        return element("li", element("span", words), first, delete)

    for key in stored.latest():
        if key != stored.current:
            record, time = stored.saved[key].record, stored.saved[key].when
            title = games[record["ruleset"]].title if record["ruleset"] in games else record["ruleset"]
            title = say("table.what-if.title", title=title) if stored.saved[key].what_if else title
            month = say("table.saved.months").split()[time.month - 1]
            words = say("table.saved.game", title=title, hands=len(record["hands"]), time=time, month=month)
            yield row(key, words, button("resume", key, say("table.saved.button.resume"), data_storage=True))
    for key, fault in stored.faults.items():
        yield row(key, say("table.saved.unreadable", cause=fault), _download_unreadable(key))


def unreadable(stored: SavedGames) -> Markup:
    """A notice of the last saved game that cannot be read, if there is one."""
    for key, fault in reversed(stored.faults.items()):
        return notice(say("table.unopened.saved", cause=fault), _download_unreadable(key))
    return Markup()


def for_the_viewer(fragment: str) -> Markup:
    """A notice that a record has unseen pieces, with the way to where it does open."""
    link = page_link(f"record.html{fragment}", say("table.menu.button.view"), class_="app-primary")
    return notice(say("table.error", cause=say("errors.partial.unseen")), link)


def _download_unreadable(key: str) -> Markup:
    return button("download_unreadable", key, say("table.saved.button.download"))

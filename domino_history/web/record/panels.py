"""The page's HTML: the ways to open a record, and what stands round the viewer once one is open."""

from collections.abc import Container, Iterable, Mapping

from domino_history.archive.sources import Citation
from domino_history.engine import Match
from domino_history.errors import Fault
from domino_history.render.evidence import cited_sentence
from domino_history.render.looks import impression
from domino_history.render.markup import Markup, element, joined
from domino_history.render.scores import match_result, match_sheet, sheet_html
from domino_history.render.viewer import Viewer, note_html
from domino_history.rules import Game, Rule
from domino_history.text import say
from domino_history.web.display.saved_records import saved_records
from domino_history.web.display.widgets import button, page_link
from domino_history.web.games import PreparedSource
from domino_history.web.record.opened import OpenRecord
from domino_history.web.slugs import game_page
from domino_history.web.storage.records import SavedRecords


def opener(stored: SavedRecords, games: Mapping[str, Game]) -> Markup:
    browse = button("browse", None, say("record.open.browse"), class_="app-primary")
    box = element("textarea", name="text", rows=6, spellcheck="false", autocapitalize="off", data_key="pasted")
    return joined(
        element("div", browse, element("span", say("record.open.drop")), class_="app-row"),
        element("label", say("record.open.paste"), box),
        element("div", button("paste", None, say("record.open.button")), class_="app-row"),
        stored.texts
        and [
            element("h2", say("record.open.saved"), class_="record-title"),
            saved_records(stored, games, is_open=False),
        ],
    )


def faults(name: str, found: Iterable[Fault], games: Iterable[Game], panel: str) -> Markup:
    """`games` are those that the record could be judged by instead. There are none if it could not even be read."""
    options = [element("option", say("record.title", game=game), value=game.name) for game in games]
    choice = element("select", element("option", say("record.refused.choose"), value=""), options, data_do="judge")
    return element(
        "div",
        element(
            "div", element("p", element("strong", say("record.refused.title", name=name))), _list(found), role="alert"
        ),
        options and element("div", _panel_button("dating", panel), class_="app-row"),
        options and element("label", say("record.refused.other-rules"), choice),
        class_="app-alert",
    )


def _list(found: Iterable[Fault]) -> Markup:
    return element("ul", (element("li", str(fault)) for fault in found))


def heading(opened: OpenRecord, number: int, games: Container[str]) -> Markup:
    """What the record says of itself, and a list of its hands if it has several."""
    match, headers = opened.match, opened.match.headers
    game, (players, date, source) = match.ruleset.game, map(headers.get, ("players", "date", "source"))
    facts = (
        (players or date) and say("record.played", players=players, date=date),
        *(
            say("record.reading", summary=each.summary or each.name)
            for each in game.readings_named(match.ruleset.readings)
        ),
        *(say("record.what-if", rule=rule) for rule in match.ruleset.what_ifs if game.title != game.name),
        headers.get("constructed") and say("record.constructed"),
        source and say("record.source", source=game.citable.get(source, source), place=headers.get("place")),
    )
    hands = (
        element("option", say("viewer.hand", hand=n, hands=len(match.hands)), value=n, selected=n == number)
        for n in range(1, len(match.hands) + 1)
    )
    return joined(
        element("h2", opened.title, class_="record-title", tabindex=-1),
        element(
            "p", ([fact, " "] for fact in facts if fact), game.name in games and _rules_link(game), class_="dh-small"
        ),
        bool(match.hands[1:]) and element("select", hands, data_do="hand", aria_label=say("record.hand")),
    )


def _rules_link(game: Game) -> Markup:
    return page_link(f"{game_page(game.name)}.html", say("record.rules", title=say("record.title", game=game)))


def viewer(opened: OpenRecord, number: int) -> Markup:
    """One hand, so that a long match is drawn as quickly as a short one."""
    match = opened.match
    editor = element(
        "details",
        element("summary", (element("span", say(f"record.note.{name}")) for name in ("add", "change"))),
        element("textarea", rows=3, aria_label=say("record.note.label")),
        element("div", element("small", say("record.note.kept")), button("erase", None, say("record.note.remove"))),
        class_="record-note",
    )
    drawn = Viewer([match.hands[number - 1]], len(match.hands), "record", _explained)
    return joined(
        note_html(match.headers.get("about")),
        drawn.html(opened.title, editor=editor),
        element("p", impression(match.ruleset), class_="dh-small"),
    )


def _explained(rule: Rule) -> Markup:
    return joined(element("b", rule.term.label, "."), " ", cited_sentence(rule, _cite))


def _cite(citation: Citation) -> object:
    return (
        page_link(citation.source.page, str(citation)) if isinstance(citation.source, PreparedSource) else str(citation)
    )


def tools(match: Match, panel: str) -> Markup:
    """Only a record that gives every piece can be played on against the computer."""
    differs = any(hand.differs_from_written for hand in match.hands)
    panels = ("review", "dating", *["scores"] * bool(match.hands[1:]), *["written"] * differs)
    actions = (*["play_on"] * (not match.is_partial), "carry_on", "download", "share", "leave")
    return joined(
        (_panel_button(name, panel) for name in panels),
        (button(name, None, say(f"record.tool.{name}")) for name in actions),
    )


def _panel_button(name: str, panel: str) -> Markup:
    return button("panel", name, say(f"record.tool.{name}"), aria_expanded=str(name == panel).lower())


def scores(match: Match) -> Markup:
    """A row for each hand, which turns to it."""
    sheet = match_sheet(match, subject=say("play.match"))
    rows = (item._replace(text=button("hand", number, item.text)) for number, item in enumerate(sheet.items, 1))
    table, result = sheet_html(sheet._replace(items=tuple(rows))), match_result(match)
    box = element("div", table, class_="domino-scroll", tabindex=0, role="group", aria_label=say("play.match"))
    return joined(result and element("p", element("strong", result)), box)

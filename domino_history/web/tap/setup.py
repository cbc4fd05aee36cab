"""The form in which the game, the players and the way of recording are chosen, at the start or later."""

from collections.abc import Mapping, Sequence
from datetime import date

from domino_history.errors import UsageError
from domino_history.records.players import MAX_NAME
from domino_history.render.markup import Markup, element
from domino_history.rules import Game, Ruleset
from domino_history.rules.game import checked, revised
from domino_history.text import say
from domino_history.web.display.panels import heading
from domino_history.web.display.widgets import button, fieldset, tick_box, worded_box
from domino_history.web.tap.draft import Draft, unnamed

PAD = "pad"


def new_draft(games: Mapping[str, Game], like: Draft | None = None) -> Draft:
    """With the game and the players of another, or else the first of today's games."""
    ruleset = like.ruleset if like else next(game for game in games.values() if not game.years).ruleset()
    draft = like._replace(hands=()) if like else Draft(ruleset, {})
    names = {"players": draft.names} if "players" in draft.headers else {}
    return draft._replace(headers=names | {"date": date.today().isoformat()})


def with_game(draft: Draft, game: Game) -> Draft:
    """Once a hand is entered, the number of players stays."""
    players = draft.ruleset.players
    ruleset = game.ruleset(players if draft.hands or players in game.player_counts else None)
    return _seated(draft, ruleset, _given_names(draft), draft.seat)


def filled_in(draft: Draft, form: Sequence[Sequence[str]]) -> Draft:
    """Raises `UsageError` if the choices cannot go together."""

    def given(field: str) -> list[str]:
        return [value for name, value in form if name == field]

    old, game = draft.ruleset, draft.ruleset.game
    players = int(next(iter(given("players")), old.players))
    readings = [name for name in given("reading") if game.readings[name].is_for(players)]
    kept = {name: old[name].value for name in given("what-if")}
    ruleset = checked(revised(game.unchecked(players, game.readings_named(readings)), kept))
    way = next(iter(given("way")), PAD if draft.is_pad else str(draft.seat))
    draft = draft._replace(is_pad=way == PAD)
    return _seated(draft, old if ruleset == old else ruleset, given("name"), 0 if way == PAD else int(way))


def _given_names(draft: Draft) -> list[str]:
    blank = unnamed(draft.ruleset.players)
    return ["" if name == usual else name for name, usual in zip(draft.names, blank, strict=True)]


def _seated(draft: Draft, ruleset: Ruleset, given: Sequence[str], seat: int) -> Draft:
    usual = unnamed(ruleset.players)
    typed = [" ".join(name.split())[:MAX_NAME].strip() for name in (*given, *[""] * ruleset.players)]
    names = [name or blank for name, blank in zip(typed, usual, strict=False)]
    if twice := [name for at, name in enumerate(names) if name.lower() in map(str.lower, names[:at])]:
        raise UsageError(say("errors.record.same-name", name=twice[0]))
    headers = {key: value for key, value in draft.headers.items() if key != "players"}
    headers |= {"players": tuple(names)} if names != usual else {}
    return draft._replace(ruleset=ruleset, headers=headers, seat=seat if seat <= ruleset.players else 1)


def setup_form(draft: Draft, games: Mapping[str, Game], objection: str) -> Markup:
    ruleset, game = draft.ruleset, draft.ruleset.game
    choice = [each for each in games.values() if not draft.hands or ruleset.players in each.player_counts]
    counts = [tick_box("radio", "players", n, n == ruleset.players) for n in sorted(game.player_counts)]
    readings = [
        worded_box("checkbox", "reading", reading.name, reading.name in ruleset.readings, reading.summary)
        for reading in game.readings.values()
        if reading.is_for(ruleset.players)
    ]
    what_ifs = [worded_box("checkbox", "what-if", rule.name, True, rule.sentence) for rule in ruleset.what_ifs]
    alert = objection and element("p", say("table.error", cause=objection), class_="play-objection", role="alert")
    start = button("start", None, say("tap.key.done" if draft.hands else "tap.setup.start"), class_="app-primary")
    summary = element("summary", say("tap.setup.readings", count=len(ruleset.readings)))
    group = element("fieldset", readings, aria_label=say("play.readings"))  # the summary is its heading
    return element(
        "form",
        fieldset(say("table.game"), [heading(game, choice)]),
        None if draft.hands else fieldset(say("table.menu.legend.players"), counts),
        fieldset(say("tap.setup.names", partners=ruleset.sides < ruleset.players), [_names(draft)]),
        None if draft.hands and draft.is_pad else fieldset(say("tap.setup.way"), [_ways(draft)]),
        readings and element("details", summary, group, data_key="readings"),
        what_ifs and fieldset(say("tap.setup.what-ifs"), what_ifs),
        element("div", alert, start, class_="app-row play-submit", data_key="submit"),
    )


def _names(draft: Draft) -> Markup:
    fields = (
        element(
            "input",
            name="name",
            value=name,
            placeholder=usual,
            aria_label=say("tap.setup.name", seat=usual),
            maxlength=MAX_NAME,
            autocomplete="off",
            data_key=f"name:{seat}",
        )
        for seat, (name, usual) in enumerate(zip(_given_names(draft), unnamed(draft.ruleset.players), strict=True))
    )
    return element("div", fields, class_="tap-fields")


def _ways(draft: Draft) -> Markup:
    ways: dict[object, str] = {seat: say("tap.setup.seat", name=name) for seat, name in enumerate(draft.names, 1)}
    ways |= {0: say("tap.setup.no-pieces")} | ({} if draft.hands else {PAD: say("tap.setup.pad")})
    current = PAD if draft.is_pad else draft.seat
    options = (worded_box("radio", "way", value, value == current, words, False) for value, words in ways.items())
    return element("div", options, class_="tap-fields tap-ways")

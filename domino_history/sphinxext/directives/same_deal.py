"""`{domino-same-deal} RULESET RULESET`: one deal under two rulesets, and the moments at which they part.

The page holds the pair that is named. Every other pair is a small script of its own, loaded when a reader picks it:
unlike a fetch, that works from file:// too.
"""

import json
from collections.abc import Callable, Sequence
from itertools import combinations, product
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config

from domino_history.analysis.divergence import Divergence, Pair, Phase, example, sharing, story, ways_to_deal
from domino_history.archive.sources import Citation
from domino_history.engine.events import extended
from domino_history.errors import UsageError
from domino_history.records.resolving import write_move
from domino_history.render import svg
from domino_history.render.layout import NARROW, WIDE
from domino_history.render.markup import element
from domino_history.render.scores import hand_sheet
from domino_history.rules import Game
from domino_history.rules.comparison import Comparison
from domino_history.sphinxext import games as shelf
from domino_history.sphinxext.assets import use_assets
from domino_history.sphinxext.games import slug
from domino_history.sphinxext.links import source_path
from domino_history.sphinxext.markup import BookDirective, cite, render
from domino_history.text import listed

FOLDER = "_static/same-deal"
SCRIPT = "explorer-same-deal.js"
NEIGHBOURS = 4
"""How many other added games an added game meets, on each side of it in date."""

# What to say of a game in which nothing answers to what happens in the other.
_NOTHING = {
    Phase.EXTRA_CHOICE: "Nothing may be added to the double.",
    Phase.STAKE: "Nothing is staked.",
    Phase.TURN_UP: "No piece is turned up.",
    Phase.SCORE: "The move scores nothing.",
    Phase.ENDING: "The hand goes on.",
    Phase.PAYMENT: "Nothing is scored or paid.",
}


class SameDeal(BookDirective):
    required_arguments = 2

    def make(self) -> Sequence[nodes.Node]:
        use_assets(self.env, "viewer.css", "explorer.css", "explorer-address.js", SCRIPT)
        pairs = _pairs(self.config)
        named = sorted(self.games, key=lambda game: game.order)
        key = _key(*named)
        if not (pair := pairs.get(key)):
            raise UsageError(f"{' and '.join(self.arguments)} cannot share a deal")
        page = render(
            "same-deal",
            games=shelf.games(self.config),
            pairs=[name for name in pairs if pairs[name]],
            unlike=[name for name in pairs if not pairs[name]],
            how_dealt=_how_dealt,
            key=key,
            shown=_parting(pair, cite).astext(),
            folder=FOLDER,
        )
        return [page]


def _key(first: Game, second: Game) -> str:
    return f"{slug(first.name)}~{slug(second.name)}"


def meetings(games: Sequence[Game], guests: Sequence[Game]) -> list[tuple[Game, Game]]:
    """The pairs to try, each in order of date. Their number grows in proportion to the number of added games.

    An added game meets every game of the archive, its base, and the added games nearest to it in date.
    """
    archive = [game for game in games if game not in guests]
    named = {game.name: game for game in guests}
    found = [*combinations(archive, 2), *product(archive, guests)]
    for place, guest in enumerate(guests):
        found += product([guest], guests[place + 1 : place + 1 + NEIGHBOURS])
        if guest.base and (base := named.get(guest.base.game.name, guest)) is not guest:
            found.append((base, guest))
    return list(dict.fromkeys((a, b) if a.order < b.order else (b, a) for a, b in found))


def _pairs(config: Config) -> dict[str, Pair | None]:
    """None for two games that cannot share a deal."""
    return {_key(*two): sharing(*two) for two in meetings(shelf.games(config), shelf.guests(config))}


def _how_dealt(game: Game) -> str:
    """What decides whether a game can share a deal, with all its readings."""
    ways = ways_to_deal(game)
    sets = listed(dict.fromkeys(way["set"].value.brief for way in ways), "or")
    deals = (
        f"{listed(sorted({way.hand_size for way in ways if way.players == count}), 'or')} each to {count} players"
        for count in sorted({way.players for way in ways})
    )
    return f"has the set {sets}, and deals {'; '.join(deals)}."


def _fork(parting: Divergence, side: int) -> str:
    """What one game allows, or what happens in it, where the two part."""
    hand, moves, events = parting.positions[side], parting.moves[side], parting.events[side]
    if events:
        return " ".join(event.tell(hand.ruleset) for event in events if event.kind != "holds")
    if not moves:
        return _NOTHING[parting.phase]
    plays = [write_move(hand, move) for move in moves if move.piece]
    choices = [*[f"play {play}" for play in plays[:1]], *plays[1:], *(str(move) for move in moves if not move.piece)]
    if parting.phase is Phase.EXTRA_CHOICE:
        return f"Seat {hand.turn} may add {listed(plays, 'or')} to the double."
    return f"Seat {hand.turn} {'may' if len(choices) > 1 else 'must'} {listed(choices, 'or')}."


def _parting(pair: Pair, citing: Callable[[Citation], object]) -> nodes.raw:
    played = example(*pair)
    stories = [story(hand) for hand in played.hands]
    differences = Comparison(pair).differences
    return render(
        "parting",
        rulesets=pair,
        titles=[ruleset.game.title for ruleset in pair],
        hands=played.hands,
        partings=played.divergences,
        ends_alike=played.ends_alike,
        stories=stories,
        differences=differences,
        blamed=lambda parting: [row for row in differences if row.term.name in parting.rules],
        line_before=lambda parting: extended((), stories[0][: parting.shared]),
        fork=_fork,
        cite=citing,
        sheet=hand_sheet,
        svg=svg,
        narrow=NARROW,
        wide=WIDE,
    )


def _cited_from_afar(citation: Citation) -> object:
    """The script completes the address, as only it knows which page it is on."""
    return element("a", citation, class_="domino-cite", data_path=source_path(citation.source))


def _write_pairs(app: Sphinx, error: Exception | None) -> None:
    if error or not any(SCRIPT in assets for assets in app.env.domaindata["domino"]["assets"].values()):
        return
    folder = Path(app.outdir, FOLDER)
    folder.mkdir(parents=True, exist_ok=True)
    for key, pair in _pairs(app.config).items():
        if not pair:
            continue
        detail = json.dumps({"key": key, "html": _parting(pair, _cited_from_afar).astext()})
        script = f'dispatchEvent(new CustomEvent("domino-parting", {{ detail: {detail} }}));\n'
        (folder / f"{key}.js").write_text(script, encoding="ascii")


def setup(app: Sphinx) -> None:
    app.add_directive("domino-same-deal", SameDeal)
    app.connect("build-finished", _write_pairs)

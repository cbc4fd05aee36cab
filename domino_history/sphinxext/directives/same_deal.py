"""`{domino-same-deal} RULESET RULESET`: one deal under two rulesets, and the moment at which they part.

The page holds the pair that is named. Every other pair is a small script of its own, loaded when a reader picks it:
unlike a fetch, that works from file:// too.
"""

import json
from collections.abc import Callable, Sequence
from itertools import combinations
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx

from domino_history.analysis.parting import Pair, example, sharing, story
from domino_history.archive.sources import Citation
from domino_history.engine.events import extended
from domino_history.engine.telling import tell
from domino_history.errors import UsageError
from domino_history.render import svg
from domino_history.render.layout import NARROW, WIDE
from domino_history.render.markup import element
from domino_history.render.scores import hand_sheet
from domino_history.rules.comparison import Row
from domino_history.rules.game import Game
from domino_history.sphinxext import shelf
from domino_history.sphinxext.assets import use_assets
from domino_history.sphinxext.links import source_path
from domino_history.sphinxext.markup import BookDirective, cite, render
from domino_history.sphinxext.shelf import slug

FOLDER = "_static/same-deal"
SCRIPT = "explorer-same-deal.js"


class SameDeal(BookDirective):
    required_arguments = 2

    def make(self) -> Sequence[nodes.Node]:
        use_assets(self.env, "viewer.css", "explorer.css", "explorer-address.js", SCRIPT)
        games = shelf.games(self.config)
        pairs = _pairs(games)
        named = sorted(self.games, key=lambda game: game.order)
        key = _key(*named)
        if key not in pairs:
            raise UsageError(f"{' and '.join(self.arguments)} cannot share a deal")
        shown = _parting(pairs[key], cite).astext()
        return [render("same-deal", games=games, pairs=list(pairs), key=key, shown=shown, folder=FOLDER)]


def _key(first: Game, second: Game) -> str:
    return f"{slug(first.name)}~{slug(second.name)}"


def _pairs(games: Sequence[Game]) -> dict[str, Pair]:
    return {_key(*two): pair for two in combinations(games, 2) if (pair := sharing(*two))}


def _parting(pair: Pair, citing: Callable[[Citation], object]) -> nodes.raw:
    parting = example(*pair)
    stories = [story(hand) for hand in parting.hands]
    together = stories[0][: parting.shared]
    return render(
        "parting",
        rulesets=pair,
        hands=parting.hands,
        together=together,
        line=extended((), together),
        apart=[events[parting.shared :] for events in stories],
        rows=[Row(pair[0][name].term, (pair[0][name], pair[1][name])) for name in parting.rules],
        cite=citing,
        tell=tell,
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
    for key, pair in _pairs(shelf.games(app.config)).items():
        detail = json.dumps({"key": key, "html": _parting(pair, _cited_from_afar).astext()})
        script = f'dispatchEvent(new CustomEvent("domino-parting", {{ detail: {detail} }}));\n'
        (folder / f"{key}.js").write_text(script, encoding="ascii")


def setup(app: Sphinx) -> None:
    app.add_directive("domino-same-deal", SameDeal)
    app.connect("build-finished", _write_pairs)

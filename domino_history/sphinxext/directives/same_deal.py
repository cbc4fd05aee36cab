"""One deal under two rulesets, and the moments at which they diverge.

The page holds the pair that is named. Every other pair is a small script of its own, loaded when a reader picks it:
unlike a fetch, that works from file:// too.
"""

import json
from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations, product
from pathlib import Path

from markupsafe import Markup
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment

from domino_history.analysis.divergence import Pair, example, sharing, story, ways_to_deal
from domino_history.archive.sources import Citation
from domino_history.errors import UsageError
from domino_history.files.cache import cache_entry
from domino_history.render.divergence import line_before, what_happens
from domino_history.render.markup import element
from domino_history.render.scores import hand_sheet
from domino_history.rules import Game
from domino_history.rules.comparison import Comparison
from domino_history.rules.kin import nearest_kin
from domino_history.sphinxext.fragments import fragment
from domino_history.sphinxext.games import game_named, source_path, user_games
from domino_history.sphinxext.markup import cite, render_markup
from domino_history.sphinxext.markup import say as say_html
from domino_history.sphinxext.registry import BookDirective, Output, directive
from domino_history.text import say
from domino_history.web.bundling.caching import archive_fingerprint, cached, unzipped, zipped
from domino_history.web.slugs import slug

FOLDER = "_static/same-deal"
SCRIPT = "explorer-same-deal.js"
NEIGHBOURS = 4
"""How many other added games an added game meets, on each side of it in date."""
KIN = 6
"""How many of the games most like it a game of the archive meets."""


@directive("same-deal", 2, has_content=True, assets=("viewer.css", "explorer.css", "explorer-address.js", SCRIPT))
def _same_deal(call: BookDirective) -> Output:
    """The arguments name the pair that is shown first. The content names games of which every two are played."""
    shown = sorted(call.games, key=lambda game: game.order)
    if not (pair := sharing(*shown)):
        raise UsageError(say("site.mistake.no-shared-deal", games=call.arguments))
    all_meet = [game_named(call.config, name) for name in " ".join(call.content).split()]
    pairs = [_key(*two) for two in pairs_to_play(call.all_games, user_games(call.config), shown, all_meet)]
    _write_scripts(call.config, Path(call.env.app.outdir, FOLDER), pairs)
    unlike = [_key(*two) for two in combinations(call.all_games, 2) if not sharing(*two)]
    values = {"key": _key(*shown), "shown": _divergences(pair, cite), "how_dealt": _how_dealt, "folder": FOLDER}
    return call.render(pairs=pairs, unlike=unlike, **values)


def _key(first: Game, second: Game) -> str:
    return f"{slug(first.name)}~{slug(second.name)}"


def pairs_to_play(
    games: Sequence[Game], added: Sequence[Game], shown: Sequence[Game] = (), all_meet: Sequence[Game] = ()
) -> list[tuple[Game, Game]]:
    """The pairs, each in order of date. Their number grows in proportion to the number of games.

    Where they can share a deal, a game meets its base and the games that are `shown`. One of the archive also meets
    those most like it, and an added one meets the whole archive and the added games nearest to it in date.
    """
    archive = [game for game in games if game not in added]
    named = {game.name: game for game in games}
    found = [*combinations(all_meet, 2), *product(shown, games), *product(archive, added)]
    found += [(named.get(game.base.game.name, game), game) for game in games if game.base]
    found += [(game, other) for game in archive for other in _kin(game, archive)]
    for place, game in enumerate(added):
        found += product([game], added[place + 1 : place + 1 + NEIGHBOURS])
    ordered = dict.fromkeys((a, b) if a.order < b.order else (b, a) for a, b in found if a.name != b.name)
    return [two for two in ordered if sharing(*two)]


def _kin(game: Game, games: Sequence[Game]) -> list[Game]:
    """Of the games that can share a deal with it, the most alike."""
    return [kin.game for kin in nearest_kin(game, [other for other in games if sharing(game, other)], KIN)]


def _how_dealt(game: Game) -> Markup:
    """What decides whether a game can share a deal, with all its readings."""
    ways = ways_to_deal(game)
    sets = [value.brief for value in dict.fromkeys(way["set"].value for way in ways)]
    deals = (
        say("site.same-deal.deal", sizes=sorted({way.hand_size for way in ways if way.players == count}), players=count)
        for count in sorted({way.players for way in ways})
    )
    name = say("book.game.date-first", game=game)
    return say_html("site.same-deal.dealt", game=name, sets=sets, deals="; ".join(deals))


def _divergences(pair: Pair, citing: Callable[[Citation], object]) -> Markup:
    played = example(*pair)
    events_of = [story(hand) for hand in played.hands]
    return render_markup(
        "divergence",
        rulesets=pair,
        played=played,
        events_of=events_of,
        differences=Comparison(pair).differences,
        line_before=partial(line_before, played),
        what_happens=what_happens,
        cite=citing,
        sheet=hand_sheet,
    )


def _unresolved_citation(citation: Citation) -> object:
    """A citation whose address the script completes, as only it knows which page it is on."""
    return element("a", citation, class_="domino-cite", data_path=source_path(citation.source))


def read_first(app: Sphinx, env: BuildEnvironment, pages: list[str]) -> None:
    """Playing the pairs needs no machine code, so a first build does it while that is being compiled."""
    pages.sort(key=lambda page: b"{domino-same-deal}" not in Path(env.doc2path(page)).read_bytes())


def _write_scripts(config: Config, folder: Path, keys: Sequence[str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    # A build's cache is emptied if any rule changes, so a script that is there is right.
    keys = [key for key in keys if not (folder / f"{key}.js").exists()]
    added = {slug(game.name) for game in user_games(config)}
    ours = [key for key in keys if added.isdisjoint(key.split("~"))]
    scripts = _cached_scripts(config, ours) if ours else {}
    for key in keys:
        (folder / f"{key}.js").write_bytes(scripts.get(key) or _script(config, key))


def _cached_scripts(config: Config, keys: Sequence[str]) -> dict[str, bytes]:
    """Pairs of the archive's own games outlast a build's cache, and serve every book."""
    entry = cache_entry("same-deal", f"{archive_fingerprint(keys)}.zip")
    return unzipped(cached(entry, lambda: zipped((key, _script(config, key)) for key in keys)))


def _script(config: Config, key: str) -> bytes:
    pair = sharing(*(game_named(config, name) for name in key.split("~")))
    assert pair
    detail = json.dumps({"key": key, "html": fragment(_divergences(pair, _unresolved_citation)).astext()})
    return f'dispatchEvent(new CustomEvent("domino-pair-loaded", {{ detail: {detail} }}));\n'.encode()

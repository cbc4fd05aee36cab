"""A game's own page, in the order in which a player needs it."""

from collections.abc import Iterator

from docutils import nodes

from domino_history.archive.gaps import gaps
from domino_history.rules.kin import nearest_kin
from domino_history.sphinxext.assets import use_assets
from domino_history.sphinxext.chapters import PendingChapters
from domino_history.sphinxext.clauses import clauses, in_words, reading_slugs
from domino_history.sphinxext.directives.embed_code import embed_code
from domino_history.sphinxext.directives.play import TABLE_ASSETS, play_table
from domino_history.sphinxext.directives.replay import VIEWER_ASSETS, viewer
from domino_history.sphinxext.hands import samples_apart, samples_on_page
from domino_history.sphinxext.markup import render
from domino_history.sphinxext.registry import BookDirective, directive
from domino_history.sphinxext.sheets import stages
from domino_history.sphinxext.worked_score import worked_score
from domino_history.text import say


@directive("game", arguments=1, assets=("game.css", *TABLE_ASSETS))
def _game(call: BookDirective) -> Iterator[nodes.Node]:
    game = call.game

    def section(name: str, **values: object) -> nodes.section:
        return call.section(name, say(f"game.heading.{name}"), render(f"game/{name}", game=game, **values))

    told = stages(game)
    yield render("game/introduction", game=game)
    yield section("needs", lines=told.pop("needs"))
    yield section("how-to-play", stages=told, example=worked_score(game))
    yield call.section("table", say("game.heading.table"), play_table(game, is_fixed=True), embed_code(call))
    if hands := samples_on_page(game):
        use_assets(call.env, *VIEWER_ASSETS)
        replays = (
            call.section(f"replay-{each.id}", each.record.title, viewer(each, call.all_games), embed_code(call, each))
            for each in hands
        )
        more = render("game/more-hands", samples=samples_apart(game))
        yield call.section("hands", say("game.heading.hands"), more, *replays)
    if slugs := reading_slugs(game):
        readings = [(game.readings[name], slugs[name], clauses(game, name)) for name in slugs]
        yield section("readings", readings=readings, in_words=in_words)
    descendants = [each for each in call.all_games if each.descent and each.descent.game.name == game.name]
    kin = render("game/kin", game=game, kin=nearest_kin(game, call.all_games), descendants=descendants)
    yield call.section("kin", say("game.heading.kin"), PendingChapters(game=game.name), kin)
    yield section("evidence", every=clauses(game), gaps=[gap for gap in gaps().values() if game.name in gap.rulesets])

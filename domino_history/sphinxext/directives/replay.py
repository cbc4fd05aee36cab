"""A game's sample hands as replays, and the index of them all."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx

from domino_history.analysis.solver import Review, turning_points
from domino_history.engine import Hand
from domino_history.records.identify import identify
from domino_history.records.samples import Sample, samples
from domino_history.render import layout
from domino_history.render.frames import frames
from domino_history.render.looks import impression
from domino_history.render.replay_svg import ReplaySvg, seat_rows
from domino_history.render.scores import hand_sheet, sheet_html
from domino_history.render.svg import line_svg, pool_svg
from domino_history.render.text import ends_in_words
from domino_history.rules import Game
from domino_history.sphinxext.assets import use_assets
from domino_history.sphinxext.fragments import Fragment
from domino_history.sphinxext.markup import render
from domino_history.sphinxext.registry import BookDirective, Output, directive
from domino_history.web.storage.links import play_link

RECORDS = "downloads/hands"


@directive("hands", arguments=1)
def _hands(call: BookDirective) -> Iterator[nodes.Node]:
    use_assets(call.env, "viewer.css", "viewer.js")
    for sample in _samples_of(call.game):
        yield call.section(f"replay-{sample.id}", sample.record.title, _viewer(sample, call.all_games))


@directive("replays")
def _replays(call: BookDirective) -> Output:
    use_assets(call.env, "viewer.css")
    found = [sample for game in call.all_games for sample in _samples_of(game)]
    return render("replays", samples=found, line_svg=line_svg, width=layout.NARROW)


def _samples_of(game: Game) -> list[Sample]:
    """A game's sample hands, with those from a source before those that we constructed."""
    found = (sample for sample in samples().values() if sample.match.ruleset.name == game.name)
    return sorted(found, key=lambda sample: sample.record.constructed)


def _viewer(sample: Sample, games: list[Game]) -> Fragment:
    ruleset = sample.match.ruleset
    verdict = identify(sample.record, games)
    return render(
        "replay",
        sample=sample,
        ruleset=ruleset,
        hands=[
            {"hand": hand, "frames": list(frames(hand)), "notes": entry.notes, "review": _review(hand)}
            for hand, entry in zip(sample.match.hands, sample.record.hands, strict=True)
        ],
        drawing=ReplaySvg(ruleset, f"drawn-{sample.id}"),
        seating=seat_rows(ruleset),
        stated=list(ruleset),
        impression=impression(ruleset.game.look),
        others=[fit for fit in verdict.fits if fit.name != ruleset.name],
        play_link=play_link(sample.match),
        record=f"{RECORDS}/{sample.id}.yaml",
        layout=layout,
        ends_in_words=ends_in_words,
        pool_svg=pool_svg,
        sheet=lambda hand: sheet_html(hand_sheet(hand)),
    )


def _review(hand: Hand) -> Review | None:
    return turning_points(hand) if hand.ruleset.sides == 2 else None


def copy_records(app: Sphinx, error: Exception | None) -> None:
    if not error:
        folder = Path(app.outdir, RECORDS)
        folder.mkdir(parents=True, exist_ok=True)
        for sample in samples().values():
            shutil.copyfile(sample.record.file, folder / f"{sample.id}.yaml")

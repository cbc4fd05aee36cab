"""`{domino-hands} RULESET`, a game's sample hands as replays, and `{domino-replays}`, the index of them all."""

import shutil
from collections.abc import Sequence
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
from domino_history.sphinxext import games as shelf
from domino_history.sphinxext.assets import use_assets
from domino_history.sphinxext.markup import BookDirective, render
from domino_history.web.storage.links import play_link

RECORDS = "downloads/hands"


class Hands(BookDirective):
    required_arguments = 1

    def make(self) -> Sequence[nodes.Node]:
        use_assets(self.env, "viewer.css", "viewer.js")
        games = shelf.games(self.config)
        return [
            self.section(f"replay-{sample.id}", sample.record.title, _viewer(sample, games))
            for sample in _samples_of(self.game)
        ]


class Replays(BookDirective):
    def make(self) -> Sequence[nodes.Node]:
        use_assets(self.env, "viewer.css")
        found = [sample for game in shelf.games(self.config) for sample in _samples_of(game)]
        return [render("replays", samples=found, line_svg=line_svg, width=layout.NARROW)]


def _samples_of(game: Game) -> list[Sample]:
    """Those from a source come before those that we constructed."""
    found = (sample for sample in samples().values() if sample.match.ruleset.name == game.name)
    return sorted(found, key=lambda sample: sample.record.constructed)


def _viewer(sample: Sample, games: list[Game]) -> nodes.raw:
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
        stage=ReplaySvg(ruleset, f"drawn-{sample.id}"),
        seating=seat_rows(ruleset),
        told=list(ruleset),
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


def _copy_records(app: Sphinx, error: Exception | None) -> None:
    if not error:
        folder = Path(app.outdir, RECORDS)
        folder.mkdir(parents=True, exist_ok=True)
        for sample in samples().values():
            shutil.copyfile(sample.record.file, folder / f"{sample.id}.yaml")


def setup(app: Sphinx) -> None:
    app.add_directive("domino-hands", Hands)
    app.add_directive("domino-replays", Replays)
    app.connect("build-finished", _copy_records)

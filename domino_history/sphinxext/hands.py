"""Each game's sample hands, and where in the book they stand."""

from domino_history.records.samples import Sample, samples
from domino_history.rules import Game


def samples_of(game: Game) -> list[Sample]:
    """Those from a source come before those that we constructed."""
    found = (sample for sample in samples().values() if sample.match.ruleset.game == game)
    return sorted(found, key=lambda sample: sample.record.constructed)


def samples_apart(game: Game) -> list[Sample]:
    """Those with a page of their own. A second replay would make the game's page slow on a phone."""
    return samples_of(game)[1:]


def samples_on_page(game: Game) -> list[Sample]:
    return samples_of(game)[:1]


def hand_page(sample: Sample) -> str:
    return f"replays/{sample.id}"

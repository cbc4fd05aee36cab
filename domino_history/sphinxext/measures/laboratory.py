"""The figures of the book's own games, which the laboratory then need not play in the browser."""

import json
from collections.abc import Iterable

from domino_history.analysis.studies.metrics import EXPERIMENTS, QUICK_EXPERIMENTS
from domino_history.analysis.studies.study import Result, Results, key_of
from domino_history.rules import Game
from domino_history.sphinxext.measures.cache import figures

#: The book's charts have every game for so many players. The laboratory shows the same figures, and so saves the time.
CHARTED = (2, 4)


def measured(games: Iterable[Game]) -> bytes:
    results: Results = {}
    full = {experiment.name: experiment for experiment in EXPERIMENTS}
    for ruleset in (game.ruleset(players) for game in games for players in game.player_counts):
        is_charted = ruleset.players in CHARTED
        played = (full[each.name] if is_charted and not each.whole_matches else each for each in QUICK_EXPERIMENTS)
        results[key_of(ruleset)] = {each.name: Result(each.size, figures(each, ruleset)) for each in played}
    return json.dumps(results).encode()

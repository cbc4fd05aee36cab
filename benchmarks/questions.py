"""How often "Which dominoes do you play?" finds a game whose players answer well, forget, or misremember."""

from collections.abc import Iterator
from functools import cache

from benchmarks.rows import Row
from domino_history.rules import library
from domino_history.rules.nearness import Candidate, candidates, nearest
from domino_history.rules.questions import MAX_QUESTIONS, Question, next_question
from domino_history.rules.terms import Value
from domino_history.web.which.asking import MAX_SHOWN

Said = tuple[tuple[str, Value | None], ...]


def rows() -> Iterator[Row]:
    """Each slip is made at each of the questions in turn, and a wrong answer is each of the likeliest in turn."""
    every = candidates(library.games())
    usual = [each for each in every if each.ruleset.players == each.ruleset.game.player_counts[0]]

    @cache
    def asked(said: Said) -> Question | None:
        return next_question(every, dict(said))

    def finish(player: Candidate, said: Said = ()) -> Said:
        while question := asked(said):
            said += ((question.term.name, player.answers.get(question.term.name)),)
        return said

    def place(player: Candidate, said: Said = ()) -> int:
        ranked = nearest(every, dict(finish(player, said)))
        return [each.ruleset.name for each in ranked].index(player.ruleset.name) + 1

    unknown, wrong = [], []
    for player in usual:
        truth = finish(player)
        for at in range(MAX_QUESTIONS):
            before, (name, right), question = truth[:at], truth[at], asked(truth[:at])
            assert question
            unknown.append(place(player, (*before, (name, None))))
            wrong += [place(player, (*before, (name, each))) for each in question.options[:MAX_SHOWN] if each != right]
    trials = {
        "every answer right": ([*map(place, every)], 1),
        "one unknown": (unknown, 0.95),
        "one wrong": (wrong, 0.85),
    }
    for work, (places, target) in trials.items():
        first, three = (sum(each <= limit for each in places) / len(places) for limit in (1, 3))
        measured = f"Among the first three in {three:.1%} of {len(places):,} trials"
        yield Row(
            f"The questionnaire, with {work}", measured, f"First in {first:.1%}", f"{target:.0%}", three >= target
        )

"""Which rule to ask a person about next, so as to find the documented games nearest to their own.

Each game is as likely as `exp(-distance)`, and the next question is that with most expected information gain.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import exp, log2

from domino_history.rules.game import revised
from domino_history.rules.nearness import COUNTS, Answers, Candidate, cost, importance, known
from domino_history.rules.terms import Term, Value
from domino_history.rules.vocabulary import VOCABULARY

MAX_QUESTIONS = 8
#: A rule that only some games need is asked about once it is this likely to arise.
_ARISES = 0.8
#: However many wrong answers a question has, together they are at most as likely as this many.
_WRONG_ANSWERS = 3
#: A person's game is seldom one of ours, so a rule is worth asking about also for how much it varies among all games.
_HOUSE_RULES = 0.1

Chances = list[tuple[Candidate, float]]


@dataclass(frozen=True)
class Question:
    term: Term
    likely: tuple[Value, ...]
    """Every answer that some game gives, the likeliest first."""

    @property
    def options(self) -> list[Value]:
        """Those, and then the values of the vocabulary that no game has and that need no number."""
        plain = (Value(form) for form in self.term.forms if "{" not in form.pattern)
        return list(dict.fromkeys([*self.likely, *plain]))

    @property
    def examples(self) -> list[Value]:
        """One of each kind of answer in which a person may put their own number in place of the last."""
        forms = () if self.term.name in COUNTS else self.term.forms
        unseen = (Value(form, (form.low,)) for form in forms if "{0}" in form.pattern and "{1}" not in form.pattern)
        numbered = (each for each in (*self.likely, *unseen) if len(each.numbers) > 2 * len(each.pieces))
        kinds = {(each.form, each.numbers[:-1]): each for each in numbered if "{series}" not in each.form.pattern}
        return list(kinds.values())


def next_question(among: Sequence[Candidate], answers: Answers) -> Question | None:
    """None once enough has been asked."""
    if len(answers) >= MAX_QUESTIONS:
        return None
    chances, at_first = _chances(among, answers), _chances(among, {})

    def worth(term: Term) -> float:
        gain = information_gain(term, chances) + _HOUSE_RULES * information_gain(term, at_first)
        return round(gain * importance(term.name), 9)

    terms = sorted((term for term in VOCABULARY.values() if term.name not in answers), key=worth, reverse=True)
    questions = (Question(term, _likely(term, chances)) for term in terms)
    return next((question for question in questions if _is_open(question, chances, answers)), None)


def information_gain(term: Term, chances: Chances) -> float:
    """The mutual information, in bits, between the game and an answer that may be wrong."""
    groups: dict[tuple[Value | None, bool], float] = defaultdict(float)
    for candidate, chance in chances:
        groups[candidate.answers.get(term.name), candidate.is_guess(term.name)] += chance
    options = tuple(dict.fromkeys(value for value, _ in groups if value))
    rows = [(chance, _likelihoods(options, *group)) for group, chance in groups.items()]
    overall = (sum(chance * row[at] for chance, row in rows) for at in range(len(options)))
    return _entropy(overall) - sum(chance * _entropy(row) for chance, row in rows)


@lru_cache(maxsize=4096)  # every question weighs the same rules again
def _likelihoods(options: tuple[Value, ...], value: Value | None, is_guess: bool) -> list[float]:
    """The chance of each answer from the players of a game that has this value."""
    share = min(1, _WRONG_ANSWERS / len(options)) if options else 0
    return _shares(1 if said == value else share * exp(-cost(said, value, is_guess)) for said in options)


def _chances(among: Sequence[Candidate], answers: Answers) -> Chances:
    """A game's chance is shared among its numbers of players."""
    odds = (exp(-each.distance(answers)) / len(each.ruleset.game.player_counts) for each in among)
    return list(zip(among, _shares(odds), strict=True))


def _likely(term: Term, chances: Chances) -> tuple[Value, ...]:
    totals: dict[Value, float] = defaultdict(float)
    for candidate, chance in chances:
        if value := candidate.answers.get(term.name):
            totals[value] += chance
    return tuple(sorted(totals, key=lambda value: -round(totals[value], 12)))


def _is_open(question: Question, chances: Chances, answers: Answers) -> bool:
    """Whether the answers so far leave a choice: two players are not asked about teams, for instance."""
    term, said = question.term, known(answers)
    if sum(chance for each, chance in chances if term.applies({**each.ruleset.values, **said})) < _ARISES:
        return False
    likeliest = max(chances, key=lambda pair: pair[1])[0].ruleset
    theirs = likeliest.game.unchecked(said["players"].number) if "players" in said else likeliest
    trials = (revised(theirs, {**said, term.name: value}) for value in question.likely)
    return sum(term.name not in dict(trial.contradictions()) for trial in trials) > 1


def _shares(amounts: Iterable[float]) -> list[float]:
    parts = list(amounts)
    total = sum(parts)
    return [part / total for part in parts]


def _entropy(shares: Iterable[float]) -> float:
    return -sum(share * log2(share) for share in shares)

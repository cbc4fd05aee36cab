"""A seat's choices, each judged by what it knew at the time."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from domino_history.analysis.figures import Figure
from domino_history.analysis.review.choices import Choice
from domino_history.analysis.review.contest import Contest
from domino_history.analysis.review.deductions import Holding, holdings
from domino_history.analysis.review.playouts import MARGIN
from domino_history.analysis.review.reasons import Reason, Reasoner, in_words
from domino_history.bots.interface import prepare
from domino_history.engine import MOVES, Hand, Move, Piece
from domino_history.engine.kernel.moves import canonical_move
from domino_history.records.resolving import write_move

EFFORT = 300_000
"""How many moves the rollouts make for one choice."""
FALSE_ALARMS = 0.05
"""At most this share of faultless hands would be told of a mistake: Bonferroni's bound, over the hand's choices."""

_NOTHING = Figure(0.0, 0.0, 0.0)


class Verdict(NamedTuple):
    """On one choice. Points are the side's lead in the hand over the mean of the other sides."""

    hand: int
    step: int
    """The number of the move in its hand, from 1."""
    played: str
    best: str
    cost: Figure
    """How many points worse the move played is than the best, with a 95% interval."""
    reason: str
    grade: Literal["best", "close", "slight", "mistake"]
    """It is `close` wherever chance could explain the difference, among all the choices of the hand."""
    expected: float
    """The points to be expected from the whole hand after the move played."""
    compared: tuple[Move, Move]
    """The best move and the move played; or, if that was the best, it and the next best."""
    grounds: Reason
    """The reason's facts."""
    holdings: tuple[Holding, ...]
    position: Hand
    """Just before the move."""
    pieces: tuple[Piece, ...]
    """The seat's own, then."""

    @property
    def is_mistake(self) -> bool:
        return self.grade == "mistake"

    def as_json(self) -> dict[str, Any]:
        told = {name: getattr(self, name) for name in ("hand", "step", "played", "best", "cost", "reason")}
        return told | {"cost": self.cost._asdict(), "grade": self.grade, "expected": self.expected}


def mistakes(moves: Iterable[Verdict]) -> list[Verdict]:
    """The costliest first."""
    return sorted((each for each in moves if each.is_mistake), key=lambda each: -each.cost.mean)


def judge(
    choice: Choice, among: int, names: Sequence[str], seed: int, effort: int, use_compiler: bool = False
) -> Generator[float, None, Verdict]:
    """The verdict on one move `among` so many. It pauses often, and yields the share of the work that is done."""
    position, view, move = choice
    # When each of its pieces was drawn does not matter, and a record may not say, so it must not change the samples.
    events = tuple(event if event.kind == "discarded" else event.seen_from(0) for event in view.events)
    rules, bot = prepare(replace(view, events=events), seed)
    played, contest = canonical_move(rules, bot.visible, move.code), Contest(rules, bot, effort, use_compiler)
    ranked, tally = yield from contest.choose(len(view.legal_moves))
    rival = ranked[1] if ranked[0] == played else ranked[0]
    duel = yield from contest.measure([rival, played])
    expected = duel.means(MARGIN)[1]
    # The move played stands unless both sets of deals prefer the same other one.
    is_bettered = ranked[0] == rival and duel.gain.mean > 0
    if not is_bettered:
        duel = duel.reversed()
    others, is_clear = holdings(rules, view, bot, tally), duel.gain.mean > 0 and duel.chance * among < FALSE_ALARMS
    grounds = Reason("close" if any(duel.batches) else "same", {})
    if is_clear:
        grounds = Reasoner(rules, view, bot, duel, others).reason()
    compared = (MOVES[rival], move) if is_bettered else (move, MOVES[rival])
    rivals = compared if position.line else ()  # a first piece is laid at no end
    better, worse = (in_words(each, write_move(position, each), rivals) for each in compared)
    return Verdict(
        hand=view.hand_number,
        step=len(position.moves) + 1,
        played=write_move(position, move),
        best=write_move(position, compared[0]),
        cost=duel.gain if is_bettered else _NOTHING,
        reason=grounds.tell(better, worse, others, names),
        grade="close" if not is_clear else "best" if not is_bettered else "slight" if duel.is_slight else "mistake",
        expected=expected,
        compared=compared,
        grounds=grounds,
        holdings=others,
        position=position,
        pieces=view.pieces,
    )


def verdicts(
    choices: Sequence[Choice],
    names: Sequence[str],
    seed: int = 0,
    effort: int = EFFORT,
    use_compiler: bool = False,
) -> Iterator[Verdict | float]:
    """The verdict on each of a hand's choices in turn and, often between them, the share of the work that is done."""
    for done, choice in enumerate(choices):
        work = judge(choice, len(choices), names, seed, effort, use_compiler)
        try:
            while True:
                yield (done + min(next(work), 1)) / len(choices)
        except StopIteration as end:
            yield end.value

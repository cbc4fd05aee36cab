"""The solver's answers: the best moves, what each other move leads to, and a played hand's turning points."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from domino_history.analysis.solver.search import POINT, UNBOUNDED
from domino_history.analysis.solver.searcher import OutOfNodes, Searcher, is_worth_compiling
from domino_history.engine import Hand, Move
from domino_history.engine.events import seat_names
from domino_history.engine.kernel.packing import side_of_two
from domino_history.errors import DominoError, UnknownStock, UsageError
from domino_history.jit.compiler import can_compile
from domino_history.records.resolving import write_move
from domino_history.rules import Ruleset
from domino_history.text import say, template

#: A node is a move made in the search.
BUDGET = 200_000_000
TURNING_POINTS_BUDGET = 4_000_000

# A search is first tried for this many nodes in plain Python, which saves loading the compiler for a small one.
_SMALL = 30_000


class Unsolvable(DominoError):
    """A hand that has no open-handed value: it is over, or has more than two sides."""


class OverBudget(DominoError):
    """The search made as many moves as it was allowed, and stopped."""


class Result(NamedTuple):
    """How a hand ends with best play, for one side. More is better, and winning breaks a tie."""

    value: int
    """Its points for the whole hand, less the other side's; the reverse, where the lowest total wins."""
    won: int
    """1 if it alone wins the hand, -1 if the other side does, and otherwise 0."""

    def __neg__(self) -> "Result":
        return Result(-self.value, -self.won)

    def tell(self, ruleset: Ruleset, seat: int, names: Sequence[str] = ()) -> str:
        """In words, where this is the result for that seat's side: `a win by 7 points for seat 1`."""

        def side(sign: int) -> str:
            first = side_of_two(seat - 1 if sign > 0 else seat) + 1
            seats = range(first, ruleset.players + 1, 2)
            return say("analysis.solver.side", seats=seats, names=names[first - 1 :: 2]) if sign else ""

        margin = say("analysis.solver.margin", count=abs(self.value), counters=ruleset.in_counters)
        if self.value * self.won > 0:
            return say("analysis.solver.win", margin=margin, winner=side(self.won), lowest=ruleset.lowest_wins)
        lead = self.value and say(
            "analysis.solver.lead", margin=margin, ahead=side(self.value), lowest=ruleset.lowest_wins
        )
        return say("analysis.solver.other-result", winner=side(self.won), lead=lead)


@dataclass(frozen=True)
class Solution:
    ruleset: Ruleset
    seat: int
    """Whose turn it is."""
    result: Result
    best: tuple[Move, ...]
    written: tuple[str, ...]
    """The best moves, as a record writes them."""
    nodes: int
    players: tuple[str, ...] = ()
    """Their names, if the record gives them."""

    @property
    def value(self) -> int:
        """How many points better the side to move does than the other, counting those already scored in the hand."""
        return self.result.value

    def as_json(self) -> dict[str, Any]:
        outcome = ("loss", "tie", "win")[self.result.won + 1]
        best = list(self.written)
        return {"value": self.value, "best": best, "seat": self.seat, "outcome": outcome, "nodes": self.nodes}

    def __str__(self) -> str:
        best, result = template("common.or").join(self.written), self.result.tell(self.ruleset, self.seat, self.players)
        return say(
            "analysis.solver.solution",
            who=(self.players or seat_names(self.ruleset))[self.seat - 1],
            best=best,
            result=result,
        )


class TurningPoint(NamedTuple):
    """A move that was not among the best."""

    before: Solution
    after: Result
    """What was left, for the side that made it."""

    def __str__(self) -> str:
        solution = self.before
        before, after = (
            result.tell(solution.ruleset, solution.seat, solution.players) for result in (solution.result, self.after)
        )
        best = template("common.or").join(solution.written)
        return say("analysis.solver.turning-point", best=best, before=before, after=after)


class TurningPoints(NamedTuple):
    points: dict[int, TurningPoint]
    """By the number of the move, from 1."""
    unsolved: int
    """Nothing is known of this many moves, at the start of the hand."""


def solve(hand: Hand, budget: int = BUDGET) -> Solution:
    """The result of best play from where the hand stands, and every move that keeps it."""
    _check(hand, budget)
    if hand.over:
        raise Unsolvable(say("analysis.error.over"))
    for searchers in _searchers(hand, budget):
        with suppress(OutOfNodes):
            return _solve(hand, searchers)
    raise OverBudget(say("analysis.error.over-budget", budget=budget))


def appraise(hand: Hand, budget: int = BUDGET) -> dict[Move, Result]:
    """What each legal move leads to for the side that makes it, the best first. Each has the whole budget."""
    _check(hand, budget)
    results = {}
    for move in hand.legal_moves:
        after = _after(hand, move)
        results[move] = _for_mover(hand, after, _ended(after) if after.over else solve(after, budget).result)
    return dict(sorted(results.items(), key=lambda item: -item[1]))


def turning_points(hand: Hand, budget: int = TURNING_POINTS_BUDGET) -> TurningPoints:
    """Each move that changed the open-handed result. It works back from the end for as long as the budget lasts."""
    _check(hand, budget)
    solved: dict[int, Solution] = {}
    step = len(hand.moves) - hand.over
    with suppress(UnknownStock):
        for searchers in _searchers(hand, budget):
            with suppress(OutOfNodes):
                while step >= 0:
                    solved[step] = _solve(hand.at(step), searchers)
                    step -= 1
                break
    points = {}
    for number in range(step + 2, len(hand.moves) + 1):
        before = solved[number - 1]
        result = solved[number].result if number in solved else _ended(hand)
        after = _for_mover(hand.at(number - 1), hand.at(number), result)
        if after != before.result:
            points[number] = TurningPoint(before, after)
    return TurningPoints(points, min(step + 1, len(hand.moves)))


def _check(hand: Hand, budget: int) -> None:
    if not isinstance(budget, int) or budget < 1:
        raise UsageError(say("analysis.error.budget", value=repr(budget)))
    if hand.is_partial:
        raise Unsolvable(say("errors.partial.unseen"))
    if hand.ruleset.sides != 2:
        raise Unsolvable(say("analysis.error.sides", sides=hand.ruleset.sides))


def _searchers(hand: Hand, budget: int) -> Iterator[Sequence[Searcher]]:
    """A small search, then a full one. For a draw from an unknown stock, one assumes the worst and one the best."""
    may_draw_unknown = not hand.stock_is_known and hand.state.next_in_stock < hand.rule_codes.drawable
    assumed = (-UNBOUNDED, UNBOUNDED) if may_draw_unknown else (0,)
    for nodes in (_SMALL, budget) if budget > _SMALL and not is_worth_compiling() else (budget,):
        fast = (nodes > _SMALL or is_worth_compiling()) and can_compile()
        searchers = [Searcher(hand, nodes // len(assumed), use_compiler=fast, unknown_draw=each) for each in assumed]
        with searchers[0]:
            yield searchers


def _solve(hand: Hand, searchers: Sequence[Searcher]) -> Solution:
    answers = {searcher.best(hand.state) for searcher in searchers}
    if len(answers) > 1:
        raise UnknownStock(say("analysis.error.stock"))
    utility, codes = answers.pop()
    value, won = divmod(utility + 1, POINT)
    result = -Result(value, won - 1) if side_of_two(hand.state.turn) else Result(value, won - 1)
    best = tuple(map(Move, codes))
    written = tuple(write_move(hand, move) for move in best)
    nodes = sum(searcher.nodes for searcher in searchers)
    return Solution(hand.ruleset, hand.turn, result, best, written, nodes, hand.players)


def _after(hand: Hand, move: Move) -> Hand:
    after = hand.at(len(hand.moves))
    after.play(move)
    return after


def _ended(hand: Hand) -> Result:
    """The result of a finished hand, for the side whose turn it last was."""
    outcome, ours, theirs = hand.outcome, hand.turn, hand.turn % hand.ruleset.players + 1
    won = (ours in outcome.winners) - (theirs in outcome.winners)
    return Result((outcome.scores[ours - 1] - outcome.scores[theirs - 1]) * hand.rule_codes.sign, won)


def _for_mover(before: Hand, after: Hand, result: Result) -> Result:
    """A result for the side whose turn it is after a move, as the side that made the move sees it."""
    return result if side_of_two(before.state.turn) == side_of_two(after.state.turn) else -result

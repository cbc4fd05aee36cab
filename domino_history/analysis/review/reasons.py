"""Why one move is better than another.

Each candidate is a fact about the position, and comes with the points that it accounts for in the rollouts. So a
pass on fours is the reason only where that seat is then stuck more often, and the gain goes with its being so.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from domino_history.analysis.review.contest import Duel
from domino_history.analysis.review.deductions import Holding, shown_lacking, suit_names
from domino_history.analysis.review.playouts import BLOCKS, NEXT_PLAY, REPLY, STRANDED, STRANDED_WORTH, STUCK, WON
from domino_history.bots.heuristics import aim, has_trains, preview_play
from domino_history.bots.state import BotState
from domino_history.bots.trains import find_chain
from domino_history.engine import DRAW, MOVES, Move, Piece, View
from domino_history.engine.kernel.ends import ends_score, suits_at
from domino_history.engine.kernel.holding import is_wild
from domino_history.engine.kernel.packing import halves_of, has_bit, same_side
from domino_history.engine.kernel.state import RuleCodes, State
from domino_history.text import say

LEAST_SHARE = 0.3  # of the gain, for a fact to be the reason. One that cannot be weighed is given just this much


class Reason(NamedTuple):
    kind: str
    """Its key in the catalogue."""
    facts: dict[str, Any]

    def tell(self, better: str, worse: str, holdings: Sequence[Holding], names: Sequence[str]) -> str:
        """The moves are `in_words`."""
        words = dict(self.facts, better=better, worse=worse)
        if suits := self.facts.get("suits"):
            words["suits"] = suit_names(suits)
        if seat := self.facts.get("seat"):
            words["who"] = [names[seat - 1]]
        if seat and suits:
            words["shown"] = shown_lacking(next(each for each in holdings if each.seat == seat), suits, names[seat - 1])
        return say(f"review.reason.{self.kind}", **words)


def in_words(move: Move, written: str, rivals: Sequence[Move]) -> str:
    """A move as part of a sentence. A play names its end if one of the `rivals` lays the same piece at another."""
    near = halves_of(move.code)[0]
    if any(other.is_play and other.piece == move.piece and halves_of(other.code)[0] != near for other in rivals):
        return say("review.at-end", written=written, number=near)
    return say("review.move", piece=move.piece, discard=move.is_discard, draw=move == DRAW, written=written)


class _After(NamedTuple):
    """What a move is certain to do."""

    move: Move
    points: int
    wanted: set[int]
    """The suits that then go on an open end."""
    kept: list[Piece]


Weighed = Iterator[tuple[float, Reason]]


class Reasoner:
    """For a duel that the first move has won."""

    def __init__(self, rules: RuleCodes, view: View, bot: BotState, duel: Duel, holdings: Sequence[Holding]) -> None:
        self.rules, self.view, self.bot, self.duel, self.holdings = rules, view, bot, duel, holdings
        self.better, self.worse = (self._after(MOVES[code]) for code in duel.tally.moves[:2])
        self.least = LEAST_SHARE * duel.gain.mean

    def reason(self) -> Reason:
        """The fact that accounts for most. Failing any, what the rollouts found."""
        if self.better.move == DRAW and self.worse.move.is_play:  # the turn goes on, so the ends are not yet left
            return self._outcome() if self.rules.drawn_piece_waits else Reason("fishes", {})
        line = self._trains() if has_trains(self.rules, self.bot.visible) else self._ends()
        line = iter(()) if self.worse.move == DRAW else line
        facts = [each for each in (*self._points(), *line, *self._pieces()) if each[0] >= self.least]
        return max(facts, key=lambda each: each[0])[1] if facts else self._outcome()

    def _after(self, move: Move) -> _After:
        rules, view, line, points = self.rules, self.view, self.bot.visible, 0
        if move.is_play:
            preview_play(rules, self.bot.visible, line := State(), move.code)
            points, total = ends_score(rules, line) if rules.play_scoring else 0, view.totals[view.seat - 1]
            if (points < rules.first_score and total <= 0) or (rules.exact and total + points > rules.target):
                points = 0
        suits, kept = suits_at(line, line.open_ends), list(view.pieces)
        if move.piece:
            kept.remove(move.piece)
        return _After(move, points, {suit for suit in view.ruleset.numbers if has_bit(suits, suit)}, kept)

    def _weight(self, measure: int, trend: int) -> float:
        """What a measure accounts for, if it moves the way that a reason says."""
        return self.duel.explained_by(measure) if self.duel.trend(measure) == trend else 0.0

    def _points(self) -> Weighed:
        rules, duel, more, fewer = self.rules, self.duel, self.better.points, self.worse.points
        if more > fewer:
            yield (more - fewer) * rules.sign, Reason("scores", {"more": more, "fewer": fewer})
        if duel.trend(REPLY) < 0:
            low, high = duel.means(REPLY)
            yield (high - low) * rules.sign / duel.rivals, Reason("reply", {"low": low, "high": high})
        if duel.trend(NEXT_PLAY) > 0:
            high, low = duel.means(NEXT_PLAY)
            yield (high - low) * rules.sign, Reason("sets-up", {"low": low, "high": high})

    def _ends(self) -> Weighed:
        """What the ends are left wanting. A seat's pass is the plainest reason, so it goes before a count."""
        rules, seat, better, worse = self.rules, self.view.seat, self.better, self.worse
        unseen = [Piece.from_code(code) for code in self.bot.sample[: self.bot.hidden_count]]
        few, many = (sum(self._fits(piece, after) for piece in unseen) for after in (better, worse))
        for holding in self.holdings:
            is_partner = same_side(rules, holding.seat, seat)
            weight = self._weight(STUCK + holding.seat - 1, -1 if is_partner else 1)
            hard, easy = (worse, better) if is_partner else (better, worse)
            lacked, is_shut = hard.wanted & holding.shown.keys(), hard.wanted <= holding.shown.keys()
            is_shut = is_shut and not easy.wanted <= holding.shown.keys()
            if suits := sorted(lacked if is_shut else lacked - easy.wanted):
                facts = {"seat": holding.seat, "suits": suits, "only": is_shut, "by_sum": bool(rules.match_sum)}
                yield 2 * weight, Reason("partner" if is_partner else "shuts-out", facts)
            if few < many and not is_partner:
                yield weight, Reason("scarce", {"few": few, "many": many})
        weight = self._weight(STUCK + seat - 1, -1)
        more, fewer = (sum(self._fits(piece, after) for piece in after.kept) for after in (better, worse))
        if more > fewer:
            yield weight, Reason("follows", {"more": more, "fewer": fewer})

    def _fits(self, piece: Piece, after: _After) -> bool:
        return bool(after.wanted.intersection(piece)) or is_wild(self.rules, *piece)

    def _trains(self) -> Weighed:
        view, chain = self.view, self.bot.chain
        better, worse = (
            after.move.is_play and view.ends[after.move.end].train == view.seat for after in (self.better, self.worse)
        )
        if better and not worse and view.seat in view.marked:
            yield self.least, Reason("unmarks", {})
        find_chain(self.rules, self.bot.visible, chain)
        run = [piece for piece in dict.fromkeys(view.pieces) if has_bit(chain.pieces[piece.high], piece.low)]
        if self.worse.move.piece in run and not worse and (better or self.better.move.piece not in run):
            yield max(self.least, self._weight(STUCK + view.seat - 1, -1)), Reason("run", {"pieces": run})

    def _pieces(self) -> Weighed:
        """What is shed and what is kept."""
        rules, better, worse = self.rules, self.better.move, self.worse.move
        shed, spared = better.piece, worse.piece
        if shed and not spared and better.is_play:
            yield self.least, Reason("draws" if worse == DRAW else "declines", {})
        if spared and spared != shed:
            weight = self._weight(STUCK + self.view.seat - 1, -1)
            left, kept = ({suit for piece in after.kept for suit in piece} for after in (self.worse, self.better))
            if is_wild(rules, *spared) and not (shed and is_wild(rules, *shed)):
                yield max(weight, self.least), Reason("wild", {"piece": spared})
            elif suits := sorted(kept - left):
                yield weight, Reason("last", {"suits": suits})
        if not (shed and spared) or shed == spared or aim(rules) < 0:
            return
        worth, other = rules.worth[shed.code], rules.worth[spared.code]
        if better.is_discard:
            if worth < other:
                yield max(self.least, other - worth), Reason("discard", {"more": other, "fewer": worth})
            return
        facts = {"piece": shed, "share": self.duel.means(STRANDED)[1]}
        if shed.is_double and not spared.is_double:
            yield max(self._weight(STRANDED, -1), self._weight(STRANDED_WORTH, -1)), Reason("double", facts)
        elif worth > other:  # being left with either piece loses the hand, so only the difference is due to weight
            weight = self._weight(STRANDED_WORTH, -1) * (worth - other) / worth
            yield weight, Reason("heavy", facts | {"more": worth, "fewer": other})

    def _outcome(self) -> Reason:
        """What happened differently in the rollouts, in figures that differ as they are written."""
        duel, trend = self.duel, self.duel.trend(BLOCKS)
        found: list[tuple[float, int, str, dict[str, Any]]] = []
        if trend:
            found.append((duel.explained_by(BLOCKS), BLOCKS, "block", {"suits_us": trend > 0}))
        for seat in range(1, self.rules.players + 1):
            is_ours, measure = same_side(self.rules, seat, self.view.seat), STUCK + seat - 1
            found.append(
                (self._weight(measure, -1 if is_ours else 1), measure, "stuck", {"seat": seat, "ours": is_ours})
            )
        found.append((self.least * (duel.trend(WON) > 0), WON, "wins", {}))
        for weight, measure, kind, facts in sorted(found, key=lambda each: -each[0]):
            one, other = duel.means(measure)
            if weight >= self.least and abs(one - other) >= (0.1 if measure >= STUCK else 0.01):
                return Reason(kind, facts | {"one": one, "other": other})
        return Reason("overall", {})

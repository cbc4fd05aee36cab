"""Whatever a review says of a position is checked here against the whole deal, by playing the moves."""

import random
from collections import defaultdict
from functools import cache
from itertools import takewhile

import pytest

import domino_history as dh
from domino_history.analysis.review.choices import real_choices
from domino_history.analysis.review.verdicts import Verdict, verdicts
from domino_history.engine.events import ENDING_KINDS
from domino_history.engine.kernel.holding import is_wild
from domino_history.text import entries

KINDS = [key.removeprefix("reason.") for key in entries("review") if key.startswith("reason.")]
NAMES = ["Ann", "Bo", "Cy", "Di"]
SUITS = entries("review")["suits"].split()


#: Where to look for the reasons that one hand of each game may not give.
RARE = {
    "wild": dh.ruleset("1911-matador"),
    "run": dh.ruleset("modern-mexican-train", 2),
    "unmarks": dh.ruleset("modern-mexican-train", 2),
    "declines": dh.ruleset("1914-block", what_if={"extra-turn": "after-double"}),
}


@cache
def judged():
    """Each verdict on a random hand of each game, by the kind of its reason."""
    by_kind = defaultdict(list)

    def add(ruleset, seed):
        hand, rng = dh.Hand(ruleset, seed=seed), random.Random(seed)
        while not hand.over:
            hand.play(rng.choice(hand.legal_moves))
        for seat in (1, 2):
            for found in verdicts(real_choices(hand, seat)[0], NAMES, effort=40_000, use_compiler=True):
                if isinstance(found, Verdict):
                    by_kind[found.grounds.kind].append(found)

    for seed, ruleset in enumerate(dh.rulesets()):
        add(ruleset, seed)
    for kind, ruleset in RARE.items():
        for seed in takewhile(lambda _, kind=kind: not by_kind[kind], range(40)):
            add(ruleset, seed)
    return by_kind


class After:
    """One of the two moves that a reason compares, made in the real deal."""

    def __init__(self, position, move):
        self.seat, self.move, self.piece = position.turn, move, move.piece
        self.hand = position.at(len(position.moves))
        self.hand.play(move)
        self.kept = self.hand.holding(self.seat)

    @property
    def points(self):
        events = [event for event in self.hand.events if event.step == len(self.hand.moves)]
        in_play = events[: next((at for at, event in enumerate(events) if event.kind in ENDING_KINDS), None)]
        return sum(event.gain for event in in_play if event.rule in ("play-scoring", "match"))

    @property
    def wanted(self):
        state = self.hand.state
        suits = {state.wants[end] for end in range(state.num_ends) if state.open_ends >> end & 1}
        return suits.intersection(self.hand.ruleset.numbers)

    def fitting(self, pieces):
        return sum(bool(self.wanted & set(piece)) or is_wild(self.hand.rule_codes, *piece) for piece in pieces)


def was_stuck_on(position, seat, suit, kind=None):
    return any(
        position.at(event.step - 1).state.wants[end.end] == suit
        for event in position.events
        if event.seat == seat and event.kind in ((kind,) if kind else ("passed", "drew", "discarded"))
        for end in position.at(event.step - 1).ends
        if end.is_open
    )


def lacked(position, facts, hard, easy):
    suits, seat = set(facts["suits"]), facts["seat"]
    assert all(was_stuck_on(position, seat, suit) for suit in suits)
    assert not any(suits & set(piece) for piece in position.holding(seat))
    assert (suits == hard.wanted != easy.wanted) if facts["only"] else suits <= hard.wanted - easy.wanted
    return (seat - position.turn) % position.ruleset.sides == 0


def unseen(position):
    pieces = list(map(dh.Piece._make, position.ruleset.pieces))
    seat = position.turn
    for piece in (*position.holding(seat), *position.discards(seat), *(laid.piece for laid in position.line)):
        pieces.remove(piece)
    return pieces


def is_run(pieces, number):
    return not pieces or any(
        is_run([other for other in pieces if other != piece], piece.pips - number)
        for piece in pieces
        if number in piece
    )


def is_true(kind, facts, position, better, worse):
    seat, rules = position.turn, position.rule_codes
    counts = (facts.get("more"), facts.get("fewer"))
    match kind:
        case "scores":
            return counts == (better.points, worse.points) and better.points > worse.points
        case "shuts-out":
            return not lacked(position, facts, better, worse)
        case "partner":
            return lacked(position, facts, worse, better)
        case "scarce":
            return facts["few"] == better.fitting(unseen(position)) < worse.fitting(unseen(position)) == facts["many"]
        case "follows":
            return facts["more"] == better.fitting(better.kept) > worse.fitting(worse.kept) == facts["fewer"]
        case "last":
            held = [{suit for piece in after.kept for suit in piece} for after in (better, worse)]
            return set(facts["suits"]) == held[0] - held[1] != set()
        case "wild":
            return is_wild(rules, *worse.piece) and worse.piece in better.kept
        case "double":
            return better.move.is_play and better.piece.is_double and better.piece in worse.kept and facts["share"] > 0
        case "heavy":
            worths = (rules.worth[better.piece.code], rules.worth[worse.piece.code])
            return counts == worths and worths[0] > worths[1] and facts["piece"] == better.piece in worse.kept
        case "discard":
            worths = (rules.worth[worse.piece.code], rules.worth[better.piece.code])
            return better.move.is_discard and counts == worths and worths[0] > worths[1]
        case "draws" | "declines":
            return better.move.is_play and worse.move == (dh.DRAW if kind == "draws" else dh.PASS)
        case "fishes":
            return better.move == dh.DRAW and (better.hand.over or not better.hand.objection(worse.move))
        case "unmarks":
            return seat in worse.hand.marked and (seat not in better.hand.marked or not better.kept)
        case "run":
            own = [end.number for end in position.ends if end.train == seat]
            is_held = set(facts["pieces"]) <= set(position.holding(seat))
            return is_held and worse.piece in facts["pieces"] and any(is_run(facts["pieces"], end) for end in own)
        case "reply" | "sets-up":
            return rules.play_scoring and 0 <= facts["low"] < facts["high"]
        case "block":
            return (facts["one"] > facts["other"]) == facts["suits_us"]
        case "stuck":
            is_ours = (facts["seat"] - seat) % rules.sides == 0
            return facts["ours"] == is_ours == (facts["one"] < facts["other"])
        case "wins":
            return 1 >= facts["one"] > facts["other"] >= 0
    return kind in ("same", "close", "overall") and not facts


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_reason_is_given_and_is_true(kind):
    assert judged()[kind]
    for verdict in judged()[kind]:
        position, (better, worse) = verdict.position, verdict.compared
        assert better != worse
        assert is_true(kind, verdict.grounds.facts, position, After(position, better), After(position, worse)), verdict
        assert (verdict.grade == "close") == (kind in ("same", "close"))
        assert position.read_move(verdict.best) == better


def test_points_that_make_up_most_of_a_cost_are_never_passed_over():
    checked = 0
    for kind, found in judged().items():
        for verdict in found:
            if verdict.is_mistake and verdict.position.rule_codes.play_scoring:
                better, worse = (After(verdict.position, move).points for move in verdict.compared)
                if better - worse >= 0.8 * verdict.cost.mean:
                    checked += 1
                    assert kind in ("scores", "reply", "sets-up"), verdict.reason
    assert checked > 3


def test_a_pass_that_is_named_was_made():
    for verdict in (*judged()["shuts-out"], *judged()["partner"]):
        seat, suits = verdict.grounds.facts["seat"], verdict.grounds.facts["suits"]
        assert verdict.reason.startswith(f"{NAMES[seat - 1]} had ")
        assert all(SUITS[suit] in verdict.reason for suit in suits)
        if " had passed on " in verdict.reason and " for want of " not in verdict.reason:
            assert all(was_stuck_on(verdict.position, seat, suit, "passed") for suit in suits)


def test_what_is_called_certain_is_so_and_the_chances_are_fair():
    forecasts, certain = defaultdict(list), 0
    for verdict in (each for found in judged().values() for each in found):
        for holding in verdict.holdings:
            held = verdict.position.holding(holding.seat)
            assert len(held) == holding.size
            assert set(held) <= set(holding.pieces)
            told = [(chance, piece in held) for piece, chance in holding.pieces.items()]
            told += [(chance, any(suit in piece for piece in held)) for suit, chance in holding.suits.items()]
            assert all(chance == is_held for chance, is_held in told if chance in (0, 1))
            certain += sum(chance == 1 for chance in holding.pieces.values())
            for chance, is_held in told:
                forecasts[round(chance * 4)].append(is_held - chance)
    assert certain > 20
    assert all(abs(sum(errors) / len(errors)) < 0.06 for errors in forecasts.values())

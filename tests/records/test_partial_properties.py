"""Hide any part of any played hand: it still replays, and whatever is still stated is unchanged."""

import json
import random
from itertools import permutations

import pytest

from domino_history.analysis.review.choices import real_choices
from domino_history.engine import DRAW, UNSEEN, Hand, Match
from domino_history.engine.notation import write_pieces
from domino_history.engine.partial.evidence import Evidence
from domino_history.engine.partial.matching import Matching
from domino_history.engine.pieces import whole_set
from domino_history.errors import DominoError, IllegalMove, warnings_to
from domino_history.records.loading import load_record
from domino_history.records.replay import result
from domino_history.records.writing import as_record
from domino_history.rules import library


def played(ruleset, rng, hands):
    match = Match(ruleset, rng.randrange(1 << 30))
    for hand in match:
        while not hand.over:
            hand.play(rng.choice(hand.legal_moves))
        if len(match.hands) == hands:
            break
    return match


def hidden(match, rng):
    """Its record, less a random part of what an onlooker need not have seen."""
    record, share = as_record(match), rng.choice([0.1, 0.5, 1, 1])

    def some_of(pieces):
        if rng.random() < 0.3:
            return " ".join(map(str, pieces))
        return " ".join("?" if rng.random() < share else str(piece) for piece in pieces)

    for entry, hand in zip(record["hands"], match.hands, strict=True):
        entry["deal"] = ["unknown" if rng.random() < share / 2 else some_of(pieces) for pieces in hand.deal]
        before_play = sum(event.kind in ("took", "turned-up") for event in hand.events)
        stock = some_of(hand.stock).split()[: rng.choice([before_play, len(hand.stock)])]
        if before_play:  # everyone sees the piece that is turned up, or that ends the search for the lead
            stock[before_play - 1] = str(hand.stock[before_play - 1])
        entry["stock"] = " ".join(stock)
        moves = entry["moves"].split()
        for event in hand.events:
            if event.kind == "drew" and rng.random() > share:
                moves[event.step - 1] = f"draw({event.piece})"
            if event.kind == "discarded" and rng.random() < share:
                moves[event.step - 1] = "discard"
        entry["moves"] = " ".join(moves)
        if rng.random() < 0.5 and moves:
            entry["left"] = [some_of(hand.holding(seat)) if rng.random() < 0.7 else "unknown" for seat in hand.seats]
    return record


def agrees(stated, truth):
    if isinstance(stated, list) and len(stated) == len(truth):
        return all(map(agrees, stated, truth))
    return stated is None or stated == truth


def facts(events):
    return {(event.kind.replace("holds", "counts"), event.seat, event.amount, event.step) for event in events}


def opened(text):
    """It warns of just those hands whose seats it had to assume."""
    with warnings_to((faults := []).append):
        match = load_record(text)
    assert len(faults) == sum(hand.is_ambiguous for hand in match.hands)
    return match


def check(ruleset, rng, hands=0):
    match = played(ruleset, rng, hands or rng.choice([1, 1, 3]))
    record = hidden(match, rng)
    try:
        partial = opened(json.dumps(record))
        stated, truth = result(partial), result(match)
        for key in ("totals", "finished"):
            assert agrees(stated[key], truth[key]), key
        for hand, whole, told, true in zip(partial.hands, match.hands, stated["hands"], truth["hands"], strict=True):
            assert (
                told["ending"] == ("unfinished" if hand.is_ambiguous else true["ending"])
                or hand.may_be_blocked
                or ruleset.values["match"].word == "exactly-point"
            )
            for key in ("winners", "scores", "in_play", "pool"):
                assert agrees(told[key], true[key]), key
            if hand.is_ambiguous:  # its record is that of another match too, as the tests below show
                assert {event.kind for event in hand.events}.isdisjoint(("went-out", "blocked", "holds", "won"))
                continue
            assert agrees(list(hand.pips_counted), list(whole.pips_counted))
            assert hand.line == whole.line
            for seat in hand.seats:
                assert len(hand.holding(seat)) == len(whole.holding(seat))
                assert set(hand.holding(seat)) - {UNSEEN} <= set(whole.holding(seat)) <= set(hand.could_hold(seat))
            assert facts(event for event in hand.events if event.kind not in ("owed", "lapsed")) <= facts(
                whole.events
            ) | facts(event.seen_from(0) for event in whole.events)
        assert result(opened(partial.record())) == stated
    except (AssertionError, DominoError) as error:
        error.add_note(json.dumps(record))
        raise
    return partial


@pytest.mark.parametrize("name", library.names())
def test_any_part_of_any_game_may_be_hidden(name):
    rng, game = random.Random(name), library.game(name)
    for _ in range(4):
        assert not any(hand.is_ambiguous for hand in check(game.ruleset(rng.choice(game.player_counts)), rng).hands)


@pytest.mark.parametrize("seed", range(40))
def test_any_part_of_any_mixture_of_rules_may_be_hidden(any_rules, seed):
    rng = random.Random(seed)
    check(any_rules(rng), rng)


@pytest.mark.parametrize(
    "seed", [226, 377, 1094, 1180, 1214, 1371, 1375, 1756, 1899, 2028, 2184, 3335, 3456, 4080, 4618, 4794, 6057, 6945]
)
def test_rare_mixtures_may_be_hidden(any_rules, seed):
    """Twins sought for the lead, many unseen discards, and a lead, a turn or an end that hangs on an unknown score."""
    rng = random.Random(seed)
    check(any_rules(rng), rng)


@pytest.mark.parametrize("seed", [4438, 5198, 6185])
def test_every_outcome_of_an_earlier_hand_is_followed(any_rules, seed):
    rng = random.Random(seed)
    check(any_rules(rng), rng)


@pytest.mark.parametrize("seed", [216, 528, 1158, 1431])
def test_a_turn_that_hangs_on_an_unknown_total_is_followed(any_rules, seed):
    """The total may meet an exact target, or rise from below nought; the other course lacks a pass, or has no play."""
    rng = random.Random(seed)
    given = {"extra-turn": "turn-after-double-or-score", "first-score": rng.choice(["at least 3", "at least 10"])}
    check(any_rules(rng, **given, **{"play-scoring": rng.choice(["threes-and-fives", "fives"])}), rng, hands=3)


def after_a_score_pad(moves, **entry):
    """Nobody knows who has scored. 3-2 makes five, which is a score, and a second turn, only for one who has."""
    hands = [
        {"deal": ["unknown"] * 2, "leader": 1, "left": ["none", "unknown"]},
        {"deal": ["unknown"] * 2, "leader": 2, "moves": moves} | entry,
    ]
    rules = {"play-scoring": "fives", "first-score": "at least 10", "extra-turn": "turn-after-double-or-score"}
    rules |= {"next-leader": "next-seat", "opening": "any-piece", "leader": "lot"}
    ruleset = library.game("1914-block").ruleset(2, what_if=rules)
    return opened(json.dumps(as_record(played(ruleset, random.Random(0), 1)) | {"hands": hands})).hands[1]


@pytest.mark.parametrize(("seat", "deal"), [(1, ["3-6 ? ? ? ? ? ?", "unknown"]), (2, ["unknown", "3-6 ? ? ? ? ? ?"])])
def test_a_piece_that_was_seen_shows_whether_a_small_score_earned_a_turn(seat, deal):
    hand = after_a_score_pad("3-2 3-6", deal=deal)
    assert (hand.is_ambiguous, [laid.seat for laid in hand.line]) == (False, [2, seat])


def test_where_either_seat_may_have_moved_the_reader_is_told_and_nothing_is_scored():
    hand = after_a_score_pad("3-2 3-6")
    assert (hand.is_ambiguous, hand.outcome.winners, hand.in_play) == (True, None, (None, None))
    assert real_choices(hand, 2) == ([], [])
    assert not after_a_score_pad("3-1 3-6").is_ambiguous


@pytest.mark.parametrize(
    "name", [game.name for game in library.games() if "exactly" in str(game.ruleset()["match"].value)]
)
def test_a_whole_match_to_an_exact_total_may_be_hidden(name):
    rng = random.Random(name)
    for _ in range(3):
        check(library.game(name).ruleset(), rng, hands=100)


@pytest.mark.parametrize("shows_left", [False, True])
def test_a_match_may_be_won_in_mid_hand_on_a_total_that_is_not_known(shows_left):
    for seed in range(4):
        match = played(library.game("modern-fives-and-threes").ruleset(), random.Random(seed), hands=100)
        record, first, last = as_record(match), match.hands[0], match.hands[-1]
        left = [write_pieces(first.holding(seat)) for seat in first.seats]
        record["hands"][0] = {"deal": ["unknown"] * len(left), "leader": first.leader, "left": left}
        if shows_left:
            record["hands"][-1]["left"] = [write_pieces(last.holding(seat)) for seat in last.seats]
        partial = load_record(json.dumps(record))
        assert partial.hands[-1].moves == last.moves
        assert (match.finished, result(partial)["finished"]) == (True, None)


def test_a_piece_that_was_taken_does_not_stand_for_one_that_was_dealt():
    """Seat 0 was dealt one of pieces 0 and 1, which is all that it may be; took the other; and discarded a third."""
    dealt = Evidence(tuple(range(6)), [Matching.of_any_deal(6)], (0b11, 0b1100)).at_most(1, [0, 1], 0b11)
    assert not dealt.seen_in(0b11, [0, 1]).cases
    assert dealt.drawn(0, 4).discarded(0, None).seen_in(0b10011, [0, 1]).cases


def deals_of(ruleset):
    """Every deal and stock of a very small set, each seat's pieces in one order only."""
    size = ruleset.hand_size
    for order in dict.fromkeys(permutations(whole_set(ruleset))):
        deal = [order[seat * size : (seat + 1) * size] for seat in range(ruleset.players)]
        if all(list(pieces) == sorted(pieces) for pieces in deal):
            yield deal, order[size * ruleset.players :]


@pytest.mark.parametrize("seed", range(25))
def test_the_moves_on_offer_are_exactly_those_of_the_deals_that_fit(any_rules, seed):
    """Against trying every deal of six pieces."""
    rng = random.Random(seed)
    ruleset = any_rules(rng, **{"set": "1-1 to 3-3", "players": 2, "left-out": "none", "redeal": "never"})
    hands = []
    for deal, stock in deals_of(ruleset):
        hands += [hand for hand in [Hand(ruleset, deal, stock)] if 1 in hand.possible_leaders]
    real = rng.choice(hands)
    before_play = [event.piece for event in real.events if event.kind in ("took", "turned-up")]
    stock = [UNSEEN] * (len(before_play) - 1) + before_play[-1:]
    partial = Match(ruleset).deal(["unknown"] * 2, stock, leader=1)
    hands = [Hand(ruleset, hand.deal, hand.stock, 1) for hand in hands]
    hands = [h for h in hands if [e.piece for e in h.events if e.kind in ("took", "turned-up")][-1:] == stock[-1:]]
    hands = [hand for hand in hands if hand.stock_size == partial.stock_size]
    while not partial.over:
        assert partial.may_be_blocked == any(hand.over for hand in hands) or not partial.moves[-1].is_play
        hands = [hand for hand in hands if not hand.over]
        possible = {move for hand in hands for move in hand.legal_moves}
        offered = {move for move in partial.legal_moves if move.piece or not move.is_discard}
        if partial.may_be_blocked:  # then a player who cannot yet tell may also pass or discard
            offered = {move for move in offered if move.is_play or move in possible}
        assert offered == possible
        for move in {DRAW} - possible:
            with pytest.raises(IllegalMove):
                partial.play(move)
        partial.play(move := rng.choice(sorted(possible)))
        hands = [hand for hand in hands if move in hand.legal_moves]
        for hand in hands:
            hand.play(move)
    assert all(hand.over for hand in hands)

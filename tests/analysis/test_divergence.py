import random
from collections import Counter
from itertools import combinations

import pytest

from domino_history.analysis.divergence import Phase, SharedDeal, can_share, example, sharing, story
from domino_history.engine import DRAW, PASS, Hand, Move, whole_set
from domino_history.engine.notation import read_pieces
from domino_history.errors import DealError
from domino_history.rules import VOCABULARY, library
from domino_history.rules.game import revised
from domino_history.rules.rule import read_values

# Seat 1 leads 6-6, and seat 2 has no six.
DEAL = [read_pieces(text, 6) for text in ("6-6 6-5 6-4 5-5 4-4 3-3 1-0", "5-4 5-3 4-3 2-2 2-1 1-1 0-0")]
PAIRS = [pair for games in combinations(library.games(), 2) if (pair := sharing(*games))][::6]


def ruleset(name, *readings, players=None, **what_if):
    return library.game(name).ruleset(players, readings, what_if)


def play_in_step(first, second, deal):
    return SharedDeal((first, second), deal).play().explained()


def causes(played):
    return [(divergence.phase, *divergence.rules) for divergence in played.divergences]


def example_of(*names):
    return example(*sharing(*map(library.game, names)))


def test_a_pass_in_1780_is_a_draw_today():
    played = play_in_step(ruleset("1780-twenty-eight"), ruleset("modern-draw"), DEAL)
    (divergence,) = played.divergences
    assert (divergence.step, divergence.moves, divergence.rules) == (2, ((PASS,), (DRAW,)), ("stuck",))
    assert all(hand.over and list(map(list, hand.deal)) == DEAL for hand in played.hands)


def test_a_game_never_parts_from_itself_or_over_a_rule_that_only_changes_the_picture():
    played = play_in_step(ruleset("modern-draw"), ruleset("modern-draw", direction="right"), DEAL)
    assert played.ends_alike and not played.divergences
    assert played.hands[0].moves == played.hands[1].moves


def test_a_rule_is_blamed_even_where_the_event_names_another():
    # With all fourteen undealt pieces in reserve, seat 2 passes under the rule 'stuck', which the games share.
    played = play_in_step(ruleset("modern-draw"), ruleset("modern-draw", reserve="last 14"), DEAL)
    assert causes(played) == [(Phase.CHOICE, "reserve")]


def test_a_lead_left_to_the_lot_follows_the_other_table():
    played = play_in_step(ruleset("1780-twenty-eight", "free-lead"), ruleset("modern-draw"), DEAL[::-1])
    assert [hand.leader for hand in played.hands] == [2, 2]
    assert causes(played) == [(Phase.CHOICE, "opening"), (Phase.CHOICE, "stuck")]


def test_a_move_that_only_one_game_allows_is_a_parting_and_is_told_once():
    played = example_of("1914-draw", "modern-draw")
    assert causes(played) == [(Phase.CHOICE, "opening"), (Phase.CHOICE, "free-draw")]
    assert [len(moves) for moves in played.divergences[0].moves] == [7, 1]
    assert played.divergences[0].step == 1 and played.ends_alike


def test_a_win_for_partners_is_not_a_win_for_one_of_them():
    assert causes(example_of("1780-piquet-voleur", "1801-strutt"))[-1] == (Phase.WINNER, "sides")


def test_a_score_stands_beside_no_score_and_not_beside_the_next_move():
    (divergence,) = example_of("1914-muggins", "modern-draw").divergences
    assert [[event.kind for event in events] for events in divergence.events] == [["scored"], []]
    assert divergence.rules == ("play-scoring",)


def test_games_share_a_deal_with_the_fewest_readings():
    def shared(*names):
        pair = sharing(*map(library.game, names))
        return pair and [(one.players, one.readings) for one in pair]

    assert shared("1762-cards", "modern-draw") == [(4, ()), (4, ())]
    assert shared("1762-cards", "1780-piquet-voleur") == [(4, ()), (4, ("five-each",))]
    assert shared("1762-cards", "1914-draw") is None
    assert not can_share(ruleset("1762-cards"), ruleset("1762-cards", set="4-4 to 9-9"))


@pytest.mark.parametrize(
    ("change", "phase"),
    [
        ({"stuck": "discard"}, Phase.CHOICE),
        ({"pass-penalty": "5"}, Phase.SCORE),
        ({"worth": "one-each"}, Phase.COUNT),
        ({"hand-bonus": "100"}, Phase.PAYMENT),
        ({"later-doubles": "take 1"}, Phase.DUTY),
        ({"ends": "one"}, Phase.CHOICE),
        ({"going-out": "everyone"}, Phase.ENDING),
    ],
)
def test_each_kind_of_rule_is_found_in_its_own_phase(change, phase):
    usual = library.game("1780-twenty-eight").ruleset(2, [], {"deal": "12 each"})
    assert causes(example(usual, revised(usual, read_values(change))))[-1] == (phase, *change)


def test_games_part_over_drawing_for_the_lead():
    named = {"leader": "named-piece", "named-piece": "6-3"}
    played = play_in_step(
        ruleset("modern-draw", **named), ruleset("modern-draw", **named, **{"not-dealt": "draw"}), DEAL
    )
    assert causes(played) == [(Phase.SEARCH, "not-dealt")]


def test_a_shared_deal_has_twins_and_is_one_that_neither_game_would_make_again():
    chinese = ruleset("modern-jie-long", players=2)
    assert sorted(sum(example(chinese, chinese).hands[0].deal, ())) == whole_set(chinese)
    top = ruleset("modern-draw", deal="2 each", redeal="no-named-piece")
    assert (6, 6) in sum(example(top, ruleset("modern-draw", deal="2 each")).hands[1].deal, ())
    assert not can_share(top, ruleset("modern-draw", deal="2 each", **{"left-out": "6-6"}))


def allowed(hand):
    """Asked of every move that could be made, and not read from the hand's own list."""
    plays = [
        Move.lay(near, far, end)
        for piece in hand.holding(hand.turn)
        for near, far in (piece, piece[::-1])
        for end in range(max(1, len(hand.ends)))
    ]
    plays += map(Move.discard, hand.holding(hand.turn))
    return {
        (hand.turn, move.piece, move.near, move.is_play) for move in (*plays, DRAW, PASS) if not hand.objection(move)
    }


def told(event, hand):
    return event.tell(hand.ruleset), event.gain


def in_words(hand):
    return [told(event, hand) for event in story(hand)]


def played_again(rules, position):
    """The deal and the moves of a position under other rules, or None if they cannot be."""
    left, stock = Counter(whole_set(rules)) - Counter(piece for held in position.deal for piece in held), []
    for piece in position.stock:
        if left[piece]:
            left[piece] -= 1
            stock.append(piece)
    stock += left.elements()
    try:
        hand = Hand(rules, position.deal, stock)
        if position.leader in hand.possible_leaders:
            hand = Hand(rules, position.deal, stock, position.leader)
    except DealError:
        return None
    for event in position.events:
        if event.kind in ("played", "drew", "passed", "discarded"):
            if hand.state.extra_ends and hand.turn != event.seat:
                hand.play(PASS)
            if hand.objection(position.moves[event.step - 1]):
                return None
            hand.play(position.moves[event.step - 1])
    return hand


def is_removed(divergence, side):
    """Whether one game, given the blamed rules and those that come with them, does there just as the other did."""
    taker, giver = divergence.positions[side], divergence.positions[1 - side]
    brought = [name for name, term in VOCABULARY.items() if not term.applies(taker.ruleset.values)]
    hybrid = revised(taker.ruleset, {name: giver.ruleset.values[name] for name in (*divergence.rules, *brought)})
    if any(hybrid.contradictions()) or not (hand := played_again(hybrid, giver)):
        return False
    if divergence.phase is Phase.EXTRA_CHOICE:
        ours, theirs = (allowed(one) if one.is_extra_turn and len(one.legal_moves) > 1 else () for one in (hand, giver))
        return ours == theirs
    if any(divergence.moves):
        if hand.is_extra_turn:
            hand.play(PASS)
        return allowed(hand) == allowed(giver)
    now, before = (in_words(one)[divergence.shared :] for one in (hand, taker))
    wanted = [told(event, giver) for event in divergence.events[1 - side]]
    return now[: len(wanted)] == wanted if wanted else now[:1] != before[:1]


def check(pair):
    played = example(*pair)
    first, second = map(in_words, played.hands)
    assert (first == second) == played.ends_alike
    for divergence in played.divergences:
        assert first[: divergence.shared] == second[: divergence.shared]
        assert divergence.rules
        assert is_removed(divergence, 0) or is_removed(divergence, 1)
    # Until the first divergence, neither game allows a move that the other does not.
    alike = played.divergences[0].step - 1 if played.divergences else len(played.hands[0].moves)
    if all(one["extra-turn"].value.word == "none" for one in pair):  # or the moves would be numbered differently
        for step in range(alike):
            assert allowed(played.hands[0].at(step)) == allowed(played.hands[1].at(step))


@pytest.mark.parametrize("pair", PAIRS, ids=str)
def test_what_is_called_alike_is_alike_and_changing_the_blamed_rule_removes_the_parting(pair):
    check(pair)
    check(pair[::-1])


def test_the_same_holds_of_any_players_and_readings():
    rulesets = [ruleset for game in library.games() for ruleset in game.variations()]
    for pair in random.Random(0).sample([pair for pair in combinations(rulesets, 2) if can_share(*pair)], 50):
        check(pair)


def test_the_same_holds_of_any_mixture_of_rules():
    chance = random.Random(0)
    rulesets = [ruleset for game in library.games() for ruleset in game.variations()]
    names = [name for name in VOCABULARY if name not in ("players", "deal")]

    def mixed(base):
        return revised(base, {name: chance.choice(rulesets).values[name] for name in chance.sample(names, 12)})

    pairs = ((mixed(base), mixed(base)) for base in chance.choices(rulesets, k=100))
    playable = [pair for pair in pairs if can_share(*pair) and not any(any(one.contradictions()) for one in pair)]
    assert len(playable) > 25
    for pair in playable:
        check(pair)


@pytest.mark.parametrize("seed", range(40))
def test_the_same_holds_of_the_whole_vocabulary(seed, any_rules):
    """Two mixtures that differ in everything part at once, so the second takes only some rules from a third."""
    chance = random.Random(seed)
    first, names = any_rules(chance), [name for name in VOCABULARY if name not in ("players", "deal")]
    while True:
        lender = any_rules(chance)
        second = revised(first, {name: lender.values[name] for name in chance.sample(names, 8)})
        if not any(second.contradictions()) and can_share(first, second):
            return check((first, second))

import random
from collections import Counter
from copy import deepcopy
from dataclasses import replace
from itertools import chain, count, islice
from statistics import fmean

import pytest

from domino_history.bots import inference, rollouts
from domino_history.bots import interface as bots
from domino_history.bots.builtin import BuiltInBot
from domino_history.bots.heuristics import preview_play
from domino_history.bots.interface import BOTS, choose, state_from_view
from domino_history.bots.policy import decide
from domino_history.bots.sampling import determinize, list_hidden
from domino_history.bots.state import BotState, Chain, observe
from domino_history.bots.trains import find_chain
from domino_history.engine import Hand, Match, Move, Piece, whole_set
from domino_history.engine.dealing import undealt
from domino_history.engine.kernel.ends import is_blocked
from domino_history.engine.kernel.holding import copies_held
from domino_history.engine.kernel.leading import lead_is_inherited
from domino_history.engine.kernel.packing import end_of
from domino_history.engine.kernel.play import apply_move
from domino_history.engine.kernel.state import MAX_PIECES, NO_SEAT, State, copy_position
from domino_history.errors import DominoError, UsageError
from domino_history.jit.compiler import compiled
from domino_history.records.resolving import read_move
from domino_history.rules import library

MIXTURES = range(40)


@pytest.fixture(params=[*library.names(), *MIXTURES])
def ruleset(request, any_rules):
    """Each game of the archive, and then mixtures of the whole vocabulary."""
    return any_rules(random.Random(request.param)) if request.param in MIXTURES else rules(request.param)


def rules(name, **choices):
    return library.game(name).ruleset(**choices)


@pytest.fixture(autouse=True)
def brief_thought(monkeypatch):
    monkeypatch.setattr(bots, "EFFORT", 300)


def positions(ruleset, hands):
    """Positions with a choice, in the first two hands of some matches played at random. Late ones are thinned."""
    for seed in range(hands):
        rng = random.Random(seed)
        for hand in Match(ruleset, seed):
            while not hand.over:
                if len(hand.legal_moves) > 1 and (len(hand.moves) < 30 or rng.random() < 0.1):
                    yield hand
                hand.play(rng.choice(hand.legal_moves))
            if hand.number == 2:
                break


def watched(hand):
    """The bot's state in a simulation: what it inferred from the real moves, and then what it can see."""
    bot_state, rules = BotState(effort=bots.EFFORT), hand.rule_codes
    again = hand.at(0)
    inference.record_lead(rules, again.state, bot_state.knowledge)
    for laid in again.line:
        inference.record_laid(bot_state.knowledge, laid.piece.code)
    for move in hand.moves:
        inference.record_move(rules, again.state, bot_state.knowledge, move.code)
        again.play(move)
    observe(rules, hand.state, bot_state)
    bot_state.moves[: len(hand.legal_moves)] = [move.code for move in hand.legal_moves]
    return bot_state


def look_alike(hand, rng):
    """The hand with its unseen pieces changed about, if some such deal looks just the same to the seat to move."""
    order, seen = [*sum(hand.deal, ()), *hand.stock], Counter(laid.piece for laid in hand.line)
    seen.update([*hand.holding(hand.turn), *hand.discards(hand.turn)])
    hidden = sorted(set(order) - set(seen))
    size, dealt = hand.ruleset.hand_size, hand.ruleset.hand_size * hand.ruleset.players
    for _ in range(12 * (len(hidden) > 1)):
        moved = rng.sample(hidden, rng.choice([2, rng.randint(2, len(hidden))]))
        change = dict(zip(moved, moved[1:] + moved[:1], strict=True))
        pieces = [change.get(piece, piece) for piece in order]
        try:
            other = Hand(
                hand.ruleset, [pieces[n : n + size] for n in range(0, dealt, size)], pieces[dealt:], hand.leader
            )
            for move in hand.moves:
                other.play(Move.discard(change.get(move.piece, move.piece)) if move.is_discard else move)
        except DominoError:
            continue
        if not other.over and other.view() == hand.view():
            return other
    return None


def look_alikes(ruleset, most):
    """Pairs of first hands that differ only in what is hidden, from all through the play."""
    rng = random.Random(1)
    firsts = [hand.at(len(hand.moves)) for hand in positions(ruleset, 3) if hand.number == 1]
    rng.shuffle(firsts)
    return list(islice(((hand, other) for hand in firsts[:30] if (other := look_alike(hand, rng))), most))


def played(name, deal, moves="", stock=None, leader=None, **choices):
    def pieces(text):
        return [Piece.of(*map(int, piece.split("-"))) for piece in text.split()]

    ruleset = library.game(name).ruleset(**choices)
    deal = [pieces(held) for held in deal]
    top = pieces(stock or "")
    rest = undealt(ruleset, [piece for held in (*deal, top) for piece in held])
    hand = Hand(ruleset, deal, top + rest, leader)
    for text in moves.split():
        hand.play(read_move(hand, text))
    return hand


def sampled_states(hand, how_many):
    bot_state = state_from_view(hand.rule_codes, hand.view())
    list_hidden(hand.rule_codes, bot_state)
    for spent in range(how_many):
        bot_state.work_done = spent
        determinize(hand.rule_codes, bot_state)
        yield bot_state.sampled


def held_in(hand, state):
    pieces = dict.fromkeys(whole_set(hand.ruleset))
    return {s: [p for p in pieces for _ in range(copies_held(hand.rule_codes, state, s - 1, *p))] for s in hand.seats}


def samples(hand, how_many):
    """For each of the expert's samples, what it gives to each seat."""
    return (held_in(hand, state) for state in sampled_states(hand, how_many))


def test_changing_the_hidden_pieces_never_changes_a_choice(ruleset):
    pairs = look_alikes(ruleset, 6)
    for hand, other in pairs:
        assert watched(hand) == watched(other)
        for bot in BOTS:
            assert choose(bot, hand.view(), 7) == choose(bot, other.view(), 7) in hand.legal_moves
    assert len(pairs) >= 4 or ruleset != rules(ruleset.name)  # a mixture may leave no choice, or nothing hidden


def test_what_another_seat_discarded_is_hidden():
    pairs = look_alikes(rules("modern-jie-long"), 30)
    pairs = [(one, other) for one, other in pairs if any(one.discards(s) != other.discards(s) for s in one.seats)]
    assert pairs and all(watched(one) == watched(other) for one, other in pairs)


def test_in_a_simulation_bots_are_as_blind_and_choose_as_they_do_from_a_view(ruleset):
    """test_simulation.py shows that compiled ones do the same."""
    for hand, other in look_alikes(ruleset, 2):
        for bot in range(len(BOTS)):
            found = len(hand.legal_moves)
            from_view = decide(hand.rule_codes, state_with_effort(hand), bot, found)
            for each in (hand, other):
                bot_state = replace(watched(each), visible=deepcopy(each.state))
                observe(each.rule_codes, each.state, bot_state)
                assert decide(each.rule_codes, bot_state, bot, found) == from_view


def state_with_effort(hand):
    return replace(state_from_view(hand.rule_codes, hand.view()), effort=bots.EFFORT)


def check_what_a_view_tells(ruleset, matches):
    for hand in positions(ruleset, matches):
        if len(hand.moves) % 3 == 1 or hand.is_extra_turn:
            told, simulated = state_with_effort(hand), watched(hand)
            for visible in (told.visible, simulated.visible):  # only this much is read of how the lead came
                visible.next_leader = 0 if lead_is_inherited(visible) else NO_SEAT
                visible.may_lead = visible.lead_rule = 0
                visible.extras.confirmed = visible.extras.confirmed * hand.rule_codes.exact
            assert told == simulated


def test_a_view_tells_a_bot_just_what_a_simulation_would(ruleset):
    for variation in ruleset.game.variations() if ruleset == rules(ruleset.name) else [ruleset]:
        check_what_a_view_tells(variation, 1)


def test_it_does_so_where_the_turn_depends_on_the_totals():
    what_if = {"extra-turn": "turn-after-double-or-score", "first-score": "at least 10", "all-pass-bonus": "5"}
    check_what_a_view_tells(rules("1911-muggins", what_if=what_if), 10)


def test_inference_never_rules_out_the_truth_and_samples_always_fit_it(ruleset):
    def features(piece):
        return inference.features(hand.rule_codes, knowledge, piece.code)

    def check(state):
        """The slots are nested, so it is enough to fill the strictest first with any piece that fits."""
        held, discards = held_in(hand, state), state.extras.discards[: state.extras.discard_count]
        stock = list(map(Piece.from_code, state.pieces[state.next_in_stock : ruleset.set_size]))
        for seat, pieces in held.items():
            left = list(map(features, pieces))
            for excluded in knowledge.excluded[(seat - 1) * MAX_PIECES :][: len(pieces)]:
                left.remove(next(each for each in left if not each & excluded))
        face_down = list(map(Piece.from_code, discards))
        assert not any(features(piece) & knowledge.discard_excluded[n] for n, piece in enumerate(face_down))
        assert not any(features(piece) & knowledge.stock_excluded for piece in stock)
        laid = [laid.piece for laid in hand.line]
        assert sorted([*laid, *face_down, *stock, *chain(*held.values())]) == whole_set(ruleset)
        assert not (state.num_ends and is_blocked(hand.rule_codes, state))
        own = [piece for piece, discard in zip(face_down, discards, strict=True) if end_of(discard) == state.turn]
        return held[hand.turn], own, list(map(len, held.values())), list(map(end_of, discards))

    for hand in positions(ruleset, 2):
        knowledge = watched(hand).knowledge
        seen = check(hand.state)
        assert all(check(state) == seen for state in sampled_states(hand, 2))


@pytest.mark.parametrize("seed", range(40))
def test_with_nothing_drawn_each_sample_is_a_deal_that_would_have_looked_the_same(seed, any_rules):
    """This asks the engine, and not the bots' own inference. A lead by a double that need not be laid is not used."""
    way = (
        {"leader": "named-piece", "named-piece": "5-2", "not-dealt": "highest-double"}
        if seed % 2
        else {"leader": "lot"}
    )
    given = {"set": ("chinese", "0-0 to 6-6")[seed % 4 // 2], "players": 4, "deal": "leave 0", "left-out": "none"}
    ruleset = any_rules(random.Random(seed), **given, **way, redeal="never", stuck=("discard", "pass")[seed % 3 == 0])
    for hand in (hand for hand in positions(ruleset, 1) if hand.number == 1):
        for state in sampled_states(hand, 2):
            deal, moves = held_in(hand, state), hand.moves[:]
            discards = iter(state.extras.discards)
            for event in hand.events:
                if event.kind == "discarded":
                    moves[event.step - 1] = Move.discard(Piece.from_code(next(discards)))
                if event.kind in ("played", "discarded"):
                    deal[event.seat].append(moves[event.step - 1].piece)
            other = Hand(ruleset, list(deal.values()), leader=hand.leader)
            for move in moves:
                other.play(move)
            assert other.view() == hand.view()


def test_whoever_leads_by_a_named_piece_is_known_to_hold_it():
    drawn_for = {"leader": "named-piece", "named-piece": "5-2", "not-dealt": "draw", "opening": "any-piece"}
    for seed in range(5):
        hand = Hand(rules("modern-draw", players=3, what_if=drawn_for), seed=seed)
        hand.play(next(move for move in hand.legal_moves if move.piece != (5, 2)))
        assert all((5, 2) in sample[hand.leader] for sample in samples(hand, 30))


def test_a_preview_shows_the_ends_that_the_play_leaves(ruleset):
    def line(state):
        return state.face[: state.num_ends], state.wants[: state.num_ends], state.open_ends, state.untouched

    for hand in positions(ruleset, 1):
        for move in (move for move in hand.legal_moves[:4] if move.is_play):
            preview, after = State(), State()
            preview_play(hand.rule_codes, hand.state, preview, move.code)
            copy_position(hand.rule_codes, after, hand.state)
            after.pieces = hand.state.pieces
            apply_move(hand.rule_codes, after, move.code, None)
            assert line(preview) == line(after)


def test_a_pass_and_the_opening_are_remembered():
    deal = ["5-5 5-4 5-3 5-1 4-1 1-1 1-0", "6-4 6-3 6-2 4-4 3-2 2-2 2-0"]
    hand = played("1780-twenty-eight", deal, "5-5 pass")
    ever = set().union(*(sample[2] for sample in samples(hand, 200)))
    possible = set(whole_set(hand.ruleset)) - {*hand.deal[0], Piece(6, 6)}
    assert ever == {piece for piece in possible if 5 not in piece}


def test_only_a_piece_drawn_afterwards_can_be_of_a_suit_that_was_lacked():
    def most_sixes(moves):
        hand = played("modern-draw", deal, moves, "6-5 6-3 4-0")
        return max(sum(6 in piece for piece in sample[2]) for sample in samples(hand, 200))

    deal = ["6-6 6-4 5-5 5-4 4-4 4-1 5-0", "3-3 3-2 3-1 2-2 2-1 1-1 1-0"]
    assert most_sixes("6-6 draw 6-5") == 0
    assert most_sixes("6-6 draw 6-5 6-4 draw draw 4-0") == 1  # the first of the two draws was neither a four nor a five


def test_with_nothing_inferred_every_hidden_piece_is_as_likely():
    hand = Hand(library.game("1780-twenty-eight").ruleset(readings=["free-lead"]), seed=3)
    counts = Counter(piece for sample in samples(hand, 900) for piece in sample[3 - hand.turn])
    assert len(counts) == 21
    assert all(240 < count < 360 for count in counts.values())  # a third of the time, give or take four deviations


def test_heavy_sheds_its_heaviest_and_the_tactician_scores():
    hand = played("1911-muggins", ["4-2 6-6 5-1 3-3 0-0", "4-4 6-4 2-1 1-0 3-0"], "4-2")
    assert str(choose("heavy", hand.view(), 0)) == "4-6"
    assert str(choose("tactician", hand.view(), 0)) == "4-4"  # 4, 4 and 2 make ten


def choices(hand):
    return {bot: hand.notation(choose(bot, hand.view(), 0)) for bot in list(BOTS)[1:]}


def test_a_piece_is_shed_for_what_it_would_count():
    deal, worth = ["6-0 6-6 5-5", "6-5 0-0 4-4"], {"deal": "3 each", "opening": "any-piece", "worth": "0-0 counts 50"}
    for bot in ("heavy", "tactician"):
        hand = played("modern-draw", deal, "6-0", what_if=worth)
        assert choose(bot, hand.view(), 0).piece == (0, 0)


def test_the_lightest_piece_is_discarded():
    hand = played("modern-draw", ["6-6 6-5 6-4", "5-5 5-4 1-0"], "6-6", what_if={"deal": "3 each", "stuck": "discard"})
    assert choices(hand)["heavy"] == choices(hand)["tactician"] == "discard(1-0)"


def test_points_are_taken_only_where_they_help():
    def tactician(**what_if):
        hand = played("1911-muggins", ["4-2 6-6 5-1 3-3 0-0", "4-4 6-4 2-1 1-0 3-4"], "4-2", what_if=what_if)
        return str(choose("tactician", hand.view(), 0))

    assert tactician(match="exactly 10 points") == "4-4"  # which makes ten; 2-1 makes five
    assert tactician(match="exactly 5 points") == tactician(match="exactly 9 points") == "2-1"
    assert tactician(match="exactly 9 points", **{"first-score": "at least 6"}) != "2-1"
    assert tactician(**{"match-winner": "lowest"}) not in ("4-4", "2-1")


def test_the_tactician_keeps_a_chain_for_its_own_train():
    deal = ["12-12 12-11 12-1 11-10 10-9 9-3 7-7", "0-0 1-1 2-2 3-3 4-4 5-5 6-6"]
    hand = played("modern-mexican-train", deal, "12-12", players=2, what_if={"deal": "7 each"})
    found = Chain()
    find_chain(hand.rule_codes, hand.state, found)
    kept = [piece for piece in hand.holding(1) if found.pieces[piece.high] >> piece.low & 1]
    assert (str(kept), str(Move(found.first))) == ("[12-11, 11-10, 10-9, 9-3]", "12-11")
    assert choices(hand)["tactician"] == "12-1@common"


def test_the_expert_plays_for_a_bonus(monkeypatch):
    """Seat 2 has no five or six, so seat 1 will go out, with whichever piece it keeps."""
    monkeypatch.setattr(bots, "EFFORT", 3000)
    for kept in ("5-5", "6-4"):
        what_if = {"deal": "3 each", "piece-bonus": f"500 with {kept}"}
        hand = played("1801-strutt", ["6-5 5-5 6-4", "0-0 1-0 1-1"], "6-5 pass", what_if=what_if, leader=1)
        assert str(choose("expert", hand.view(), 0).piece) != kept


@pytest.fixture
def ticking(monkeypatch):
    """A clock that moves on by a second whenever it is read."""
    clock = count()
    monkeypatch.setattr(bots, "monotonic", clock.__next__)
    monkeypatch.setattr(bots, "EFFORT", 10**12)
    return clock


@pytest.mark.parametrize("name", ["1801-strutt", "modern-mexican-train", "modern-chicken-foot", "modern-gaple"])
def test_with_no_time_for_a_sample_the_expert_is_the_tactician(name, ticking):
    for seed, hand in enumerate(positions(rules(name), 1)):
        assert choose("Expert ", hand.view(), -seed, budget=0) == choose("tactician", hand.view(), -seed)


def test_the_time_is_read_within_a_rollout(ticking, monkeypatch):
    made, apply = [], rollouts.apply_move
    monkeypatch.setattr(rollouts, "apply_move", lambda *given: made.append(apply(*given)))
    hand = next(positions(rules("modern-mexican-train"), 1))
    assert choose("expert", hand.view(), 0, budget=5) in hand.legal_moves
    assert 3 < len(made) < 20  # one rollout is some eighty moves


def test_a_few_samples_do_not_make_the_expert_worse_than_the_tactician(ticking):
    """On the same deals. By its samples alone it would lose more than two points a hand."""

    def margin(seed, bot):
        hand = Hand(rules("1911-muggins"), seed=seed)
        while not hand.over:
            is_forced = len(hand.legal_moves) == 1
            hand.play(hand.legal_moves[0] if is_forced else choose((bot, "heavy")[hand.turn - 1], hand.view(), 0, 30))
        return hand.outcome.scores[0] - hand.outcome.scores[1]

    gains = [margin(seed, "expert") - margin(seed, "tactician") for seed in range(250)]
    assert any(gains) and fmean(gains) > -1.5


def test_wrong_calls_are_explained():
    hand = Hand(library.game("1801-strutt").ruleset(), seed=1)
    with pytest.raises(UsageError, match="did you mean 'expert'"):
        choose("expret", hand.view(), 0)
    with pytest.raises(UsageError, match="has no move to make now"):
        choose("random", hand.view(3 - hand.turn), 0)


@pytest.mark.parametrize("name", ["1762-cards", "1914-draw", "1914-matadore"])
def test_advice_is_the_same_once_it_is_compiled(name, monkeypatch):
    monkeypatch.setattr(BuiltInBot, "plain_seconds", float("inf"))
    for seed, hand in enumerate(positions(library.game(name).ruleset(), 2)):
        assert BuiltInBot("expert", seed)(hand.view()) == choose("expert", hand.view(), seed)
    assert compiled(decide).is_loaded

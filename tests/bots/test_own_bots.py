"""A function from a view to a move is a bot, wherever a bot's name will do."""

import random
from functools import partial
from statistics import fmean

import pytest

import domino_history as dh
from domino_history.analysis import runs
from domino_history.analysis.trials import match_seed
from domino_history.engine.encoding import encode
from domino_history.engine.kernel import rng
from domino_history.engine.kernel.state import State
from domino_history.play.session import Session
from domino_history.rules import library


def first(view):
    return view.legal_moves[0]


def last(view):
    return view.legal_moves[-1]


def dealt(ruleset, seed, trial):
    """One of a run's independent hands. The lead goes round, unless the rules give it."""
    state, size, count = State(), ruleset.hand_size, ruleset.players * ruleset.hand_size
    rng.seed(state, seed, trial)
    rng.shuffle(encode(ruleset), state)
    pieces = [dh.Piece.from_code(code) for code in state.pieces[: ruleset.set_size]]
    deal = [pieces[start : start + size] for start in range(0, count, size)]
    leader = trial % ruleset.players + 1 if ruleset["leader"].value.word == "lot" else None
    return dh.Hand(ruleset, deal, pieces[count:], leader)


def check_against(found, hands, bots):
    """Play the hands here, and count them."""
    played = []
    for hand in hands:
        while not hand.over:
            hand.play(bots[hand.turn - 1](hand.view()))
        played.append(hand)
    assert found.hands == len(played)
    assert found.blocked.mean == fmean(hand.outcome.ending == "blocked" for hand in played)
    assert found.leader_wins.mean == fmean(hand.leader in hand.outcome.winners for hand in played)
    assert found.pool.mean == fmean(hand.outcome.pool for hand in played)
    for figure, kind in ((found.tiles_played, "played"), (found.passes, "passed"), (found.draws, "drew")):
        assert figure.mean == fmean(sum(event.kind == kind for event in hand.events) for hand in played)
    for seat in range(len(bots)):
        assert found.wins[seat].mean == fmean(seat + 1 in hand.outcome.winners for hand in played)
        assert found.scores[seat].mean == fmean(hand.outcome.scores[seat] for hand in played)


@pytest.mark.parametrize("name", library.names())
def test_hands_have_the_figures_of_an_independent_loop(name):
    ruleset = dh.ruleset(name)
    bots = [(first, last)[seat % 2] for seat in range(ruleset.players)]
    found = dh.simulate(ruleset, 12, seed=5, bots=bots)
    check_against(found, (dealt(ruleset, 5, trial) for trial in range(12)), bots)
    assert found.bots == tuple(bot.__name__ for bot in bots)


@pytest.mark.parametrize("seed", range(20))
def test_matches_have_the_figures_of_an_independent_loop(seed, any_rules, monkeypatch):
    for module in ("analysis.trials", "analysis.bounds", "engine.match"):  # some mixtures never end
        monkeypatch.setattr(f"domino_history.{module}.MAX_HANDS", 4)
    ruleset = any_rules(random.Random(seed))
    found = dh.simulate(ruleset, matches=2, seed=seed, bots=last)
    matches = [dh.Match(ruleset, match_seed(seed, trial)) for trial in range(2)]
    check_against(found, (hand for match in matches for hand in match), [last] * ruleset.players)
    assert found.match_wins[0].mean == fmean(1 in match.winners for match in matches)


def test_a_bot_beside_a_built_in_one_is_shown_only_its_own_view():
    views = []
    dh.simulate("modern-draw", 5, bots=["tactician", lambda view: views.append(view) or first(view)])
    assert {(type(view), view.seat, view.turn) for view in views} == {(dh.View, 2, 2)}
    draws = [event for view in views for event in view.events if event.kind == "drew"]
    assert {(event.seat, event.piece is None) for event in draws} == {(1, True), (2, False)}


def test_the_built_in_bots_are_functions_too(monkeypatch):
    hand = dh.Hand("1801-strutt", seed=1)
    for name in ("random", "heavy", "tactician", "expert"):
        assert dh.bot(name, seed=3)(hand.view()) == hand.suggest(dh.bot(name, 3)) == hand.suggest(name, 3)
    monkeypatch.delattr(runs, "UserBots")  # they need no views, so a long run can be compiled
    named = dh.simulate("1914-block", 50, bots=["heavy", "random"])
    assert dh.simulate("1914-block", 50, bots=[dh.bot("heavy"), dh.bot("random")]) == named
    assert dh.simulate("1914-block", 50, bots=["heavy", dh.bot("random", seed=1)]) != named
    with pytest.raises(dh.UsageError, match="did you mean 'expert'"):
        dh.bot("expret")


def test_a_hand_takes_a_function():
    hand = dh.Hand("1801-strutt", seed=1)
    assert hand.suggest(last) == hand.legal_moves[-1] != hand.legal_moves[0]
    with pytest.raises(dh.BotError, match=r"(?s)'<lambda>' returned pass.*move 1 of hand 1.*nothing is laid"):
        hand.suggest(lambda view: dh.PASS)


def test_a_session_takes_a_function():
    match = dh.Match("1801-strutt", seed=1)
    hand = match.deal()
    waiting, expected = [3 - hand.turn], hand.legal_moves[-1]
    with pytest.raises(dh.BotError, match="returned None"):
        Session(match, waiting, lambda view: None).advance()
    Session(match, waiting, last).advance()
    assert hand.moves == [expected]


def answer(value, view):
    return value


@pytest.mark.parametrize("value", [dh.DRAW, None, "6-6", 3, [dh.PASS], dh.Piece(6, 6), dh.Move(5000), dh.Move("x")])
def test_anything_but_a_legal_move_is_refused(value):
    with pytest.raises(
        dh.BotError, match=r"the bot 'answer' returned .*not a Move among the view's legal_moves"
    ) as error:
        dh.simulate("1914-block", 3, bots=[partial(answer, value), "random"])
    assert error.value.__cause__ is None


@pytest.mark.parametrize("unit", ["hands", "matches"])
def test_an_exception_is_placed_chained_and_can_be_repeated(unit):
    def fragile(view):
        if len(view.pieces) == 3 and {end.number for end in view.ends} == {0} and dh.Piece(6, 5) in view.pieces:
            raise KeyError("blanks")
        return first(view)

    def run(count):
        return dh.simulate("1914-block", seed=4, bots=["random", fragile], **{unit: count})

    with pytest.raises(dh.BotError) as caught:
        run(5000)
    error, view = caught.value, caught.value.view
    fault, position, again = str(error).splitlines()
    count = int(again.partition(f"{unit}=")[2].split()[0])
    hand, move = count if unit == "hands" else view.hand_number, view.events[-1].step + 1
    assert (fault, type(error.__cause__)) == ("the bot 'fragile' raised KeyError('blanks')", KeyError)
    assert position == (
        f"In 1914-block, at move {move} of hand {hand}, seat 2 holds {view.pieces[0]}, {view.pieces[1]} and "
        f"{view.pieces[2]}, and the ends show 0 and 0."
    )
    run(count - 1)
    with pytest.raises(dh.BotError) as repeated:
        run(count)
    assert repeated.value.view == view


def test_ctrl_c_in_a_bot_keeps_what_a_shorter_run_would_find():
    calls = iter(range(40))

    def impatient(view):
        if next(calls, None) is None:
            raise KeyboardInterrupt
        return first(view)

    with pytest.raises(KeyboardInterrupt) as stop:
        dh.simulate("1914-block", 10**6, bots=[impatient, "random"])
    found = stop.value.statistics
    assert found.scores == dh.simulate("1914-block", found.hands, bots=[first, "random"]).scores

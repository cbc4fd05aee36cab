"""Asking a bot for a move, in plain Python: a built-in one by name, or any function of a `View`.

A built-in bot's state is rebuilt from the view, and the expert may be held to a time limit, as the browser needs.
"""

import reprlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial, reduce
from time import monotonic

from domino_history.bots import inference
from domino_history.bots.policy import EXPERT, decide, highest
from domino_history.bots.rollouts import run_rollouts
from domino_history.bots.state import BotState
from domino_history.engine import MOVES, Event, Move, View
from domino_history.engine.encoding import encode
from domino_history.engine.events import MOVE_KINDS
from domino_history.engine.kernel import rng
from domino_history.engine.kernel.holding import add_piece
from domino_history.engine.kernel.line import lay
from domino_history.engine.kernel.packing import DISCARDS, DRAW, PASS, side_of, unpack_play
from domino_history.engine.kernel.play import apply_move
from domino_history.engine.kernel.state import MAX_PIECES, NO_SEAT, RuleCodes, State
from domino_history.errors import BotError, UsageError, unknown, whole_number
from domino_history.text import say

BotFunction = Callable[[View], Move]
Bot = str | BotFunction

#: Each with its description. Weakest first, in the order of their numbers in `policy`.
BOTS = {name: say(f"analysis.bot.{name}") for name in ("random", "heavy", "tactician", "expert")}

#: How many moves the expert's rollouts make for one choice.
EFFORT = 30_000


def checked_name(name: str) -> str:
    if (plain := str(name).strip().lower()) not in BOTS:
        raise UsageError(unknown("bot", str(name), BOTS))
    return plain


def name_of(bot: Bot) -> str:
    if not callable(bot):
        return checked_name(bot)
    function = bot.func if isinstance(bot, partial) else bot
    return getattr(function, "__name__", type(function).__name__)


def bot_number(name: str) -> int:
    return list(BOTS).index(checked_name(name))


def choose(bot: Bot, view: View, seed: int, budget: float | None = None) -> Move:
    """The bot's move. The view and the seed decide it, unless `budget` seconds cut the expert's thinking short."""
    if not view.legal_moves:
        raise UsageError(say("analysis.error.no-move", seat=view.seat))
    if callable(bot):
        return ask(bot, view, view.hand_number)
    started = monotonic()
    number, move_count = bot_number(bot), len(view.legal_moves)
    rules, state = prepare(view, seed)
    if number != EXPERT or move_count == 1:
        return MOVES[decide(rules, state, number, move_count)]
    state.effort = EFFORT
    run_rollouts(rules, state, move_count, None if budget is None else lambda: monotonic() - started >= budget)
    return MOVES[highest(state, state.values, move_count)]


def ask(bot: BotFunction, view: View, hand_number: int, run: str = "") -> Move:
    """A function's move, checked. `run` is a sentence that says how to come to this position again."""
    cause = None
    try:
        move: object = bot(view)
        if isinstance(move, Move) and move in view.legal_moves:
            return MOVES[move.code]
        value = reprlib.repr(move) + ("" if isinstance(move, Move) else f" ({type(move).__name__})")
        fault = say("analysis.bot-error.returned", bot=name_of(bot), value=value, legal=view.legal_moves)
    except Exception as raised:
        cause, fault = raised, say("analysis.bot-error.raised", bot=name_of(bot), error=repr(raised))
    number, ends = 1 + sum(event.kind in MOVE_KINDS for event in view.events), [end.number for end in view.ends]
    position = say("analysis.bot-error.position", view=view, hand=hand_number, move=number, ends=ends)
    error = BotError(fault, position, say("analysis.bot-error.again", run=run))
    error.view = view
    raise error from cause


def prepare(view: View, seed: int) -> tuple[RuleCodes, BotState]:
    """What a built-in policy needs in order to choose, with its random numbers seeded."""
    rules = encode(view.ruleset)
    state = state_from_view(rules, view)
    # Each position has a stream of its own, or one seed would make the same choice in every new hand.
    codes = (*(piece.code for piece in view.pieces), *(event.amount for event in view.events))
    stream = reduce(lambda bits, code: rng.scramble(bits ^ code & 1023), codes, 0)
    rng.seed(state, whole_number("seed", seed) & rng.MASK_63, stream)
    return rules, state


def state_from_view(rules: RuleCodes, view: View) -> BotState:
    """Go over the hand as the seat saw it, to arrive at just what a simulation would have shown to its bot."""
    state = BotState()
    for _ in watch(rules, view, state):
        pass
    return state


def watch(rules: RuleCodes, view: View, state: BotState) -> Iterator[Event]:
    """Fill in a new state from the view, stopping just before each move to give its event."""
    visible = state.visible
    visible.hands, visible.pool, visible.ties = view.hand_number - 1, view.pool, view.ties
    visible.pieces_held[: rules.players] = [rules.hand_size] * rules.players
    # What the seats hold is nonsense in this replay, so neither that nor the scores that come of it may end the hand.
    endless = replace(rules, drawable=MAX_PIECES + 1, exact=0)
    totals = list(view.totals[: rules.sides])  # as they truly stood at each move, for another turn may depend on them
    for event in view.events:
        totals[side_of(rules, event.seat - 1)] -= event.gain
    for event in view.events:
        seat, code = event.seat - 1, max(0, event.amount)
        totals[side_of(rules, seat)] += event.gain
        if event.kind == "took":
            visible.pieces_held[seat] += 1
        elif event.kind == "leads":
            visible.leader = visible.turn = visible.last_player = seat
            visible.next_leader = NO_SEAT if event.rule == "leader" else seat
            inference.record_lead(rules, visible, state.knowledge)
        elif event.kind == "turned-up":
            inference.record_laid(state.knowledge, code)
            lay(rules, visible, *unpack_play(code))
        elif event.kind in MOVE_KINDS:
            yield event
            move = {"played": code, "discarded": DISCARDS + code, "drew": DRAW}.get(event.kind, PASS)
            inference.record_move(rules, visible, state.knowledge, move)
            visible.totals[: rules.sides] = totals
            apply_move(endless, visible, move, None)
    blank = State()
    visible.held, visible.pips, visible.extras.twins = blank.held, blank.pips, blank.extras.twins
    visible.next_in_stock, visible.random = rules.size - view.stock_size, 0
    visible.pieces_held[visible.turn] = 0
    for piece in view.pieces:
        add_piece(rules, visible, visible.turn, *piece)
    visible.scores[: rules.sides] = view.scores[: rules.sides]
    visible.totals[: rules.sides] = visible.extras.confirmed[: rules.sides] = view.totals[: rules.sides]
    state.moves[: len(view.legal_moves)] = [move.code for move in view.legal_moves]

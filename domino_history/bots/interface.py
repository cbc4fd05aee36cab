"""Computer players, asked for a move by name. This is plain Python, and runs in the browser too."""

from functools import reduce
from time import monotonic

from domino_history.bots import inference
from domino_history.bots.policy import EXPERT, decide
from domino_history.bots.rollouts import ponder
from domino_history.bots.state import Mind
from domino_history.engine import MOVES, Move, View
from domino_history.engine.encoding import encode
from domino_history.engine.events import MOVE_KINDS
from domino_history.engine.kernel import rng
from domino_history.engine.kernel.holding import add_piece
from domino_history.engine.kernel.line import lay
from domino_history.engine.kernel.packing import DRAW, PASS
from domino_history.engine.kernel.state import RuleCodes
from domino_history.errors import UsageError, unknown, whole_number
from domino_history.text import say

#: Each with its description. Weakest first, in the order of their numbers in `policy`.
BOTS = {name: say(f"analysis.bot.{name}") for name in ("random", "heavy", "tactician", "expert")}

#: How many moves the expert imagines for one choice.
EFFORT = 30_000


def bot_named(name: str) -> str:
    if (plain := str(name).strip().lower()) not in BOTS:
        raise UsageError(unknown("bot", str(name), BOTS))
    return plain


def bot_number(name: str) -> int:
    return list(BOTS).index(bot_named(name))


def choose(bot: str, view: View, seed: int, budget: float | None = None) -> Move:
    """The bot's move. The view and the seed decide it, unless `budget` seconds cut the expert's thinking short."""
    started = monotonic()
    number, found = bot_number(bot), len(view.legal_moves)
    rules, mind = ready_to_choose(view, seed)
    while number == EXPERT and found > 1 and mind.spent < EFFORT:
        mind.effort = mind.spent + 1  # one more guess at the hidden pieces
        ponder(rules, mind, found)
        if budget is not None and monotonic() - started >= budget:
            break
    return MOVES[decide(rules, mind, number, found)]


def ready_to_choose(view: View, seed: int) -> tuple[RuleCodes, Mind]:
    if not view.legal_moves:
        raise UsageError(say("analysis.error.no-move", seat=view.seat))
    rules = encode(view.ruleset)
    mind = mind_from(rules, view)
    # Each position has a stream of its own, or one seed would make the same choice in every new hand.
    seen = (*(piece.code for piece in view.pieces), *(event.amount for event in view.events))
    rng.seed(
        mind,
        whole_number("seed", seed) & rng.BITS,
        reduce(lambda bits, code: rng.scramble(bits ^ code & 1023), seen, 0),
    )
    return rules, mind


def mind_from(rules: RuleCodes, view: View) -> Mind:
    """Go over the hand as the seat saw it, to arrive at just what a simulation would have shown to its bot."""
    mind = Mind()
    seen = mind.seen
    seen.hands, seen.leader, seen.pool = view.hand_number - 1, view.leader - 1, view.pool
    seen.count[: rules.players] = [rules.hand_size] * rules.players
    for event in view.events:
        seat, code = event.seat - 1, event.amount
        if event.kind == "turned-up":
            inference.note_laid(mind.clues, code)
        elif event.kind in ("played", "drew", "passed"):
            seen.turn, seen.extra = seat, int(event.rule == "extra-turn")
            inference.note(rules, seen, mind.clues, {"drew": DRAW, "passed": PASS}.get(event.kind, code))
            seen.count[seat] += (event.kind == "drew") - (event.kind == "played")
            seen.played += event.kind == "played"
        if event.kind in ("turned-up", "played"):
            lay(rules, seen, code)
    last_move = next((e for e in reversed(view.events) if e.kind in MOVE_KINDS), None)
    plays_again = last_move and last_move.kind == "played" and last_move.seat == view.seat
    seen.extra = sum(end.is_open << end.end for end in view.ends) if plays_again else 0
    seen.turn, seen.taken, seen.random = view.seat - 1, rules.size - view.stock_size, 0
    seen.count[seen.turn] = 0
    for piece in view.pieces:
        add_piece(seen, seen.turn, *piece)
    seen.scores[: rules.sides], seen.totals[: rules.sides] = view.scores[: rules.sides], view.totals[: rules.sides]
    mind.moves[: len(view.legal_moves)] = [move.code for move in view.legal_moves]
    return mind

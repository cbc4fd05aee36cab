"""What to show of the moment at which two games diverge."""

from domino_history.analysis.divergence import Divergence, Phase, SharedDeal, story
from domino_history.engine.events import extended
from domino_history.engine.pieces import Laid
from domino_history.records.resolving import write_move
from domino_history.text import say


def line_before(played: SharedDeal, divergence: Divergence) -> tuple[Laid, ...]:
    """The pieces that were laid alike in both games."""
    hand = played.hands[0]
    return extended((), story(hand)[: divergence.shared], hand.state.branches.root)


def what_happens(divergence: Divergence, side: int) -> str:
    """What one game allows, or what happens in it, where the two part."""
    hand, moves, events = divergence.positions[side], divergence.moves[side], divergence.events[side]
    if events:
        return " ".join(event.tell(hand.ruleset) for event in events)
    if not moves:
        return say(f"divergence.nothing.{divergence.phase}")
    plays = [write_move(hand, move) for move in moves if move.is_play]
    if divergence.phase is Phase.EXTRA_CHOICE:
        return say("divergence.may-add", seat=hand.turn, plays=plays)
    first = [say("divergence.choice.play", move=play) for play in plays[:1]]
    kinds = dict.fromkeys("discard" if move.is_discard else move for move in moves if not move.is_play)
    others = [say(f"divergence.choice.{kind}") for kind in kinds]
    return say("divergence.choices", seat=hand.turn, choices=[*first, *plays[1:], *others])

"""Which of the legal moves each bot makes."""

from domino_history.bots.heuristics import merit, weight
from domino_history.bots.rollouts import ponder
from domino_history.bots.state import Mind
from domino_history.engine.kernel.rng import below
from domino_history.engine.kernel.state import RuleCodes

RANDOM, HEAVY, TACTICIAN, EXPERT = range(4)


def decide(rules: RuleCodes, mind: Mind, bot: int, found: int) -> int:
    """One of the first `found` of `mind.moves`. From the tactician up, a bot with a choice needs a `look` first."""
    if bot == RANDOM:
        return mind.moves[below(mind, found)]
    return favourite(rules, mind, bot, found) if found > 1 else mind.moves[0]


def favourite(rules: RuleCodes, mind: Mind, bot: int, found: int) -> int:
    """The move that is worth most; among equals, any."""
    if bot == EXPERT:
        ponder(rules, mind, found)
    else:
        for index in range(found):
            move = mind.moves[index]
            mind.worth[index] = weight(move) if bot == HEAVY else merit(rules, mind, move)
    best = 0
    equals = 1
    for index in range(1, found):
        if mind.worth[index] > mind.worth[best]:
            best, equals = index, 1
        elif mind.worth[index] == mind.worth[best]:
            equals += 1
            if not below(mind, equals):
                best = index
    return mind.moves[best]

"""The expert: guess the hidden pieces, try every move on that guess and play to the end, and do it all again."""

from domino_history.analysis.players.imagining import imagine, list_hidden
from domino_history.analysis.players.mind import Mind
from domino_history.analysis.players.tactics import instinct
from domino_history.engine.kernel import word
from domino_history.engine.kernel.chance import below
from domino_history.engine.kernel.moves import legal_moves
from domino_history.engine.kernel.play import apply
from domino_history.engine.kernel.reckoning import margin
from domino_history.engine.kernel.state import Rules, Table, overwrite


def ponder(rules: Rules, mind: Mind, found: int) -> None:
    """Add to the worth of each move until the effort is spent. Given more effort, it goes on where it stopped."""
    if not mind.spent:
        list_hidden(rules, mind)
        for index in range(found):
            mind.worth[index] = 0
    while mind.spent < mind.effort:
        imagine(rules, mind)
        mind.spent += mind.hidden // 4
        luck = mind.random
        for index in range(found):
            mind.random = luck  # the same for each move, so that chance does not decide between them
            mind.worth[index] += play_out(rules, mind, mind.moves[index])


def play_out(rules: Rules, mind: Mind, move: int) -> int:
    table, options, side = mind.trial, mind.options, mind.seen.turn % rules.sides
    overwrite(table, mind.world)
    while True:
        apply(rules, table, move, None)
        mind.spent += 1
        if table.ending:
            return worth(rules, mind, table, side)
        found = legal_moves(rules, table, options)
        move = options[0]
        if found > 1:
            whim = mind.w[16] if table.turn % rules.sides == side else mind.w[17]
            best = -(1 << 30)
            for index in range(found):
                liking = instinct(rules, mind, table, options[index]) + below(mind, whim)
                if liking > best:
                    best, move = liking, options[index]


def worth(rules: Rules, mind: Mind, table: Table, side: int) -> int:
    """How a hand has ended for a side: its lead in the game's own score, and something for winning hand or match."""
    counts_pips = (
        rules.out_score != word.ONE_POINT and rules.out_score != word.COUNTERS and rules.out_score != word.POOL
    )
    prize = mind.w[19] if counts_pips else 0
    total = margin(rules, table, side)
    for other in range(rules.sides):
        won = prize * (table.winners >> other & 1)
        if rules.target and table.match_over and table.totals[other] >= rules.target:
            won += rules.target // 2
        total += won * (rules.sides - 1) if other == side else -won
    return total

"""A seat's view, less whatever in it could depend on the unseen pieces of earlier hands."""

from dataclasses import replace

from domino_history.engine import View
from domino_history.engine.encoding import encode
from domino_history.engine.kernel import codes


def on_its_own(view: View) -> View:
    """The hand as it is reviewed: for its own score, so that a record need not say how the others were counted.

    The match's totals stay only where the rules make a play's score depend on them, and a pool is carried over only
    where nobody's pips decide who takes it.
    """
    rules = encode(view.ruleset)
    pool_is_public = (rules.out_winner, rules.block_winner) == (codes.PLAYER, codes.NOBODY)
    events = view.events
    if view.hand_number > 1 and (rules.reset or rules.tie_leader):  # the last result decides which rule gave the lead
        events = tuple(event._replace(rule="next-leader") if event.kind == "leads" else event for event in events)
    return replace(
        view,
        events=events,
        totals=view.totals if rules.exact or rules.first_score else view.scores,
        pool=view.pool if pool_is_public else rules.stake_each * rules.players,
        ties=0,
    )

"""`{domino-solved-move} HAND-ID MOVE-NUMBER`: the solver on the choice at one move of a sample's first hand."""

from domino_history.analysis.solver import appraise
from domino_history.engine import Hand, Move
from domino_history.engine.kernel.moves import canonical_move
from domino_history.errors import UsageError, looked_up
from domino_history.records.resolving import write_move
from domino_history.records.samples import samples
from domino_history.render.markup import Markup, element
from domino_history.sphinxext.assets import use_assets
from domino_history.sphinxext.fragments import fragment
from domino_history.sphinxext.registry import BookDirective, Output, directive
from domino_history.text import say


@directive("solved-move", arguments=2)
def _solved_move(call: BookDirective) -> Output:
    name, number = call.arguments
    hand = looked_up("sample hand", name, samples()).match.hands[0]
    if number not in map(str, range(1, len(hand.moves) + 1)):
        raise UsageError(say("site.mistake.no-move", hand=name, last=len(hand.moves), number=number))
    use_assets(call.env, "measures.css")
    return fragment(_results_table(hand, int(number)))


def _results_table(hand: Hand, number: int) -> Markup:
    position = hand.at(number - 1)
    results = appraise(position)
    played = Move(canonical_move(position.state, hand.moves[number - 1].code))
    names = {move: write_move(position, move) for move in results}
    best = [move for move in results if results[move] == max(results.values())]
    other = best != [played] and names[played]
    caption = say("site.solved.caption", number=number, seat=position.turn, best=[*map(names.get, best)], other=other)
    rows = (
        element(
            "tr",
            element(
                "th", names[move], move == played and element("small", " ", say("site.solved.played")), scope="row"
            ),
            element("td", say("site.solved.result", result=result.tell(hand.ruleset, position.turn))),
            class_="dc-best" if move in best else None,
        )
        for move, result in results.items()
    )
    heads = (element("th", say(f"site.solved.column.{name}"), scope="col") for name in ("move", "result"))
    return element(
        "figure",
        element("figcaption", caption),
        element("table", element("thead", element("tr", heads)), element("tbody", rows)),
        class_="domino-chart domino-solved",
    )

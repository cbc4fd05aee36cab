"""`{domino-verdict} HAND-ID MOVE-NUMBER`: the solver on the choice at one move of a sample's first hand."""

from docutils import nodes
from sphinx.application import Sphinx

from domino_history.analysis.solver import appraise
from domino_history.engine import Hand, Move
from domino_history.engine.kernel.moves import canonical_move
from domino_history.errors import UsageError, looked_up, quoted
from domino_history.records.resolving import write_move
from domino_history.records.samples import samples
from domino_history.render.markup import Markup, element
from domino_history.sphinxext.assets import use_assets
from domino_history.sphinxext.markup import BookDirective, raw
from domino_history.text import listed


class Verdict(BookDirective):
    required_arguments = 2

    def make(self) -> list[nodes.Node]:
        name, number = self.arguments
        hand = looked_up("sample hand", name, samples()).match.hands[0]
        if number not in map(str, range(1, len(hand.moves) + 1)):
            raise UsageError(f"{name} has moves 1 to {len(hand.moves)}, and no move {quoted(number)}")
        use_assets(self.env, "measures.css")
        return [raw(verdict_html(hand, int(number)))]


def verdict_html(hand: Hand, number: int) -> Markup:
    position = hand.at(number - 1)
    results = appraise(position)
    played = Move(canonical_move(position.state, hand.moves[number - 1].code))
    names = {move: write_move(position, move) for move in results}
    best = [move for move in results if results[move] == max(results.values())]
    praise = f"{listed([names[move] for move in best])} {'is best' if len(best) == 1 else 'are equally the best'}"
    finding = f"{praise}, and was played" if best == [played] else f"{praise}; {names[played]} was played"
    rows = (
        element(
            "tr",
            element("th", names[move], move == played and element("small", " played"), scope="row"),
            element("td", result.tell(hand.ruleset, position.turn).capitalize()),
            class_="dc-best" if move in best else None,
        )
        for move, result in results.items()
    )
    heads = (element("th", label, scope="col") for label in ("Move", "With best play on both sides"))
    return element(
        "figure",
        element("figcaption", f"Move {number}, seat {position.turn} to play: {finding}."),
        element("table", element("thead", element("tr", heads)), element("tbody", rows)),
        class_="domino-chart domino-solved",
    )


def setup(app: Sphinx) -> None:
    app.add_directive("domino-verdict", Verdict)

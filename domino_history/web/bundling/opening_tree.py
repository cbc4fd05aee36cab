"""A first deal's first few turns, worked out ahead: the table's reply to each thing that the reader may do.

`static/play/opening.mjs` looks replies up in it until the engine has arrived.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from domino_history.engine import DRAW, PASS, Match, Move
from domino_history.play.session import Session
from domino_history.rules import Game
from domino_history.web.app import Reply
from domino_history.web.controller import TableController
from domino_history.web.display.board import middle
from domino_history.web.display.line import Size
from domino_history.web.display.pieces import piece_value
from domino_history.web.handler import GAME_ACTIONS, TableHandler
from domino_history.web.setup import prepared_deal

ROOMS = Size(340, 235, 1.05), Size(380, 350, 0.8), Size(640, 300, 1.6)
"""The line is drawn for each of these: a small phone, a tall one and a wide screen."""
REPLIES = 48
"""Once a tree has this many, no further choice of the reader's is followed, unless it is of the first turn."""

Action = tuple[str, str]


@dataclass
class _Node:
    table: TableController
    reply: Reply
    since: tuple[Action, ...] = ()
    """What has been done since the last move, such as choosing a piece."""
    turns: int = 0
    """How many moves the reader has made."""
    following: dict[Action, "_Node"] = field(default_factory=dict)


def opening_tree(game: Game, number: int) -> dict[str, Any]:
    """For JSON. The first of `nodes` is the deal. Each has:

    reply   as the handler gave it, but that each part is its place in `html`
    lines   the same for the line, in each of `rooms`
    next    the node that each "ACTION VALUE" leads to. A node whose reply has no `save` is no move, and leaves
            the actions of the last that was one open as well.
    """
    nodes = _grown(_answered(prepared_deal(game.ruleset(), number), ("close", "")))
    nodes[0].reply["key"] = ["", None]
    places = {id(node): place for place, node in enumerate(nodes)}
    html: dict[str, int] = {}
    lines: dict[object, list[int]] = {}

    def place_of(part: str) -> int:
        return html.setdefault(part, len(html))

    def written(node: _Node) -> dict[str, Any]:
        parts = {part: place_of(content) for part, content in node.reply["parts"].items()}
        drawing = (line := parts.pop("line")), *node.table.session.hand.moves
        if drawing not in lines:
            lines[drawing] = [line, *(place_of(middle(node.table, room)) for room in ROOMS[1:])]
        following = {" ".join(action): places[id(child)] for action, child in node.following.items()}
        return {"reply": node.reply | {"parts": parts}, "lines": lines[drawing], "next": following}

    return {
        "nodes": list(map(written, nodes)),
        "html": list(html),
        "rooms": [room._asdict() for room in ROOMS],
    }


def _grown(root: _Node) -> list[_Node]:
    """The earliest turns first, and legal moves before refusals. No branch ends while a bot is to move."""
    nodes: list[_Node] = []
    waiting: list[tuple[tuple[int, bool], _Node, Action]] = []

    def add(node: _Node) -> None:
        nodes.append(node)
        if node.table.state == "waiting":
            follow(node, ("advance", ""))
        for action, is_legal in _choices(node):
            if node.since:  # whoever has been asked a question can answer it
                follow(node, action)
            else:
                waiting.append(((node.turns, not is_legal), node, action))

    def follow(node: _Node, action: Action) -> None:
        node.following[action] = child = _child(node, action)
        add(child)

    add(root)
    while waiting:
        waiting.sort(key=lambda choice: choice[0])
        _, node, action = waiting.pop(0)
        if node.turns and len(nodes) >= REPLIES:
            break
        follow(node, action)
    return nodes


def _choices(node: _Node) -> Iterator[tuple[Action, bool]]:
    """What the cloth offers, less what it already offered after the last move; and whether each is legal."""
    table, hand = node.table, node.table.session.hand
    if table.refused:
        yield ("dismiss", ""), True
    elif piece := table.chosen:
        moves = table.offered or [Move.discard(piece)]
        yield from ((("play", str(move.code)), True) for move in moves)
        yield ("pick", piece_value(piece, table.chosen_copy)), True
    elif table.moves and not node.since:
        held = hand.holding(table.seat)
        for at, piece in enumerate(held):
            yield ("pick", piece_value(piece, held[:at].count(piece))), bool(table.placements(piece))
        for move in (DRAW, PASS):
            if move in table.moves or (move == DRAW and hand.stock_size):
                yield ("play", str(move.code)), move in table.moves


def _child(parent: _Node, action: Action) -> _Node:
    before = parent.table.session
    session = Session(Match(before.match.ruleset, before.match.seed), before.people, before.level)
    for move in before.hand.moves:
        session.hand.play(move)
    node = _answered(session, action, parent.since)
    if session.hand.moves == before.hand.moves:
        del node.reply["save"]
        node.since, node.turns = (*parent.since, action), parent.turns
    else:
        node.turns = parent.turns + (action[0] != "advance")
    return node


def _answered(session: Session, action: Action, since: tuple[Action, ...] = ()) -> _Node:
    game = session.match.ruleset.game
    handler = TableHandler({game.name: game}, game.name)
    handler.set_session(handler.autosave.track(session, begun=False))
    handler.line_size = ROOMS[0]
    for name, value in since:
        GAME_ACTIONS[name](handler.table, value)
    if action[0] in GAME_ACTIONS:
        handler.table.take_new_events()  # the reader has been told of these
    reply = handler.answer(action[0], {"value": action[1]})
    del reply["key"]
    # The script puts the time in the place of a 1.
    reply["save"] = json.dumps((saved := json.loads(reply["save"])) | {"time": min(saved["time"], 1)})
    return _Node(handler.table, reply)

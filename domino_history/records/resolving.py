"""Between a written move and a move in a position: which end is meant, and how to say so."""

from domino_history.engine import DRAW, UNSEEN, End, Hand, Move, Piece
from domino_history.engine.kernel.moves import canonical_move
from domino_history.engine.notation import Written, as_text, read_moves
from domino_history.errors import AmbiguousMove, IllegalMove, MalformedMove
from domino_history.text import say


def read_move(hand: Hand, text: str) -> Move:
    """The legal move that some text means in this position."""
    return resolve(hand, _one_move(hand, text))


def play_text(hand: Hand, move: object) -> None:
    written = _one_move(hand, as_text(move))
    play_as_written(hand, resolve(hand, written), written)


def play_as_written(hand: Hand, move: Move, written: Written) -> None:
    """Make the move that some text was found to mean, with any piece that it says was drawn."""
    if written.drawn:
        hand.draw(written.drawn)
    else:
        hand.play(move)


def _one_move(hand: Hand, text: str) -> Written:
    written = read_moves(text, hand.rule_codes.highest)
    if len(written) != 1:
        raise MalformedMove(say("errors.move.not-one", text=text))
    return written[0]


def resolve(hand: Hand, written: Written) -> Move:
    choices = matching_moves(hand, written)
    if len(choices) > 1:
        options = say("common.or").join(write_move(hand, move) for move in choices)
        raise AmbiguousMove(say("errors.move.which-end", move=written, choices=options))
    if not choices:
        raise _objection(hand, written)
    return choices[0]


def write_move(hand: Hand, move: Move) -> str:
    """The shortest text that means this legal move, at this very end, in this position. A train is always named."""
    if not (move.is_play and hand.state.num_ends):
        return str(move)
    short = Written(move, train=hand.ends[move.end].train if hand.rule_codes.trains else None)
    if matching_moves(hand, short) == [move]:
        return str(short)
    end = hand.ends[move.end]
    against = hand.line[end.at].piece
    written = short._replace(against=against)
    if matching_moves(hand, written) != [move] and (end.is_tip or not against.is_double):
        written = written._replace(where="tip" if end.is_tip else end.number)
    is_clear = len(meant := matching_moves(hand, written)) == 1 and hand.ends[meant[0].end].at == end.at
    return str(written if is_clear else short._replace(end=move.end + 1))


def write_legal_move(hand: Hand, move: Move) -> str:
    if error := hand.objection(move):
        raise error
    return write_move(hand, move)


def write_moves(hand: Hand) -> list[str]:
    """Every move of a hand so far, forced ones too."""
    if hand.is_partial:
        drawn = {event.step: event.piece for event in hand.events if event.kind == "drew"}
        return [
            str(Written(DRAW, drawn=drawn[step + 1])) if move == DRAW else write_move(hand.at(step), move)
            for step, move in enumerate(hand.moves)
        ]
    position = hand.at(0)
    texts = []
    for move in hand.moves:
        texts.append(write_move(position, move))
        position.play(move)
    return texts


def matching_moves(hand: Hand, written: Written) -> list[Move]:
    """The distinct legal moves that fit the text. The piece is turned round only if it does not fit as written."""
    move, state = written.move, hand.state
    legal = {move.code for move in hand.moves_like(move)}
    if not move.is_play:
        return [move] if move.code in legal else []
    ends = _ends_meant(hand, written)
    for near, far in ((move.near, move.far), (move.far, move.near)):
        distinct: dict[int, Move] = {}
        for end in ends:
            candidate = Move.lay(near, far, end)
            if (code := canonical_move(hand.rule_codes, state, candidate.code)) in legal:
                distinct.setdefault(code, candidate)
        if distinct:
            return list(distinct.values())
    return []


def _ends_meant(hand: Hand, written: Written) -> list[int]:
    if written == Written(written.move):
        return list(range(hand.state.num_ends or 1))
    line = hand.line

    def is_meant(end: End) -> bool:
        return end.is_tip if written.where == "tip" else written.where in (None, end.number)

    ends = [end for end in hand.ends if written.train in (None, end.train) and written.end in (None, end.end + 1)]
    if not written.against:
        return [end.end for end in ends]
    ends = [end for end in ends if line[end.at].piece == written.against and is_meant(end)]
    preferred = [end for end in ends if not end.is_tip] or ends
    return [end.end for end in preferred] or _equivalent_ends(hand, written.against)


def _equivalent_ends(hand: Hand, covered: Piece) -> list[int]:
    """A play at one of two like ends need not say which, so the writer may have in mind the piece that we covered."""
    line = hand.line
    for cover in line:
        if cover.against is not None and line[cover.against].piece == covered:
            then = hand.at(cover.step - 1)
            faces = then.state.face
            for before, now in zip(then.ends, hand.ends, strict=False):
                alike = faces[now.end] == faces[cover.end] and now.train == then.ends[cover.end].train
                if before.at == now.at != cover.against and alike:
                    return [now.end]
    return []


def _objection(hand: Hand, written: Written) -> IllegalMove:
    move, who = written.move, hand.called(hand.turn)
    ends = _ends_meant(hand, written) if move.is_play else []
    if move.is_play and not ends and not hand.over:
        if not written.against:
            return hand.ruleset.broken(IllegalMove, "ends", say("errors.move.no-train", who=who, move=written))
        tip, numbered = written.where == "tip", isinstance(written.where, int)
        cause = say("errors.move.closed", who=who, move=written, tip=tip, numbered=numbered)
        return hand.ruleset.broken(IllegalMove, "ends", cause)
    # Where the piece matches an end that is closed for now, that end gives the real reason.
    matching = [end for end in ends if hand.state.wants[end] in (move.near, move.far)]
    if matching and hand.state.wants[matching[0]] != move.near and UNSEEN in hand.holding(hand.turn):
        move = Move.lay(move.far, move.near)  # it would fit turned round, so the trouble is who can hold it
    error = hand.objection(Move.lay(move.near, move.far, (matching or ends)[0]) if ends else move)
    assert error is not None
    return error

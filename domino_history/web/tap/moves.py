"""The keys for a move: those that are still possible, and behind "Something else" any at all."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from domino_history.engine import COMMON, DISCARD, DRAW, PASS, End, Hand, Move, Piece, whole_set
from domino_history.engine.notation import Written
from domino_history.engine.partial.hand import PartialHand
from domino_history.records.resolving import write_move
from domino_history.text import say
from domino_history.web.tap.keys import MOST_KEYS, Key, Pad, piece_pad

MOST_PLAYS = 12
"""Among more pieces than this, the thumb taps twice sooner than the eye finds one."""


def move_pad(hand: PartialHand, is_seen: bool, may_stop: bool) -> Pad:
    """With `is_seen`, the reader sees what the seat to move draws and discards."""
    seat, moves = hand.turn, hand.legal_moves
    plays = [move for move in moves if move.is_play]
    discards = [move.piece for move in moves if move.is_discard and move.piece]
    blocked = [Key("stop", words=say("tap.key.blocked"))] * (may_stop and hand.may_be_blocked)
    if is_seen and moves == (DRAW,):
        return _face_down_pad(seat, str(DRAW), hand.could_draw())
    if is_seen and discards and not plays:
        return _face_down_pad(seat, str(DISCARD), discards)._replace(side=blocked)
    side = [_face_down_key(seat, str(DISCARD), discards if is_seen else ())] if discards else []
    if DRAW in moves:
        side.append(_face_down_key(seat, str(DRAW), hand.could_draw() if is_seen else ()))
    if PASS in moves:
        side.append(_key(seat, PASS, words=say(f"tap.key.{'decline' if hand.is_extra_turn else 'pass'}")))
    return _plays(hand, plays)._replace(side=side + blocked)


def _key(seat: int, move: object, halves: tuple[int, int] | None = None, words: str = "") -> Key:
    return Key("move", f"{seat} {move}", words, halves)


def _face_down_pad(seat: int, kind: str, pieces: Sequence[Piece], most: int = MOST_KEYS) -> Pad:
    return piece_pad(say(f"tap.ask.{kind}"), pieces, lambda piece: _key(seat, f"{kind}({piece})", piece), most)


def _face_down_key(seat: int, kind: str, pieces: Sequence[Piece]) -> Key:
    """It asks which of the pieces, if there are any to see: all at once, as one tap has gone already."""
    if not pieces:
        return _key(seat, kind, words=say(f"tap.key.{kind}"))
    return Key("keys", kind, say(f"tap.key.{kind}"), opens=partial(_face_down_pad, seat, kind, pieces, len(pieces)))


def _plays(hand: Hand, plays: Sequence[Move]) -> Pad:
    if not hand.line:
        return _by_number(hand, plays) if len(plays) > MOST_KEYS else _listed(hand, plays, say("tap.ask.lead"))
    ends = {end: list(moves) for end, moves in groupby(plays, lambda move: hand.ends[move.end])}
    if len(plays) <= MOST_PLAYS or len(ends) == 1:
        return _listed(hand, plays, say("tap.ask.piece") if plays else "")
    keys = [
        _end_key(hand, end, list(ends))._replace(opens=partial(_listed, hand, moves, say("tap.ask.piece")))
        for end, moves in ends.items()
    ]
    return Pad(say("tap.ask.end", trains=hand.rule_codes.trains), keys)


def _by_number(hand: Hand, plays: Sequence[Move]) -> Pad:
    """The first piece. Where only one half stays open, both ways round are listed, and that one is asked first."""
    is_one_way = any(move.near < move.far for move in plays)

    def with_half(half: int) -> Pad:
        moves = [move for move in plays if half == move.far or (half == move.near and not is_one_way)]
        return _listed(hand, moves, say("tap.ask.other-half", number=half))

    halves = sorted({half for move in plays for half in (move.far, move.far if is_one_way else move.near)})
    keys = [Key("keys", half, number=half, opens=partial(with_half, half)) for half in reversed(halves)]
    question = say("tap.ask.lead")
    return Pad(say(f"tap.ask.{'open-half' if is_one_way else 'either-half'}", question=question), keys)


def _listed(hand: Hand, plays: Sequence[Move], question: str) -> Pad:
    """A piece says where it goes only if it might go elsewhere."""
    ends = hand.ends
    used = list(dict.fromkeys(ends[move.end] for move in plays)) if ends else []

    def key(move: Move) -> Key:
        twins = [other for other in plays if other.piece == move.piece and other != move]
        words = ""
        if used[1:] and (twins or hand.rule_codes.trains):
            words = _place(hand, ends[move.end], used) or say("tap.place.number", number=ends[move.end].number)
        if not ends and twins:
            words = say("table.place.leave", number=move.far)
        return _key(hand.turn, write_move(hand, move), (move.near, move.far), words)

    return Pad(question, [key(move) for move in sorted(plays, key=lambda move: (move.end, -move.near, -move.far))])


def _end_key(hand: Hand, end: End, among: Sequence[End]) -> Key:
    return Key("keys", end.end, _place(hand, end, among), number=end.number)


def _place(hand: Hand, end: End, among: Sequence[End]) -> str:
    """What tells an end from the others, besides its number."""
    alike = any(other != end and (other.number, other.train) == (end.number, end.train) for other in among)
    piece = alike and say("tap.place.piece", tip=end.is_tip, piece=hand.line[end.at].piece)
    owner = end.train is not None and (say("table.trains.common") if end.train == COMMON else hand.names[end.train - 1])
    return " ".join(part for part in (owner, piece) if part)


def other_pad(hand: Hand, seat: int, seen: Sequence[int], may_stop: bool = False) -> Pad:
    """Whatever a seat might do, allowed or not. The reader sees the pieces of the `seen` seats."""
    pieces, names = whole_set(hand.ruleset), hand.names

    def laid_at(end: End | None) -> Pad:
        return piece_pad(say("tap.ask.piece"), pieces, lambda piece: _key(seat, _written(hand, piece, end), piece))

    def where() -> Pad:
        keys = [_end_key(hand, end, hand.ends)._replace(opens=partial(laid_at, end)) for end in hand.ends]
        return Pad(say("tap.ask.end", trains=hand.rule_codes.trains), keys) if keys[1:] else laid_at(None)

    def face_down(kind: str) -> Key:
        key = _face_down_key(seat, kind, pieces if seat in seen else ())
        return key._replace(opens=key.opens and partial(_face_down_pad, seat, kind, pieces))

    def who() -> Pad:
        others = (other for other in hand.seats if other != seat)
        keys = [Key("keys", other, names[other - 1], opens=partial(other_pad, hand, other, seen)) for other in others]
        return Pad(say("tap.ask.who"), keys)

    keys = [
        Key("keys", "lay", say("tap.key.lay"), opens=where),
        face_down(str(DRAW)),
        _key(seat, PASS, words=say("tap.key.pass")),
        face_down(str(DISCARD)),
        Key("keys", "who", say("tap.key.who"), opens=who),
        *[Key("stop", words=say("tap.key.stop"))] * may_stop,
    ]
    return Pad(say("tap.ask.other", name=names[seat - 1]), keys)


def _written(hand: Hand, piece: Piece, end: End | None) -> Written:
    """With the half that the end wants first, if it has one."""
    move = Move.lay(*(piece[::-1] if hand.ends and hand.state.wants[end.end if end else 0] == piece.low else piece))
    if not end or end.train is not None:
        return Written(move, train=end and end.train)
    against = hand.line[end.at].piece
    return Written(move, against, "tip" if end.is_tip else None if against.is_double else end.number)

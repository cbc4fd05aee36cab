"""What the reader is asked at each stage of a hand, and the keys that answer it."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import chain, takewhile
from typing import NamedTuple

from domino_history.engine import UNSEEN, Hand, Piece, whole_set
from domino_history.engine.events import ENDING_KINDS
from domino_history.text import say
from domino_history.web.tap.draft import Tap
from domino_history.web.tap.keys import MOST_KEYS, Key, Pad, piece_pad
from domino_history.web.tap.moves import move_pad, other_pad
from domino_history.web.tap.recorder import Recorder
from domino_history.web.tap.replaying import deal, leading_piece, may_search

OTHER = "other"
_NEWS = ("turned-up", "played", "drew", "passed", "discarded", "scored", "bonus", "penalty", "void")


class Question(NamedTuple):
    pad: Pad
    subject: str = ""
    """Whom it is about."""
    seat: int = 0
    context: str = ""
    """What has just happened, or what is being corrected."""
    beside: Sequence[Key] = ()
    """The ways out of it."""
    tools: Sequence[Key] = ()
    """For correcting a move."""


def question(recorder: Recorder, path: Sequence[str]) -> Question:
    """`path` has the keys that have been pressed to bring up other keys."""
    asks = {"pieces": _pieces, "leader": _leader, "search": _search, "turn-up": _turn_up, "moves": _move, "left": _left}
    if recorder.stage not in asks:
        return Question(Pad(""))
    asked = asks[recorder.stage](recorder)
    if path:
        pad = asked.pad._replace(side=(*asked.pad.side, *asked.beside)).opened(path)
        return asked._replace(pad=pad, beside=[Key("back", words=say("tap.key.back"))])
    if recorder.now.fault and not recorder.cursor and not recorder.entry.is_pad:
        return asked._replace(context=say("tap.misfit.entry"), tools=[Key("panel", "why", say("tap.key.why"))])
    return asked


def _pick(piece: Piece) -> Key:
    return Key("pick", piece.code, halves=piece)


def _picking(recorder: Recorder, words: str, free: Collection[Piece]) -> Pad:
    """Where the whole set fits the pad, each piece keeps its place on it."""
    pieces = set(whole_set(recorder.draft.ruleset))
    shown = pieces if len(pieces) <= MOST_KEYS and len(free) > MOST_KEYS // 2 else set(free)
    return piece_pad(words, shown, lambda piece: _pick(piece)._replace(is_spent=piece not in free))


def _undealt(recorder: Recorder) -> Counter[Piece]:
    entry = recorder.entry
    return Counter(whole_set(recorder.draft.ruleset)) - Counter(chain(*entry.deal, entry.stock))


def _pieces(recorder: Recorder) -> Question:
    draft, count = recorder.draft, len(recorder.picked)
    size = draft.ruleset.hand_size
    free = Counter(whole_set(draft.ruleset)) - Counter(chain(*recorder.entry.deal))
    pad = (
        _picking(recorder, say("tap.ask.pieces", full=count == size), free)
        if count < size
        else Pad(say("tap.ask.pieces", full=True))
    )
    finish = Key("finish", words=say("tap.key.done" if count == size else "tap.key.skip"))
    context = say("tap.picked", count=count, size=size)
    return Question(pad, say("tap.subject", name=draft.names[draft.seat - 1]), draft.seat, context, [finish])


def _leader(recorder: Recorder) -> Question:
    hand = deal(recorder.now)
    keys = [Key("lead", seat, hand.names[seat - 1]) for seat in hand.possible_leaders]
    if may_search(hand):
        keys.append(Key("lead", 0, say("tap.key.search", piece=leading_piece(hand))))
    return Question(Pad(say("tap.ask.leader"), keys), context=hand.ruleset["leader"].sentence * (hand.number == 1))


def _search(recorder: Recorder) -> Question:
    """They draw in turn, from the first seat."""
    draft, stock = recorder.draft, recorder.entry.stock
    seat, wanted = len(stock) % draft.ruleset.players + 1, leading_piece(deal(recorder.now))
    if recorder.entry.deal[seat - 1]:
        pad = piece_pad(say("tap.ask.draw"), _undealt(recorder), _pick)
    else:
        other = [Key("pick", "", say("tap.key.another"))] * (len(stock) + 1 < draft.ruleset.undealt)
        pad = Pad(say("tap.ask.draw"), [_pick(wanted), *other])
    return Question(pad, say("tap.subject", name=draft.names[seat - 1]), seat, say("tap.searching", piece=wanted))


def _turn_up(recorder: Recorder) -> Question:
    return Question(_picking(recorder, say("tap.ask.turn-up"), _undealt(recorder)))


def _move(recorder: Recorder) -> Question:
    hand, cursor = recorder.hand, recorder.cursor
    assert hand
    seen = [seat for seat in hand.seats if recorder.entry.deal[seat - 1]]
    other = Key("keys", OTHER, say("tap.key.other"), opens=lambda: other_pad(hand, hand.turn, seen, not cursor))
    asked = Question(Pad(say("tap.hand-over")))
    if not hand.over:
        subject = say("tap.turn", name=hand.names[hand.turn - 1])
        asked = Question(move_pad(hand, hand.turn in seen, not cursor), subject, hand.turn, news(hand), [other])
    if not cursor:
        return asked
    is_misfit, later = recorder.is_at_a_misfit, len(recorder.entry.taps) - cursor.step - 1
    move = told(recorder.entry.taps[cursor.step], hand.names)
    tools = [
        Key("insert", "", say("tap.key.change"), is_on=not cursor.is_insert),
        Key("insert", "before", say("tap.key.insert"), is_on=cursor.is_insert),
        Key("remove", words=say("tap.key.remove")),
        Key("panel", "why", say("tap.key.why")) if is_misfit else Key("cancel", words=say("tap.key.cancel")),
    ]
    context = say("tap.misfit.move" if is_misfit else "tap.correcting", number=cursor.step + 1, move=move, later=later)
    return asked._replace(context=context, tools=tools[2 * hand.over :])


def _left(recorder: Recorder) -> Question:
    now = recorder.now
    if now.fault:
        return Question(
            Pad(say("tap.why.pad") * now.entry.is_pad, [Key("again", f"{now.index} left", say("tap.key.again"))])
        )
    hand, seat, picked = now.ended, now.seat_to_show, recorder.picked
    subject, skip = say("tap.subject", name=hand.names[seat - 1]), Key("finish", words=say("tap.key.skip"))
    if now.entry.is_pad:
        free = Counter(whole_set(hand.ruleset)) - Counter(chain(*now.entry.left.values()))
        done = Key("finish", "shown", say("tap.key.done" if picked else "tap.key.none"))
        context = say("tap.pips", count=sum(piece.pips for piece in picked)) if picked else ""
        return Question(_picking(recorder, say("tap.ask.left"), free), subject, seat, context, [skip, done])
    if step := now.discard_to_show:
        pad = _picking(recorder, say("tap.ask.discarded", number=step), hand.could_be_discarded(step))
        return Question(pad, subject, seat, ending(hand), [skip])
    spent = {piece for piece, count in Counter(hand.holding(seat)).items() if count == hand.ruleset.pieces.count(piece)}
    context = say("tap.to-show", ending=ending(hand), count=hand.holding(seat).count(UNSEEN))
    pad = _picking(recorder, say("tap.ask.left"), set(hand.could_hold(seat)) - spent)
    return Question(pad, subject, seat, context, [skip])


def ending(hand: Hand) -> str:
    return " ".join(event.tell(hand.ruleset, hand.names) for event in hand.events if event.kind in ENDING_KINDS)


def told(tap: Tap, names: Sequence[str]) -> str:
    """A move as it was entered, whether or not it fits."""
    word, _, rest = tap.move.partition("(")
    piece, kind = (word.partition("@")[0], "play") if word[:1].isdigit() else (rest.rstrip(")"), word)
    return say(f"tap.told.{kind}", name=names[tap.seat - 1], piece=piece)


def news(hand: Hand) -> str:
    """The last move that was tapped, what it scored, and any passes after it, so that a slip is seen at once."""
    events = [e for e in takewhile(lambda event: event.kind not in ENDING_KINDS, hand.events) if e.kind in _NEWS]
    since = next((event.step for event in reversed(events) if event.kind != "passed"), 0)
    return " ".join(e.tell(hand.ruleset, hand.names) for e in events if e.step >= max(since, len(hand.moves) - 1))

"""What the table says, on the screen and to screen readers."""

from collections.abc import Iterable

from domino_history.engine import DRAW, PASS, Event, Hand, Match, Move
from domino_history.text import listed
from domino_history.web.controller import TableController

_DEEDS = {"played": "played", "turned-up": "turned up", "drew": "drew", "passed": "passed"}


def prompt(table: TableController) -> str:
    """What to do now, or what is being waited for."""
    session, moves = table.session, table.moves
    hand = session.hand
    name = session.names[hand.turn - 1]
    if session.awaits_a_bot:
        return f"{name} is thinking…"
    if table.is_veiled:
        return f"Pass the device to {name}."
    if table.chosen:
        return f"Where shall {table.chosen} go? Pick a gold place."
    if table.hinted:
        return f"Hint: {_advice(table, table.hinted)}."
    if hand.forced_move:
        return "Nothing fits, so draw a piece." if moves == (DRAW,) else "Nothing fits, so you must pass."
    opening = "Your turn." if name == "You" else f"{name}, your turn."
    is_a_race = hand.ruleset["out-winner"].value.word == "player" and not hand.rule_codes.play_scoring
    if is_a_race and name == "You" and hand.number == 1 and len(hand.moves) < hand.rule_codes.players:
        opening = "Be first to lay all your pieces."
    if PASS in moves:
        return "You may add a raised piece to your double."
    return f"{opening} {'Pick' if hand.line else 'Start with'} a raised piece{', or draw' * (DRAW in moves)}."


def _advice(table: TableController, move: Move) -> str:
    if not move.piece:
        return "draw" if move == DRAW else "pass"
    ways = table.ways(move.piece)
    return f"play {move.piece}" + (f" {way(table.session.hand, move, ways)}" if move in ways and ways[1:] else "")


def way(hand: Hand, move: Move, ways: Iterable[Move]) -> str:
    """Where a piece would go, in just enough words to tell it from its other ways."""
    ends, others = hand.ends, [other for other in ways if other != move]
    end = ends[move.end]
    words = f"on the {end.number}"
    if any(other.end != move.end and ends[other.end].number == end.number for other in others):
        words = f"on the {'tip' if end.is_tip else end.number} of {hand.line[end.at].piece}"
    return words + (f", leaving {move.far}" if any(other.end == move.end for other in others) else "")


def progress(match: Match) -> str:
    hand = match.hands[-1]
    rules = hand.rule_codes
    if rules.target:
        return f"Hand {hand.number}, to {rules.target}"
    return f"Hand {hand.number}" + (f" of {rules.hands}" if hand.number <= rules.hands else "")


def _last_move(hand: Hand, seat: int) -> Event | None:
    return next((e for e in reversed(hand.events) if e.seat == seat and e.kind in _DEEDS), None)


def last_deed(hand: Hand, seat: int) -> tuple[str, str]:
    """A seat's latest move: a verb, and the piece if it is on the table."""
    event = _last_move(hand, seat)
    return (_DEEDS[event.kind], str(event.seen_from(0).piece or "")) if event else ("", "")


def last_score(hand: Hand, seat: int) -> Event | None:
    """What a seat's latest move scored in play, if anything."""
    move = _last_move(hand, seat)
    return next((e for e in hand.events if move and e.step == move.step and e.rule == "play-scoring"), None)


def story(table: TableController, events: Iterable[Event]) -> list[str]:
    """Where a device is passed round, nobody is told what was drawn: the next to look might not be its holder."""
    session = table.session
    seat = session.people[0] if len(session.people) == 1 else 0
    return [e.seen_from(seat).tell(session.match.ruleset, session.names) for e in events if e.kind != "declined"]


def ends_in_words(hand: Hand) -> str:
    numbers = [end.number for end in hand.ends if end.is_open]
    return f"The {'ends show' if numbers[1:] else 'open end shows'} {listed(numbers)}." if numbers else ""


def refusal(table: TableController) -> str:
    """The start of a refusal; the rule that is behind it follows."""
    assert table.refused
    piece = table.refused.move.piece
    if not piece:
        return f"You cannot {table.refused.move} now."
    return f"You cannot play {piece} now. {ends_in_words(table.session.hand)}".strip()

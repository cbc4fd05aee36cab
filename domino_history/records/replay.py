"""Playing a record through the engine."""

from dataclasses import replace
from functools import partial
from typing import Any

from domino_history.engine import Hand, Match
from domino_history.engine.events import SCORE_RULES
from domino_history.errors import DominoError, FileError
from domino_history.files import collecting_faults, place_of, warn
from domino_history.records.leading import play_with_its_lead
from domino_history.records.parsing import ParsedHand, error_prefix, parse_hands
from domino_history.records.record import HandEntry, Record
from domino_history.records.shorthand import play_forced, play_written
from domino_history.rules import Ruleset
from domino_history.text import say


def replay(record: Record, ruleset: Ruleset, *, forced: bool = True) -> Match:
    """The match that a record describes. Without `forced`, it stops exactly where the moves do."""
    with collecting_faults():
        hands = parse_hands(record, ruleset.numbers[-1], ruleset)
    match = Match(ruleset, record.seating.seed if record.seating else None)
    match.headers = record.headers
    if record.players and len(record.players) != ruleset.players:
        cause = say("errors.deal.entries", key="players", count=len(record.players), players=ruleset.players)
        raise FileError(cause).at(*place_of(record))
    play_hands(match, hands, forced=forced)
    for parsed, hand in zip(hands, match.hands, strict=True):
        _warn_of_stray_notes(hand)
        if hand.is_ambiguous:
            warn(parsed.entry, say("errors.record.ambiguous", hand=hand.number))
    return match


def play_hands(match: Match, hands: list[ParsedHand], *, forced: bool = True) -> None:
    """Play the hands into a match. After an error, the match shows how far they got."""
    for number, parsed in enumerate(hands, 1):
        _reopen_after_shared_wins(match, parsed.entry)
        try:
            _play_either_meaning(match, parsed, number < len(hands), forced)
        except DominoError as error:
            error.hand = number
            raise error.at(*place_of(parsed.entry), error_prefix(number)) from None


def _play_either_meaning(match: Match, parsed: ParsedHand, must_end: bool, forced: bool) -> None:
    before = match.hands[:]
    try:
        play_with_its_lead(match, parsed, partial(_play, match, parsed, must_end, forced), must_end=must_end)
    except DominoError as error:
        if not parsed.other_moves:
            raise
        reached, match.hands = match.hands, before
        try:
            _play_either_meaning(match, replace(parsed, moves=parsed.other_moves, other_moves=None), must_end, forced)
        except DominoError:
            match.hands = reached
            raise error from None


def _play(match: Match, parsed: ParsedHand, must_end: bool, forced: bool) -> None:
    """Play the hand that has just been dealt."""
    entry, hand = parsed.entry, match.hands[-1]
    try:
        match.hands[-1] = hand = play_written(hand, parsed.moves, must_end=must_end)
    except DominoError as error:
        raise error.at(*place_of(entry.moves), error_prefix(hand.number, error.move)) from None
    hand.notes = dict(entry.notes)
    if (must_end or ((forced or parsed.left) and not hand.may_be_at_target)) and not parsed.is_a_score_pad:
        play_forced(hand)
    try:
        if parsed.left or ((must_end or parsed.scores) and hand.may_be_blocked):
            hand.close(parsed.left or None)
    except DominoError as error:
        raise error.at(*place_of(entry.left[0] if entry.left else entry), error_prefix(hand.number)) from None
    hand.written_scores = parsed.scores


def _reopen_after_shared_wins(match: Match, entry: HandEntry) -> None:
    """Release 1.0 scored shared pips lower, so a match that it saved may go on past the end. It must still open."""
    if match.finished and not match.is_partial and any(map(_shares_pips, match.hands)):
        warn(entry, say("errors.record.past-the-end", hand=len(match.hands) + 1))
        match.hands[-1].state.match_over = 0


def _shares_pips(hand: Hand) -> bool:
    return len({event.seat for event in hand.events if event.kind == "scored" and event.rule in SCORE_RULES}) > 1


def _warn_of_stray_notes(hand: Hand) -> None:
    if max(hand.notes, default=0) > len(hand.moves):
        length = len(play_forced(hand.at(len(hand.moves))).moves)
        for step, note in hand.notes.items():
            if step > length:
                warn(note, say("errors.record.stray-note", hand=hand.number, step=step, length=length))


def result(match: Match) -> dict[str, Any]:
    """A match's outcome, ready for JSON. What depends on a piece that the record does not give is None."""
    hands, last = [_hand_result(hand) for hand in match.hands], match.hands[-1] if match.hands else None
    totals, finished = list(match.totals), None if last and last.unknown.finished else match.finished
    if last and last.may_be_blocked:
        blocked = last.at(len(last.moves))
        blocked.close()
        other, own = _hand_result(blocked), hands[-1]
        own |= {key: _agreed(own[key], other[key]) for key in ("winners", "pool")}
        own["scores"] = list(map(_agreed, own["scores"], other["scores"]))
        totals = list(map(_agreed, totals, blocked.totals))
        finished = None if blocked.unknown.finished or blocked.carried.match_over else False
    return {
        "ruleset": match.ruleset.name,
        "readings": list(match.ruleset.readings),
        **{key: match.headers[key] for key in ("date", "players") if key in match.headers},
        "hands": hands,
        "totals": totals,
        "finished": finished,
    }


def _hand_result(hand: Hand) -> dict[str, Any]:
    ending, winners, scores, pool = hand.outcome
    return {
        "ending": ending,
        "winners": None if winners is None else list(winners),
        "in_play": list(hand.in_play),
        "scores": list(scores),
        "pool": pool,
        **({"written": list(hand.written_scores)} if hand.written_scores else {}),
        **({"unsettled": list(hand.unsettled)} if hand.unsettled else {}),
    }


def _agreed(one: object, other: object) -> object:
    return one if one == other else None

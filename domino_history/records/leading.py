"""Dealing a record's hand, and finding who led it where the record does not say."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice, pairwise
from typing import NamedTuple

from domino_history.engine import UNSEEN, Hand, Match, Piece
from domino_history.engine.events import MOVE_KINDS
from domino_history.engine.pieces import is_unknown
from domino_history.errors import AmbiguousMove, DominoError, UnknownStock
from domino_history.records.parsing import ParsedHand
from domino_history.text import say

MAX_OUTCOMES = 200


class _Failure(NamedTuple):
    error: DominoError
    hand: Hand | None
    """As far as it got."""


class _Tried(NamedTuple):
    fitting: list[Hand]
    failures: list[_Failure]


def play_with_its_lead(match: Match, parsed: ParsedHand, play: Callable[[], None], *, must_end: bool) -> None:
    """Deal the hand and `play` it. Where unseen pieces hide how the lead was settled, just one way must fit."""
    fitting, failures = _after_each_outcome(match, parsed, play, must_end)
    fitting = fitting or _with_a_twin_dealt(match, parsed, play)
    if fitting[1:]:
        raise AmbiguousMove(say("errors.deal.which-leader", seats=[hand.leader for hand in fitting], piece=None))
    if not fitting:
        error, reached = max(failures, key=lambda failure: len(failure.hand.moves) if failure.hand else -1)
        # Pieces taken in search of the lead explain a wrong count, but never two moves that contradict each other.
        is_final = error.earlier_move or error.rule in ("deal", "set", "matching")
        for stock in () if is_final else _stocks_with_the_lead(match, parsed):
            if fitting := _outcomes(match, parsed, stock, play).fitting:
                # With fewer taken, someone would have run out sooner; with more, whoever went out would not have.
                if fitting[1:] or fitting[0].outcome.ending != "out":
                    raise UnknownStock(say("errors.deal.stock-for-lead", piece=_named_piece(match)))
                break
        if not fitting:
            match.hands += [reached] if reached else []
            raise error
    match.hands += fitting


def _outcomes(match: Match, parsed: ParsedHand, stock: list[Piece] | None, play: Callable[[], None]) -> _Tried:
    """The hand as each possible leader would have it go. The match is left as it was."""
    count, fitting, failures = len(match.hands), [], []
    try:
        hand = match.deal(parsed.deal, stock, parsed.entry.leader, partial=parsed.has_unseen_moves)
        leaders = _leaders(match.hands.pop(), parsed)
    except DominoError as error:
        return _Tried([], [_Failure(error, None)])
    for leader in leaders:
        if leader is None:
            match.hands.append(hand)
        else:
            match.deal(parsed.deal, stock, leader, partial=parsed.has_unseen_moves)
        try:
            play()
            fitting.append(match.hands[-1])
        except DominoError as error:
            failures.append(_Failure(error, match.hands[-1]))
        del match.hands[count:]
    return _Tried(fitting, failures)


def _after_each_outcome(match: Match, parsed: ParsedHand, play: Callable[[], None], must_end: bool) -> _Tried:
    """Try the hand after each way in which the last may have ended. One that fits takes the last one's place."""
    if not match.hands:
        return _outcomes(match, parsed, parsed.stock, play)
    lasts, trials, fits = match.hands[-1:], list[_Tried](), dict[int, Hand]()
    for at, last in enumerate(islice(lasts, MAX_OUTCOMES)):
        match.hands[-1] = last
        trials.append(tried := _outcomes(match, parsed, parsed.stock, play))
        if tried.fitting and (tried.fitting[0].over or not must_end):
            fits[at] = tried.fitting[0]  # the first outcome leaves the lead most open, so a doubt over that shows there
        if _differ(filter(_is_as_written, fits.values())):
            break
        lasts += last.other_outcomes([*tried.fitting, *(each.hand for each in tried.failures if each.hand)])
    fits = {at: hand for at, hand in fits.items() if _is_as_written(hand)} or fits
    chosen = min(fits, default=0)
    if fits and (_differ(fits.values()) or lasts[MAX_OUTCOMES:]):
        fits[chosen].mark_ambiguous()
    elif len(fits) > 1:  # the same moves by the same seats, but one way of opening may tell more of who held what
        chosen = max(fits, key=lambda at: sum(len(fits[at].could_hold(seat)) for seat in fits[at].seats))
    match.hands[-1] = lasts[chosen]
    return trials[chosen]


def _is_as_written(hand: Hand) -> bool:
    """No move had to be filled in among the written ones."""
    return all(step == number for step, number in hand.written_numbers.items())


def _differ(hands: Iterable[Hand]) -> bool:
    def course(hand: Hand) -> object:
        return hand.line, hand.state.pieces_held, [event.seat for event in hand.events if event.kind in MOVE_KINDS]

    return any(course(one) != course(other) for one, other in pairwise(hands))


def _with_a_twin_dealt(match: Match, parsed: ParsedHand, play: Callable[[], None]) -> list[Hand]:
    """The piece sought may lie in the stock, untouched, because the leader was dealt its twin."""
    fitting = []
    if (named := _sought(match, parsed)) and named in (parsed.stock or ()):
        for seat, pieces in enumerate(parsed.deal):
            held = [UNSEEN] * match.ruleset.hand_size if is_unknown(pieces) else [*pieces]
            if UNSEEN in held:
                held[held.index(UNSEEN)] = named
                deal = [*parsed.deal[:seat], held, *parsed.deal[seat + 1 :]]
                fitting += _outcomes(match, replace(parsed, deal=deal), parsed.stock, play).fitting
    return fitting


def _leaders(hand: Hand, parsed: ParsedHand) -> list[int | None]:
    """Where the lead is by lot or by choice, the first piece shows who took it. None leaves the hand as it is."""
    if parsed.entry.leader is not None or not parsed.moves or hand.line:
        return [None]
    piece = parsed.moves[0].move.piece
    holders = [seat for seat in hand.possible_leaders if piece in hand.could_hold(seat)]
    if hand.is_partial:
        return [*holders] or [None]
    if len(holders) > 1 and not hand.leaders_to_choose:
        raise AmbiguousMove(say("errors.deal.which-leader", seats=holders, piece=piece))
    return [holders[0] if holders and hand.leader not in holders else None]


def _stocks_with_the_lead(match: Match, parsed: ParsedHand) -> Iterator[list[Piece]]:
    """The stock, with the piece sought in each unseen place that could have ended the search."""
    if named := _sought(match, parsed):
        given = parsed.stock or []
        stock = given + [UNSEEN] * (match.ruleset.undealt - len(given))
        for place, piece in enumerate(stock):
            if piece == UNSEEN and named not in stock[:place]:
                yield [*stock[:place], named, *given[place + 1 :]]


def _sought(match: Match, parsed: ParsedHand) -> Piece | None:
    """In a game where players draw until one has a named piece: that piece, if one may be among those unseen."""
    ruleset, named = match.ruleset, _named_piece(match)
    is_partial = parsed.has_unseen_moves or any(UNSEEN in pieces for pieces in parsed.deal)
    must_open = ruleset.values["opening"].word == "named-piece" and not match.hands
    if must_open and any(written.move.piece != named for written in parsed.moves[:1]):
        return None  # wherever it lay, it would have been the first piece
    if not (is_partial and ruleset.draws_for_the_lead) or any(named in pieces for pieces in parsed.deal):
        return None
    return named if (parsed.stock or []).count(named) < ruleset.pieces.count(named) else None


def _named_piece(match: Match) -> Piece:
    pieces = match.ruleset.named_pieces
    return Piece(*pieces[len(match.hands) % len(pieces)])

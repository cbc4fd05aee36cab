"""A match: hands one after another, with the totals and the pool carried over."""

import random
from collections.abc import Iterator, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from domino_history.engine.dealing import is_whole
from domino_history.engine.events import Score, seat_names
from domino_history.engine.hand import Hand
from domino_history.engine.kernel.starting import carry_over
from domino_history.engine.kernel.state import State
from domino_history.engine.kernel.totals import match_is_over, match_winners, reaches_target
from domino_history.engine.notation import Pieces
from domino_history.errors import DealError, UsageError, whole_number
from domino_history.extensions import provided_by
from domino_history.files import save
from domino_history.rules import MAX_HANDS, Ruleset
from domino_history.rules.library import as_ruleset
from domino_history.text import say


class Match:
    """Iterate over it for each hand in turn. The same seed gives the same deals, however the hands are played."""

    def __init__(self, rules: Ruleset | str | PathLike[str], seed: int | None = None) -> None:
        self.ruleset = as_ruleset(rules)
        self.seed = random.getrandbits(48) if seed is None else whole_number("seed", seed)
        self.hands: list[Hand] = []
        self.headers: dict[str, Any] = {}
        """What its record says besides the rules and the play, such as the `title`."""

    def deal(
        self,
        deal: Sequence[Pieces] | None = None,
        stock: Pieces | None = None,
        leader: int | None = None,
        *,
        partial: bool = False,
    ) -> Hand:
        """Start the next hand: shuffled, or as given, with `?` for what was not seen.

        With `partial`, its draws and discards may be unseen although the deal is given whole.
        """
        last = self.hands[-1] if self.hands else None
        if last and not last.over:
            raise DealError(say("errors.deal.unfinished", number=last.number))
        if self.finished:
            raise self.ruleset.broken(DealError, "match", say("errors.deal.match-ended", number=len(self.hands)))
        if self.over:
            raise DealError(say("errors.deal.too-many-hands", limit=MAX_HANDS))
        is_in_doubt = last is not None and any((last.unknown.totals, last.unknown.pool, last.unknown.ties))
        if deal is None and is_in_doubt:
            raise DealError(say("errors.partial.play-on"))
        if deal is not None and (partial or is_in_doubt or not is_whole(self.ruleset, deal, stock)):
            from domino_history.engine.partial.hand import PartialHand  # a table starts sooner without it

            hand: Hand = PartialHand(self.ruleset, deal, stock, leader, after=last)
        else:
            hand = Hand(self.ruleset, deal, stock, leader, seed=self.seed, after=last)
        hand.players = tuple(self.headers.get("players", ()))
        self.hands.append(hand)
        return hand

    def __iter__(self) -> Iterator[Hand]:
        """Each hand that is still to be played. Finish one before asking for the next."""
        if self.hands and not self.hands[-1].over:
            yield self.hands[-1]
        while not self.over:
            yield self.deal()

    @property
    def finished(self) -> bool:
        """The rules say that the match has ended."""
        return bool(self.hands and self.hands[-1].over and self.hands[-1].carried.match_over)

    @property
    def over(self) -> bool:
        """It is finished, or has stopped unfinished at the limit on hands."""
        return self.finished or (len(self.hands) >= MAX_HANDS and self.hands[-1].over)

    @property
    def totals(self) -> tuple[Score, ...]:
        return self.hands[-1].totals if self.hands else (0,) * self.ruleset.players

    @property
    def written_totals(self) -> tuple[Score, ...]:
        """The totals with each score as it was written at the table, and ours where none was."""
        pairs = (zip(hand.written_by_side, hand.outcome.scores, strict=True) for hand in self.hands)
        scores = [[ours if written is None else written for written, ours in each] for each in pairs]
        return tuple(None if None in column else sum(column) for column in zip(*scores, strict=True)) or self.totals

    @property
    def written_winners(self) -> tuple[int, ...]:
        """Who has won the match by its `written_totals`, if they are all known and anyone has."""
        totals = [total for total in self.written_totals if total is not None]
        if not (self.hands and self.hands[-1].over and len(totals) == self.ruleset.players):
            return ()
        last, state = self.hands[-1], State()
        rules = last.rule_codes
        carry_over(rules, last.carried, state)
        state.totals[: rules.sides] = state.extras.confirmed[: rules.sides] = totals[: rules.sides]
        if rules.exact:
            reaches_target(rules, state, None)
        state.match_over = match_is_over(rules, state)
        return last.seats_of(match_winners(rules, state))

    @property
    def pool(self) -> Score:
        return self.hands[-1].outcome.pool if self.hands else 0

    @property
    def winners(self) -> tuple[int, ...] | Any:
        """The seats with the best total, once the match is finished; nobody, if all are level; None, if unknown."""
        if not self.hands:
            return ()
        last = self.hands[-1]
        if self.finished and last.unknown.match_winners:
            return None
        return last.seats_of(match_winners(last.rule_codes, last.carried))

    @property
    def names(self) -> tuple[str, ...]:
        """One for each seat: its player's, or else its number's."""
        return tuple(self.headers.get("players", ())) or seat_names(self.ruleset)

    @property
    def is_partial(self) -> bool:
        return any(hand.is_partial for hand in self.hands)

    def rewind(self, hand: int, step: int) -> None:
        """Take back everything after this many moves of the hand with this number."""
        if not self.hands:
            raise UsageError(say("errors.deal.nothing-to-rewind"))
        index = whole_number("hand", hand, 1, len(self.hands)) - 1
        self.hands[index:] = [self.hands[index].at(step)]

    @provided_by("records.writing.write_record")
    def record(self) -> str:
        """The match so far as the text of a record, with every rule value that it is played under."""

    def save(self, path: str | PathLike[str], *, replace: bool = False) -> None:
        """Write the record, whole or not at all. A file that is already there is kept, unless `replace` is given."""
        save(Path(path), self.record(), replace=replace)

    @provided_by("render.notebook.match_html")
    def _repr_html_(self) -> str: ...

    def __repr__(self) -> str:
        return f"<Match of {self.ruleset.label}: {len(self.hands)} hands, totals {self.totals}>"

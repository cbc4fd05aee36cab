"""The earliest source for each value of each rule, from the archive's claims and from the rule files."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from domino_history.archive.claims import claims
from domino_history.archive.dates import TODAY
from domino_history.archive.sources import Citation, Status
from domino_history.rules.game import Game
from domino_history.rules.terms import Value
from domino_history.rules.vocabulary import VOCABULARY


@dataclass(frozen=True)
class Witness:
    year: int | None
    """None where the source is undated."""
    status: Status
    citation: Citation


#: By a rule's name and value: the earliest that is attested, and then one that is only reported, if that is earlier.
Earliest = dict[tuple[str, str], list[Witness]]


def earliest_sources(games: Iterable[Game]) -> Earliest:
    """An inference, a loan, a choice or an opinion is no source."""
    evidence = [(value, witness) for value, witness in _witnesses(games) if witness.status.is_evidence]
    evidence.sort(key=lambda pair: (pair[1].year or TODAY.year, pair[1].status is not Status.ATTESTED))
    found: Earliest = {}
    for value, witness in evidence:
        for text in map(str, value.numbers if "{all}" in value.form.pattern else [value]):  # each number of players
            kept = found.setdefault((value.form.rule, text), [])
            if all(each.status not in (Status.ATTESTED, witness.status) for each in kept):
                kept.insert(0, witness)
    return found


def _witnesses(games: Iterable[Game]) -> Iterator[tuple[Value, Witness]]:
    for claim in claims().values():
        for name in claim.rules:
            witness = Witness(None if claim.when.is_today else claim.when.year, claim.status, claim.citation)
            yield from ((VOCABULARY[name].read(text), witness) for text in claim.values(name))
    for game in games:
        for layer in (game.layer, *(reading.layer for reading in game.readings.values())):
            for rule in layer:
                if rule.status and rule.citation and not rule.lender:
                    is_of_the_past = rule.status is Status.REPORTED and game.years  # the writer is later than the game
                    year = game.order[0] if is_of_the_past else rule.citation.source.year
                    yield rule.value, Witness(year, rule.status, rule.citation)

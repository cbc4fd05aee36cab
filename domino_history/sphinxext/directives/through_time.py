"""Each rule's values in order of date, and the earliest witness of each value."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import partial

from domino_history.archive.claims import Claim, firsts, witnesses
from domino_history.archive.dates import TODAY
from domino_history.rules import VOCABULARY, Game, Term, term_named
from domino_history.rules.terms import Value
from domino_history.sphinxext.assets import use_assets
from domino_history.sphinxext.clauses import Clause, all_clauses
from domino_history.sphinxext.markup import render
from domino_history.sphinxext.registry import BookDirective, Output, directive


@dataclass
class Support:
    """What gives a rule one value in one year."""

    clauses: list[Clause] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)


@dataclass
class Year:
    """A rule's values in one year."""

    evidence: dict[Value, Support] = field(default_factory=lambda: defaultdict(Support))
    filled_in: dict[Value, Support] = field(default_factory=lambda: defaultdict(Support))

    def support(self, value: Value, is_evidence: bool) -> Support:
        return (self.evidence if is_evidence else self.filled_in)[value]


def history(term: Term, games: list[Game]) -> dict[str, Year]:
    """A claim is listed unless it only repeats the rule file of a game that it names."""
    years: dict[int, Year] = defaultdict(Year)
    for game in games:
        for clause in all_clauses(game):
            if (rule := clause.rule).name == term.name:
                year = years[game.years[0] if game.years else TODAY.year]
                year.support(rule.value, rule.is_evidence).clauses.append(clause)
    for claim in witnesses(term.name):
        support = years[claim.when.year].support(term.read(claim.rules[term.name]), claim.status.is_evidence)
        if not any(clause.game.name in claim.rulesets for clause in support.clauses):
            support.claims.append(claim)
    return {str(TODAY if year == TODAY.year else year): years[year] for year in sorted(years)}


def _earliest(term: Term) -> dict[Value, Claim]:
    found = sorted(firsts(term.name).items(), key=lambda item: item[1].when)
    return {term.read(value): claim for value, claim in found}


@directive("through-time", arguments=1)
def _through_time(call: BookDirective) -> Output:
    use_assets(call.env, "through-time.js")
    chosen, of_term = term_named(call.arguments[0]), partial(history, games=call.all_games)
    return render("through-time", chosen=chosen, terms=VOCABULARY.values(), history=of_term, earliest=_earliest)


@directive("first-seen", arguments=1)
def _first_seen(call: BookDirective) -> Output:
    return render("first-seen", terms=[*map(term_named, call.arguments[0].split())], earliest=_earliest)

"""{domino-through-time}, each rule's values in order of date, and {domino-first-seen}, the earliest of each."""

from collections import defaultdict
from dataclasses import dataclass, field

from sphinx.application import Sphinx

from domino_history.archive.claims import Claim, firsts, witnesses
from domino_history.archive.dates import TODAY
from domino_history.rules import VOCABULARY, Game, Term, term_named
from domino_history.sphinxext import games as shelf
from domino_history.sphinxext.assets import use_assets
from domino_history.sphinxext.clauses import Clause, all_clauses
from domino_history.sphinxext.markup import BookDirective, showing


@dataclass
class Support:
    """What gives a rule one value in one year."""

    clauses: list[Clause] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)


@dataclass
class Year:
    """A rule's values, in brief."""

    evidence: dict[str, Support] = field(default_factory=lambda: defaultdict(Support))
    filled_in: dict[str, Support] = field(default_factory=lambda: defaultdict(Support))

    def support(self, value: str, is_evidence: bool) -> Support:
        return (self.evidence if is_evidence else self.filled_in)[value]


def history(term: Term, games: list[Game]) -> dict[str, Year]:
    """A claim is listed unless it only repeats the rule file of a game that it names."""
    years: dict[int, Year] = defaultdict(Year)
    for game in games:
        for clause in all_clauses(game):
            if (rule := clause.rule).name == term.name:
                year = years[game.years[0] if game.years else TODAY.year]
                year.support(rule.value.brief, rule.is_evidence).clauses.append(clause)
    for claim in witnesses(term.name):
        support = years[claim.when.year].support(term.read(claim.rules[term.name]).brief, claim.status.is_evidence)
        if not any(clause.game.name in claim.rulesets for clause in support.clauses):
            support.claims.append(claim)
    return {str(TODAY if year == TODAY.year else year): years[year] for year in sorted(years)}


def _earliest(term: Term) -> dict[str, Claim]:
    found = sorted(firsts(term.name).items(), key=lambda item: item[1].when)
    return {term.read(value).brief: claim for value, claim in found}


def _through_time(directive: BookDirective) -> dict[str, object]:
    use_assets(directive.env, "through-time.js")
    games = shelf.games(directive.config)
    return {
        "chosen": term_named(directive.arguments[0]),
        "terms": VOCABULARY.values(),
        "history": lambda term: history(term, games),
        "earliest": _earliest,
    }


def _first_seen(directive: BookDirective) -> dict[str, object]:
    return {"terms": [*map(term_named, directive.arguments[0].split())], "earliest": _earliest}


def setup(app: Sphinx) -> None:
    app.add_directive("domino-through-time", showing("through-time", _through_time, arguments=1))
    app.add_directive("domino-first-seen", showing("first-seen", _first_seen, arguments=1))

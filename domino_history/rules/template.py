"""The rule files that we write for a user: one for a new game to start from, and one that keeps a what-if."""

import yaml

from domino_history.archive.sources import Status
from domino_history.files import FORMAT
from domino_history.rules import library
from domino_history.rules.game import Game, Ruleset, revised
from domino_history.rules.rule import Rule, read_values
from domino_history.rules.vocabulary import VOCABULARY
from domino_history.text import say

#: With no base, the file starts as a plain game for two. These are the rules that have no default.
_PLACEHOLDERS = {
    "set": "0-0 to 6-6", "players": "2", "direction": "left", "deal": "7 each", "leader": "lot",
    "opening": "any-piece", "matching": "equal", "stuck": "pass", "out-winner": "player", "out-score": "others-pips",
    "block-winner": "fewest-pips", "block-score": "difference", "match": "100 points",
}  # fmt: skip


def new_rule_file(name: str, base: str | None = None) -> str:
    """A valid rule file that claims nothing. `base` is a ruleset's name, or the path of a file in the same folder."""
    rules = _borrowing(library.game(base)) if base else _placeholders()
    return say("template.file", format=FORMAT, title=_as_yaml({"title": name}), rules=rules)


def what_if_file(ruleset: Ruleset, title: str) -> str:
    """A rule file that plays just as the ruleset does, for its number of players, and borrows all that it can."""
    game = ruleset.game
    lent = game.stated(ruleset.players)
    rules = revised(ruleset, read_values({"players": ruleset.players})).rules
    own = {name: _entry(rule) for name, rule in rules.items() if rule.stated and rule != lent.get(name)}
    keys = {
        "format": FORMAT,
        "title": title,
        "date": "today",
        "summary": say("template.what-if.summary", game=game),
        "look": str(game.look),
        "base": {"name": str(game.name)},
        **({"rules": own} if own else {}),
    }
    return say("template.what-if.file", keys=_as_yaml(keys), beside=game.name not in library.names())


def _entry(rule: Rule) -> dict[str, str]:
    """What a source says of the base is only borrowed here. A what-if is its maker's choice."""
    if rule.citation and rule.status is not Status.EDITORIAL:
        evidence = {"status": Status.BORROWED, "source": rule.citation.source.id, "place": rule.citation.place}
    else:
        by, note = rule.by or say("template.what-if.by"), rule.note or say("template.what-if.note")
        evidence = {"status": Status.EDITORIAL, "by": by, "note": note}
    return {key: str(text) for key, text in ({"value": rule.value} | evidence).items()}


def _borrowing(lender: Game) -> str:
    return say("template.borrowing", base=_as_yaml({"base": {"name": lender.name}}))


def _placeholders() -> str:
    rules = (say("template.placeholder", term=VOCABULARY[name], value=value) for name, value in _PLACEHOLDERS.items())
    return say("template.required", rules="\n".join(rules))


def _as_yaml(keys: dict[str, object]) -> str:
    """Quoted where need be, so that a user's text stays text."""
    return yaml.safe_dump(keys, allow_unicode=True, sort_keys=False).rstrip("\n")

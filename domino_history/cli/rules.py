"""Games and rules as several commands present them."""

from typing import Any

from domino_history.rules import Game, Rule, Ruleset
from domino_history.words import counted

#: A colour for each word that a rule's badge can show.
STANDING_STYLES = {
    "attested": "green",
    "reported": "cyan",
    "inferred": "blue",
    "borrowed": "yellow",
    "editorial": "magenta",
    "what-if": "red",
}


def described(ruleset: Ruleset) -> str:
    """Its label, with the number of players even where that is the usual one."""
    players = counted(ruleset.players, "player")
    return ruleset.label if players in ruleset.label else f"{ruleset.label}, {players}"


def game_json(game: Game) -> dict[str, Any]:
    return {"name": game.name, "title": game.title, "date": game.date, "summary": game.summary}


def ruleset_json(ruleset: Ruleset) -> dict[str, Any]:
    return game_json(ruleset.game) | {"players": ruleset.players, "readings": list(ruleset.readings)}


def rule_json(rule: Rule) -> dict[str, Any]:
    return {
        "name": rule.name,
        "value": str(rule.value),
        "sentence": rule.sentence,
        "status": rule.standing,
        "source": rule.citation and rule.citation.source.id,
        "place": rule.citation and rule.citation.place,
        "provenance": rule.provenance,
        "note": rule.note,
        "reading": rule.reading or None,
    }

"""Games and rules as several commands present them."""

from typing import Any

from domino_history.rules import Game, Rule, Ruleset
from domino_history.text import say

_STYLES = {"attested": "green", "reported": "cyan", "inferred": "blue", "borrowed": "yellow", "editorial": "magenta"}


def style_of(rule: Rule) -> str:
    """The colour of its badge. A what-if is red."""
    return _STYLES.get(rule.status_id, "red")


def described(ruleset: Ruleset) -> str:
    """Its label, with the number of players even where that is the usual one."""
    is_usual = ruleset.players == ruleset.game.player_counts[0]
    return f"{ruleset.label}, {say('common.players', count=ruleset.players)}" if is_usual else ruleset.label


def game_json(game: Game) -> dict[str, Any]:
    return {"name": game.name, "title": game.title, "date": game.date, "summary": game.summary}


def ruleset_json(ruleset: Ruleset) -> dict[str, Any]:
    return game_json(ruleset.game) | {"players": ruleset.players, "readings": list(ruleset.readings)}


def rule_json(rule: Rule) -> dict[str, Any]:
    return {
        "name": rule.name,
        "value": str(rule.value),
        "sentence": rule.sentence,
        "status": rule.status_id,
        "source": rule.citation and rule.citation.source.id,
        "place": rule.citation and rule.citation.place,
        "provenance": rule.provenance,
        "note": rule.note,
        "reading": rule.reading or None,
    }

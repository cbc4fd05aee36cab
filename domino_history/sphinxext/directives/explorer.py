"""A comparison whose columns the reader chooses.

Every value, and the verdict on every possible change, is worked out here. The script only looks them up.
"""

import json
import re
from collections.abc import Sequence
from itertools import islice
from typing import Any

from domino_history.rules import VOCABULARY, Game, Rule, Ruleset, Term
from domino_history.rules.comparison import Row, Verdict, by_players
from domino_history.sphinxext.clauses import in_words, reading_slugs
from domino_history.sphinxext.games import source_path, user_games
from domino_history.sphinxext.registry import BookDirective, Output, directive
from domino_history.text import say
from domino_history.web.slugs import slug

MOST_VARIATIONS = 256
"""Of one game. Each reading doubles them, so those with the most readings at once are left out."""

_SCRIPTS = ("explorer-address.js", "explorer-columns.js", "explorer-table.js", "explorer.js")


@directive("explorer", arguments=1, assets=("explorer.css", *_SCRIPTS))
def _explorer(call: BookDirective) -> Output:
    """A user's own games take the places of the chapter's first ones, so that a few still stand side by side."""
    added = user_games(call.config)
    columns = [slug(game.name) for game in (*call.games[:-1][len(added) :], call.games[-1], *added)]
    return call.render(data=_curled(explorer_data(call.all_games)) | {"columns": columns})


def explorer_data(games: Sequence[Game]) -> dict[str, Any]:
    """A variation has, for each term, the index of one of that term's cells, or None where the rule does not arise."""
    cells: dict[str, dict[Rule, int]] = {name: {} for name in VOCABULARY}

    def index(rule: Rule) -> int:
        return cells[rule.name].setdefault(rule, len(cells[rule.name]))

    def variation(ruleset: Ruleset) -> dict[str, Any]:
        arising = {name: rule for name, rule in ruleset.rules.items() if rule.term.applies(ruleset.values)}
        slugs = reading_slugs(ruleset.game)
        return {
            "id": "~".join([slug(ruleset.name), str(ruleset.players), *(slugs[name] for name in ruleset.readings)]),
            "players": ruleset.players,
            "readings": ruleset.readings,
            "cells": [index(arising[name]) if name in arising else None for name in VOCABULARY],
        }

    described = {
        slug(game.name): {
            "title": game.title,
            "date": game.date,
            "name": say("book.game.date-last", game=game),
            "byPlayers": sorted(by_players(game)),
            "readings": {
                name: {"words": in_words(name), "summary": each.summary} for name, each in game.readings.items()
            },
            "variations": [variation(ruleset) for ruleset in islice(game.variations(), MOST_VARIATIONS)],
        }
        for game in games
    }
    return {
        "games": described,
        "terms": [_term(term, list(cells[name])) for name, term in VOCABULARY.items()],
        "verdicts": [*map(_verdict, Verdict)],
    }


def _verdict(verdict: Verdict) -> dict[str, str]:
    """With its phrase for when it is laid to one of the two games."""
    return {"name": verdict, "phrase": verdict.phrase} | {
        which: say("evidence.only-in", verdict=verdict.phrase, game=say(f"book.explorer.only-in.{which}"))
        for which in ("this", "other")
    }


def _curled(data: Any) -> Any:
    """The data with its apostrophes curled, like those of the text around it."""
    return json.loads(re.sub(r"(?<=\w)'", "’", json.dumps(data)))


def _term(term: Term, rules: list[Rule]) -> dict[str, Any]:
    """A verdict depends only on two rules' values and statuses, so cells that agree in both are of one kind."""
    keys = [(rule.value.meaning, rule.status, rule.is_mentioned) for rule in rules]
    kinds, meanings = dict(zip(keys, rules, strict=True)), [key[0] for key in keys]
    order = list(Verdict)
    return {
        "name": term.name,
        "label": term.label,
        "cells": [_cell(rule) | {"kind": list(kinds).index(key)} for rule, key in zip(rules, keys, strict=True)],
        "kinds": [
            {
                "sentence": rule.sentence,
                "status": rule.status_id,
                "statusLabel": rule.status_label,
                "evidence": rule.is_evidence,
                "gap": rule.is_gap,
                "mentioned": rule.is_mentioned,
                "value": meanings.index(rule.value.meaning),
                "verdicts": [order.index(Row(term, (rule, other)).verdict) for other in kinds.values()],
            }
            for rule in kinds.values()
        ],
    }


def _cell(rule: Rule) -> dict[str, Any]:
    cell = {
        "brief": rule.value.brief,
        "note": rule.note,
        "by": rule.by,
        "lender": rule.lender and slug(rule.lender),
        "reading": rule.reading,
        "citation": rule.citation and str(rule.citation),
        "source": rule.citation and source_path(rule.citation.source),
    }
    return {key: value for key, value in cell.items() if value}

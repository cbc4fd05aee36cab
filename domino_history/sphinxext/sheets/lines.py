"""A sheet's sentences in the order in which a table needs them, each with the rules that it tells."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from domino_history.rules import VOCABULARY, Game, Rule
from domino_history.sphinxext.sheets import playing, scoring, starting
from domino_history.sphinxext.sheets.wording import Wording, counts_in_words, has_partners
from domino_history.text import say

_PARTS = (
    starting.seats, starting.lead, starting.later_leads, playing.turn, playing.play_scoring,
    scoring.ending, scoring.winner, scoring.tie, scoring.score, scoring.bonuses, scoring.match,
)  # fmt: skip
_RESULT = ("out-winner", "out-score", "block-winner", "block-score", "tie")
#: Their sentences say when they arise, so they need not say for how many players.
_FALLBACKS = {"no-double", "not-dealt"}
#: Where a rule has no sentence of its own, its evidence stands with the sentence of another.
_TOLD_WITH = {
    "players": "set", "named-piece": "leader", "next-leader": "leader", "ends": "matching", "reserve": "stuck",
    "free-draw": "stuck", "play-points": "play-scoring", "out-winner": "going-out", "block-winner": "out-winner",
    "out-score": "block-score", "match-winner": "match",
}  # fmt: skip
#: A rule is told at the stage that goes with its group in the vocabulary, unless a table meets it at another.
_STAGES = {
    "seats": "needs", "start": "start", "play": "play", "scoring": "score", "bonuses": "bonuses", "match": "match",
}  # fmt: skip
_MET_AT = {
    "stake": "start", "going-out": "score",
    **dict.fromkeys(("direction", "first-pass-bonus", "all-pass-bonus", "pass-bonus", "pass-penalty"), "play"),
    **dict.fromkeys(("next-leader", "block-leader", "tie-leader", "later-opening"), "match"),
}  # fmt: skip
#: The vocabulary's order, but stakes are paid before the deal.
_ORDER = [*dict.fromkeys(("stake", *VOCABULARY))]


class Line(NamedTuple):
    text: str
    """It says for how many players it holds, unless it holds for all."""
    rules: list[Rule]
    """Those that it tells."""


def stages(game: Game) -> dict[str, list[Line]]:
    """What is needed, the start, the play, the score, any bonuses and the match, as sentences that read on."""
    rulesets = [game.ruleset(count) for count in sorted(game.player_counts)]
    wordings = [Wording(ruleset, teams=any(map(has_partners, rulesets))) for ruleset in rulesets]
    sheets = {wording: _sentences(wording) | {"deal": starting.deal(wordings)} for wording in wordings}
    found: dict[str, list[Line]] = {stage: [] for stage in _STAGES.values()}
    # Where the result of a hand goes by the number of players, each number's is told whole, and not piecemeal.
    is_varied = len({tuple(map(sentences.get, _RESULT)) for sentences in sheets.values()}) > 1
    joined: dict[str, tuple[str, ...]] = dict.fromkeys(_RESULT, ()) | {_RESULT[0]: _RESULT} if is_varied else {}
    for name in _ORDER:
        found[_MET_AT.get(name, _STAGES[VOCABULARY[name].group])] += _lines(joined.get(name, (name,)), sheets)
    return {stage: lines for stage, lines in found.items() if lines}


def _sentences(wording: Wording) -> dict[str, str]:
    usual = {name: "" if rule.is_implied else rule.sentence for name, rule in wording.told.items()}
    plainer = dict(pair for part in _PARTS for pair in part(wording))
    return usual | {name: text for name, text in plainer.items() if name in (*usual, "going-out", "match-winner")}


def _lines(names: tuple[str, ...], sheets: dict[Wording, dict[str, str]]) -> Iterator[Line]:
    """The sentence for some rules, or one for each way in which they go for different numbers of players."""
    by_text = defaultdict(list)
    for wording, sentences in sheets.items():
        if text := " ".join(filter(None, map(sentences.get, names))):
            by_text[text].append(wording)
    for text, alike in by_text.items():
        is_for_all = len(alike) == len(sheets) or (names[0] in _FALLBACKS and len(by_text) == 1)
        players = counts_in_words([wording.ruleset.players for wording in alike])
        rules = [*dict.fromkeys(rule for one in alike for name in names for rule in _told_by(name, one, sheets[one]))]
        yield Line(text if is_for_all else say("sheet.with-players", players=players, text=text), rules)


def _told_by(name: str, wording: Wording, sentences: dict[str, str]) -> list[Rule]:
    silent = (other for other, host in _TOLD_WITH.items() if host == name and sentences.get(other) == "")
    return [wording.told[each] for each in (name, *silent) if each in wording.told]

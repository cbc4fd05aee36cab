"""The sentences for the end of a hand, its score, and the match."""

from domino_history.sphinxext.sheets.wording import NEED_NO_WINNER, Sentences, Wording, has_partners
from domino_history.text import say

_BY_PIPS = {"others-pips", "difference", "all-pips", "own-pips", "settle-differences"}
_LIGHTEST = {
    "lighter-side": "sheet.lightest-wins", "fewest-pips": "sheet.lightest-wins",
    "lightest-hand": "sheet.lightest-player-wins",
}  # fmt: skip


def ending(wording: Wording) -> Sentences:
    word = wording.word
    counts_pips = bool({word["out-score"], word["block-score"]} & _BY_PIPS) or (
        wording.uses_a_winner and (word["out-winner"], word["block-winner"]) != ("player", "nobody")
    )
    text = wording.say(
        "sheet.play-on" if word["going-out"] == "everyone" else "sheet.ends",
        side=wording.teams and word["going-out"] == "whole-side",
        draws=wording.draws,
    )
    yield "going-out", " ".join([text, *[wording.say("sheet.pips")] * (counts_pips and word["worth"] != "one-each")])


def winner(wording: Wording) -> Sentences:
    word, side = wording.word, wording.teams and wording.word["going-out"] == "whole-side"
    if not wording.uses_a_winner:
        yield from (("out-winner", ""), ("block-winner", ""), ("tie", ""))
        return
    out, block = _LIGHTEST.get(word["out-winner"]), _LIGHTEST.get(word["block-winner"])
    if block:
        yield "block-winner", "" if out == block else _when("block", wording.say(block))
    if out:
        yield "out-winner", _when("always" if out == block else "out", wording.say(out))
    elif word["going-out"] != "everyone":
        yield "out-winner", wording.say("sheet.out-wins", side=side)
    if word["tie"] in ("no-winner", "fewest-pieces", "share"):
        yield "tie", wording.say(f"sheet.tie.{word['tie']}", pool=wording.ruleset.in_counters)
    elif word["tie"] == "earliest" and "lightest-hand" not in (word["out-winner"], word["block-winner"]):
        yield "tie", say("sheet.tie.earliest", partners=has_partners(wording.ruleset))


def score(wording: Wording) -> Sentences:
    """A score that follows the sentence which names its winner need not say again when it arises."""
    word = wording.word

    def score(name: str, when: str) -> str:
        return _when(when, wording.say(f"sheet.score.{word[name]}", count=wording.values[name].number))

    out_needs_one, block_needs_one = (word[name] not in NEED_NO_WINNER for name in ("out-score", "block-score"))
    yield "out-score", score("out-score", "then" if out_needs_one else "out")
    if word["block-score"] == "counters":
        if word["block-winner"] == "nobody":
            yield "block-score", say("sheet.all-pay-the-pool", by_going_out=word["out-winner"] == "player")
    elif block_needs_one and word["block-winner"] == "nobody":
        yield "block-score", say("sheet.pool-stays")
    elif str(wording.values["out-score"]) == str(wording.values["block-score"]):
        is_one_case = not wording.uses_a_winner or _LIGHTEST.get(word["out-winner"]) == _LIGHTEST.get(
            word["block-winner"], ""
        )
        when = "then" if is_one_case and word["block-score"] != "nothing" else "either"
        yield from (("out-score", ""), ("block-score", score("block-score", when)))
    else:
        follows = block_needs_one and word["out-winner"] == "player"
        yield "block-score", score("block-score", "then" if follows else "block")
        if word["out-winner"] != "player":
            yield "out-score", score("out-score", "out")
    if (word["paid-by"], word["tie"]) == ("worst", "earliest"):
        yield "paid-by", f"{wording.say('sheet.worst-pays')} {wording.say('sheet.only-paid')}"
    elif word["paid-by"] != "nobody":
        yield wording.adding("paid-by", "sheet.only-paid")


def bonuses(wording: Wording) -> Sentences:
    word, kind = wording.word, wording.word["both-ends-bonus"]
    if word["stake"] == "none":
        yield "stake", ""
    if word["rounding"] == "none":
        yield "rounding", ""
    if kind != "none":
        count, has_two = wording.values["both-ends-bonus"].number, wording.ruleset.most_ends == 2
        text = wording.say(f"sheet.both-ends.{kind}", count=count, has_two=has_two)
        both = kind == word["double-bonus"] == "point"
        yield "both-ends-bonus", " ".join([text, *[say("sheet.both-bonuses")] * both])


def match(wording: Wording) -> Sentences:
    ruleset, word, match = wording.ruleset, wording.word, wording.values["match"]
    lowest, counters = ruleset.lowest_wins, ruleset.in_counters
    bonuses = {rule.name for rule in ruleset if rule.term.group == "bonuses" and not rule.is_implied}
    only_winners_score = (
        word["play-scoring"] == "none"
        and word["tie"] != "share"
        and not {word["out-score"], word["block-score"]} & {"own-pips", "settle-differences"}
        and not any("pass" in name or word["out-winner"] != "player" for name in bonuses)
    )
    winner = wording.say("sheet.winner", lowest=lowest, counters=counters, bonuses=lowest and bonuses)
    is_a_race = match.word == "point" and only_winners_score and not (lowest or counters)
    kind = "race" if is_a_race else match.word if word["next-leader"] or "point" in match.word else "single"
    yield "match", wording.say(f"sheet.match.{kind}", count=match.number)
    told = [say("sheet.match.a-round")] * (kind == "round") + [winner] + [say("sheet.match.tied")] * (kind == "point")
    yield "match-winner", "" if kind in ("race", "exactly-point") else " ".join(told)


def _when(when: str, text: str) -> str:
    return say(f"sheet.when.{when}", text=text)

"""The sentences for the end of a hand, its score, and the match."""

from domino_history.sphinxext.sheets.wording import NEED_NO_WINNER, Sentences, Wording, has_partners
from domino_history.text import say

_BY_PIPS = {"others-pips", "difference", "all-pips", "own-pips", "settle-differences"}
_WINNER_OF = {"out-score": "out-winner", "block-score": "block-winner"}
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
    elif word["block-winner"] == "without-double" and not wording.teams:
        yield "block-winner", _when("block", say("sheet.without-double"))
    if out:
        yield "out-winner", _when("always" if out == block else "out", wording.say(out))
    elif word["going-out"] != "everyone":
        yield "out-winner", wording.say("sheet.out-wins", side=side)


def tie(wording: Wording) -> Sentences:
    ruleset, word, way = wording.ruleset, wording.word, wording.word["tie"]
    at_a_block, several = word["out-winner"] == "player", word["going-out"] == "everyone"
    is_plain = {
        "earliest": "lightest-hand" not in (word["out-winner"], word["block-winner"]),
        "lightest-piece": word["worth"] == "pips",
    }
    if not (way and wording.uses_a_winner and is_plain.get(way, True)):
        return
    told = [say(f"sheet.tie.{way}", at_a_block=at_a_block, pool=ruleset.in_counters, partners=has_partners(ruleset))]
    has_nil = several or ((0, 0) in ruleset.pieces and word["worth"] == "pips")
    if has_nil and not at_a_block and way != "lightest-piece":
        told.append(say("sheet.tie.at-nil", several=several))
    yield "tie", " ".join(told)


def score(wording: Wording) -> Sentences:
    """A score that follows the sentence which names its winner need not say again when it arises."""
    word = wording.word

    def score(name: str, when: str, *also: str) -> str:
        may_be_less = any(word[_WINNER_OF[each]] not in ("lighter-side", "fewest-pips") for each in (name, *also))
        count = wording.values[name].number
        return _when(when, wording.say(f"sheet.score.{word[name]}", count=count, may_be_less=may_be_less))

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
        yield from (("out-score", ""), ("block-score", score("block-score", when, "out-score")))
    else:
        follows = block_needs_one and word["out-winner"] == "player"
        yield "block-score", score("block-score", "in-that-case" if follows else "block")
        if word["out-winner"] != "player":
            yield "out-score", score("out-score", "out")
    over = wording.values["paid-by"].number
    if word["tie"] == "earliest" and (word["paid-by"] == "worst" or over):
        yield "paid-by", say("sheet.worst-pays", over=over)
    elif word["paid-by"] != "nobody":
        yield wording.adding("paid-by", "sheet.only-paid")


def bonuses(wording: Wording) -> Sentences:
    word, kind = wording.word, wording.word["both-ends-bonus"]
    if word["stake"] == "none":
        yield "stake", ""
    if word["rounding"] == "none":
        yield "rounding", ""
    elif word["rounding"] == "nearest":
        unit = wording.values["rounding"].number
        yield "rounding", say("sheet.rounding", count=unit, has_halfway=unit % 2 == 0)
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
    is_for_a_point = {word["out-score"], word["block-score"]} == {"one-point"} and word["paid-by"] == "nobody"
    if kind == "single" and is_for_a_point and only_winners_score and not lowest:
        kind = "single-winner"
    yield "match", wording.say(f"sheet.match.{kind}", count=match.number)
    tied = say("sheet.match.tied" if kind == "point" else "sheet.match.drawn")
    told = [*[say("sheet.match.a-round")] * (kind == "round"), winner, tied]
    yield "match-winner", "" if kind in ("race", "exactly-point", "single-winner") else " ".join(told)
    if word["reset"] == "when-all-have-scored":
        yield "reset", wording.say("sheet.reset")


def _when(when: str, text: str) -> str:
    return say(f"sheet.when.{when}", text=text)

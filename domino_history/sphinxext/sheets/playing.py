"""The sentences for a turn, and for what it scores."""

from domino_history.sphinxext.sheets.wording import Sentences, Wording, written
from domino_history.text import say

MOST_NAMED = 6


def turn(wording: Wording) -> Sentences:
    ruleset, word, values = wording.ruleset, wording.word, wording.values
    is_a_line = word["ends"] == "two" and ruleset.most_ends == 2
    is_one = word["ends"] == "one" and ruleset.most_ends == 1
    adding = say("sheet.turn", is_a_line=is_a_line, is_one=is_one, total=values["matching"].number)
    yield "matching", " ".join([adding, *[say("sheet.one-end")] * is_one])
    arms = values["ends"].number
    if is_a_line or is_one:
        yield "ends", ""
    elif 0 < arms < len(ruleset.numbers) and word["left-out"] == "none" and word["matching"] == "equal":
        yield "ends", wording.say("sheet.star", count=arms)
    elif ruleset.trains:
        yield "ends", say("sheet.trains", common=word["ends"] == "trains")
    if word["wild"] == "none":
        yield "wild", ""
    elif 1 < len(wild := {each for each in ruleset.pieces if sum(each) % values["wild"].number == 0}) <= MOST_NAMED:
        yield "wild", say("sheet.wild", pieces=written(sorted(wild)))
    yield "doubles", say(f"sheet.doubles.{word['doubles']}", is_a_line=is_a_line)
    if word["later-doubles"] == "take" and ruleset.trains:
        yield wording.adding("later-doubles", "sheet.cover")
    stuck = word["stuck"] if wording.draws or word["stuck"] == "discard" else "pass"
    otherwise = wording.say(f"sheet.stuck.{stuck}", count=values["stuck"].number, kept=values["reserve"].number)
    yield "stuck", say("sheet.must-play", may_draw=word["free-draw"] == "yes", otherwise=otherwise)
    if stuck == "draw" or word["reserve"] == "none":
        yield "reserve", ""
    if word["free-draw"] == "no":
        yield "free-draw", ""
    if word["extra-turn"] == "none":
        yield "extra-turn", ""


def play_scoring(wording: Wording) -> Sentences:
    ruleset, word = wording.ruleset, wording.word
    if word["play-scoring"] == "none":
        yield "play-scoring", ""
        return
    counting = {
        "double": word["doubles"] == "across",
        "in-line": word["doubles"] == "in-line",
        "first": ruleset.first_ends > 1 and not ruleset.trains,
        "spinner": word["ends"] == "spinner-sides-first",
    }
    told = [say(f"sheet.count.{name}") for name in counting if counting[name] and word["play-points"]]
    scoring = wording.say(f"sheet.play-scoring.{word['play-scoring']}", in_full=word["play-points"] == "total")
    yield from (("play-scoring", " ".join([scoring, *told])), ("play-points", ""))

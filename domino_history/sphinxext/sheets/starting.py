"""The sentences for what is needed, the deal, and who leads."""

from collections import defaultdict

from domino_history.rules import Game
from domino_history.sphinxext.sheets.wording import Sentences, Wording, counts_in_words, written
from domino_history.text import say

#: The highest numbers of the sets that are sold.
_BOXES = (6, 9, 12, 15)


def seats(wording: Wording) -> Sentences:
    ruleset, left_out = wording.ruleset, wording.values["left-out"].pieces
    needed = {"counters": ruleset.in_counters, "paper": not ruleset.in_counters, "markers": ruleset.trains}
    low, high = ruleset.numbers[0], ruleset.numbers[-1]
    box = say("sheet.box", is_ordinary=high == 6, high=high, blanks=not low) if low < 2 and high in _BOXES else ""
    pieces = say("sheet.pieces", count=ruleset.set_size + len(left_out), low=low, high=high, box=box)
    things = [say(f"sheet.thing.{thing}") for thing in needed if needed[thing]]
    players = say("sheet.thing.players", players=counts_in_words(sorted(ruleset.game.player_counts)))
    things = [players, say("sheet.thing.chinese") if ruleset.is_chinese else pieces, *things]
    yield "set", say("sheet.needs", things=things, chinese=ruleset.is_chinese)
    yield "players", ""
    if left_out:
        twins = ruleset.is_chinese
        yield (
            "left-out",
            wording.say("sheet.left-out", twins=twins, pieces=written(left_out), count=ruleset.set_size),
        )
    yield "sides", wording.say(f"sheet.sides.{wording.word['sides']}")


def deal(wordings: list[Wording]) -> str:
    """One passage for all the numbers of players."""
    rulesets, players = [wording.ruleset for wording in wordings], defaultdict(list)
    for ruleset in rulesets:
        players[ruleset.hand_size].append(ruleset.players)
    deals = [
        say("sheet.deal.one", count=size, first=not place, players=counts_in_words(players[size]))
        for place, size in enumerate(players)
    ]
    text = say("sheet.deal.varied", deals=deals)
    if len(deals) == 1:
        text = say("sheet.deal.same", count=rulesets[0].hand_size)
    rests = defaultdict(list)
    for each in wordings:
        if each.ruleset.undealt > (each.word["opening"] == "turn-up"):
            rests[each.draws or each.word["not-dealt"] == "draw"].append(each.ruleset.players)
    told = [
        say("sheet.deal.rest", draws=draws, players=len(counts) < len(wordings) and counts_in_words(counts))
        for draws, counts in rests.items()
    ]
    return " ".join([say("sheet.deal.shuffle"), text, *told])


def lead(wording: Wording) -> Sentences:
    ruleset, word = wording.ruleset, wording.word
    by_name, named = word["leader"] == "named-piece", ruleset.named_pieces
    is_series = bool(word["named-piece"]) and len(named) > 1
    piece = wording.say("sheet.piece.series") if is_series else written(named)[0]
    series = _series(named) + " " if is_series else ""
    yield "named-piece", "" if by_name else series.strip()

    passes_on = bool(word["later-opening"])
    hands = wording.say("sheet.hands." + ("first" if passes_on else "every" if word["next-leader"] else "one"))
    if word["leader"] == "lot":
        yield "leader", wording.say("sheet.lot", hands=hands)
    else:
        doubles = [(high, low) for high, low in ruleset.pieces if high == low]
        is_known = doubles and not any(ruleset.game.ruleset(count).undealt for count in ruleset.game.player_counts)
        leading = named if by_name else doubles[-1:]
        held = piece if by_name else written(leading)[0] if is_known else _highest_double(ruleset.game)
        twins = any(ruleset.pieces.count(each) > 1 for each in leading)
        text = wording.say(
            "sheet.holder", series=by_name and series, first=passes_on, piece=held, hands=hands, twins=twins
        )
        yield "leader", series * by_name + text
    if not passes_on:
        yield "next-leader", ""

    is_held = word["opening"] == word["leader"] and word["later-opening"] != "same-way"
    if is_held:
        yield "opening", wording.say("sheet.opening.held")
    elif word["opening"] == "named-piece":
        yield "opening", wording.say("sheet.opening.named", piece=piece)
    may_be_missing = word["not-dealt"] and ruleset.undealt
    yield "not-dealt", wording.say(f"sheet.not-dealt.{word['not-dealt']}", piece=piece) if may_be_missing else ""
    if may_be_missing and "not-dealt" not in wording.told:  # it goes without saying only in a list of rules
        yield "leader", f"{series}{text} {wording.say('sheet.not-dealt.highest-double', piece=piece)}"

    leads_by_double = "highest-double" in (word["leader"], may_be_missing and word["not-dealt"])
    none_dealt = leads_by_double and ruleset.undealt >= ruleset.doubles and word["redeal"] != "no-double"
    opens_by_double = word["opening"] in ("highest-double", "named-piece") and not is_held
    if not (none_dealt or opens_by_double or word["later-opening"] == "highest-double"):
        yield "no-double", ""
    elif word["no-double"] == "heaviest" and not opens_by_double and word["later-opening"] != "highest-double":
        yield "no-double", say("sheet.no-double")


def later_leads(wording: Wording) -> Sentences:
    word = wording.word
    if word["next-leader"] == "next-seat":
        yield "next-leader", say("sheet.next-leader.next-seat")
    elif word["next-leader"] in ("winner", "either-winner"):
        can_tie = word["block-winner"] == "nobody" or word["tie"] not in ("", "share", "earliest")
        keys = [word["next-leader"], *["tied"] * (can_tie and word["tie-leader"] == "as-usual")]
        yield "next-leader", " ".join(wording.say(f"sheet.next-leader.{key}") for key in keys)
    if word["later-opening"] == word["opening"] == "any-piece":
        yield "later-opening", ""
    elif word["later-opening"] == "any-piece":
        ways = (word[name] for name in ("next-leader", "block-leader", "tie-leader"))
        yield (
            "later-opening",
            wording.say("sheet.later-opening", restarts="same-way" in ways or word["reset"] != "never"),
        )


def _highest_double(game: Game) -> str:
    """With the two highest as examples, if they are the same for every number of players."""
    sets = [game.ruleset(count).pieces for count in game.player_counts]
    highest = {tuple(written(sorted({each for each in pieces if each[0] == each[1]})[:-4:-1])) for pieces in sets}
    top, second, *_ = highest.pop() if len(highest) == 1 and len(min(highest)) == 3 else ("", "")
    return say("sheet.piece.highest", top=top, second=second)


def _series(doubles: list[tuple[int, int]]) -> str:
    pieces, is_steady = written(doubles), len(doubles) > 4 and doubles in (sorted(doubles), sorted(doubles)[::-1])
    return say("sheet.series", is_steady=is_steady, first=pieces[0], second=pieces[1], last=pieces[-1], pieces=pieces)

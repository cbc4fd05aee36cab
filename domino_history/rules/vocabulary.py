"""Every rule that a ruleset can have, with its values and the words for them."""

from domino_history.errors import UsageError, unknown
from domino_history.rules.terms import Condition, Form, Term, Values

MAX_NUMBER = 15
MAX_PLAYERS = 12
MAX_HANDS = 1000


def _asks_for_a_double(values: Values) -> bool:
    return "highest-double" in (values["leader"].word, values["opening"].word)


def _has_many_hands(values: Values) -> bool:
    return str(values["match"]) != "1 hand" or (_may_end_on_a_pool(values) and values["last-pool"].word == "play-on")


def _draws(values: Values) -> bool:
    return values["stuck"].word == "draw"


def _sums_the_ends(values: Values) -> bool:
    return values["play-scoring"].word not in ("none", "equal-ends")


def _can_tie(values: Values) -> bool:
    return values["block-winner"].word != "nobody" or values["out-winner"].word == "lighter-side"


def _may_end_on_a_pool(values: Values) -> bool:
    pays = "counters" in (values["out-score"].word, values["block-score"].word)
    return values["match"].word != "point" and (pays or values["stake"].number > 0)


_BY_A_DOUBLE = Condition(_asks_for_a_double, "neither the lead nor the first piece goes by the highest double")
_MANY_HANDS = Condition(_has_many_hands, "a match has only one hand")
_DRAWING = Condition(_draws, "the game has no drawing (its rule 'stuck' is 'pass')")
_ENDS_ADDED_UP = Condition(_sums_the_ends, "the ends are not added up for a score")
_BY_FEWEST_PIPS = Condition(_can_tie, "no hand is won by fewest pips")
_POOL_LEFT_OVER = Condition(_may_end_on_a_pool, "the game has no pool, or is played to a score")


def _scores(when: str, counters: str) -> tuple[Form, ...]:
    """Going out and a block are paid in the same ways."""
    return (
        Form("one-point", "1 point", f"{when}, the winner scores one point."),
        Form("others-pips", "The others' pips", f"{when}, the winner scores the pips that the opponents hold."),
        Form("difference", "The others' pips less one's own",
             f"{when}, the winning side scores all the opponents' pips, less its own, and never less than nothing."),
        Form("all-pips", "The pips in every hand",
             f"{when}, the winning side scores the pips in every hand, its own included."),
        Form("counters", "A counter for each piece held", f"{when}, {counters}"),
        Form("pool", "The pool", f"{when}, the winner takes the pool."),
    )  # fmt: skip


_TERMS = (
    Term("set", "The set", "Set and seats", (
        Form("{0}-{0} to {1}-{1}", "{0}-{0} to {1}-{1}",
             "The set has one piece for every pair of numbers from {0}-{0} to {1}-{1}.", 0, MAX_NUMBER),
    )),
    Term("players", "Players", "Set and seats", (
        Form("{all}", "{all}", "The game is for {all} players.", 2, MAX_PLAYERS),
    )),
    Term("sides", "Sides", "Set and seats", (
        Form("alone", "Each alone", "Everyone plays alone."),
        Form("partners", "Two teams", "Alternate seats are partners, and two teams play against each other."),
    ), "alone"),
    Term("direction", "Direction", "Set and seats", (
        Form("left", "To the left", "The turn passes to the left, clockwise."),
        Form("right", "To the right", "The turn passes to the right, anticlockwise."),
    )),
    Term("deal", "The deal", "The start", (
        Form("{0} each", "{0} each", "Each player takes {0} piece(s).", 1, 68),
        Form("leave {0}", "Equal hands, leaving {0}",
             "The players take equal hands, as large as will leave at least {0} piece(s) over.", 0, 134),
    ), bare_number="{0} each"),
    Term("leader", "Who leads", "The start", (
        Form("lot", "By lot", "The first leader is chosen by lot."),
        Form("highest-double", "The highest double", "Whoever holds the highest double leads the first hand."),
    )),
    Term("opening", "The first piece", "The start", (
        Form("turn-up", "Turned up",
             "The leader turns up an undealt piece to start the line, and then has the first turn."),
        Form("any-piece", "Any piece", "The leader starts the line with any piece."),
        Form("highest-double", "The highest double", "The leader must start with their highest double."),
    )),
    Term("no-double", "With no double", "The start", (
        Form("heaviest", "Most pips",
             "Failing a double, the piece with most pips takes its place; the higher half settles a tie."),
        Form("highest-half", "Highest half",
             "Failing a double, the piece with the highest half takes its place; the other half settles a tie."),
    ), "heaviest", _BY_A_DOUBLE),
    Term("next-leader", "Later leads", "The start", (
        Form("next-seat", "The next seat", "In each later hand the lead moves on by one seat."),
        Form("same-way", "As in the first hand", "Every hand's leader is chosen as the first one was."),
        Form("winner", "The last winner",
             "The winner of a hand leads the next; with no winner, the lead moves on by one seat."),
    ), "same-way", _MANY_HANDS),
    Term("matching", "Matching", "The play", (
        Form("equal", "Like to like", "A piece is laid with one half against an end that shows the same number."),
        Form("sum {0}", "Adding to {0}",
             "A piece is laid so that its touching half and the end add up to {0}.", 1, 2 * MAX_NUMBER),
    )),
    Term("wild", "Wild pieces", "The play", (
        Form("none", "None", "No piece is wild."),
        Form("multiples of {0}", "0-0 and multiples of {0}",
             "The double blank, and any piece whose pips make a multiple of {0}, may go on any end, "
             "either way round.", 2, 2 * MAX_NUMBER),
    ), "none"),
    Term("doubles", "Doubles", "The play", (
        Form("across", "Laid across", "A double is laid across the line."),
        Form("in-line", "Laid in line", "A double is laid lengthwise, and shows its number only once."),
    ), "across"),
    Term("ends", "Open ends", "The play", (
        Form("two", "Two", "The line has two open ends."),
        Form("cross", "Four, filled first",
             "The first double is played to on both sides and both tips before play goes on anywhere else; "
             "then all four arms are open."),
        Form("spinner", "Four, at will",
             "The first double may be played to at its tips as well as its sides, making up to four ends."),
    ), "two"),
    Term("stuck", "Unable to play", "The play", (
        Form("pass", "Pass", "Whoever can play must; whoever cannot passes."),
        Form("draw", "Draw", "Whoever cannot play draws until a piece fits, and passes only when none may be drawn."),
    )),
    Term("reserve", "Never drawn", "The play", (
        Form("none", "None", "The stock may be drawn to its last piece."),
        Form("last {0}", "The last {0}", "Drawing stops when the stock is down to {0} piece(s).", 1, 134),
    ), "none", _DRAWING, bare_number="last {0}"),
    Term("free-draw", "Drawing at will", "The play", (
        Form("no", "No", "A player who holds a piece that fits may not draw."),
        Form("yes", "Yes", "Once the line is begun, a player may draw even when holding a piece that fits."),
    ), "no", _DRAWING),
    Term("extra-turn", "Extra play", "The play", (
        Form("none", "None", "A turn lays one piece."),
        Form("after-double", "After a double",
             "Whoever lays a double may at once add one piece to it, which ends the turn."),
    ), "none"),
    Term("play-scoring", "Scoring in play", "The play", (
        Form("none", "None", "Nothing is scored during play."),
        Form("fives", "Fives", "A play scores when the ends add up to a multiple of five."),
        Form("threes", "Threes", "A play scores when the ends add up to a multiple of three."),
        Form("threes-and-fives", "Threes and fives",
             "A play scores when the ends add up to a multiple of three or of five, and twice if both."),
        Form("equal-ends", "Equal ends",
             "Leading a double, or making both ends alike, scores two; alike with a double at one end, three."),
    ), "none"),
    Term("play-points", "Worth of the ends", "The play", (
        Form("total", "Their total", "Such a play scores the total of the ends."),
        Form("one-each", "1 for each multiple",
             "Such a play scores one point for each time that the number goes into the total."),
    ), "total", _ENDS_ADDED_UP),
    Term("stake", "Stake", "The reckoning", (
        Form("none", "None", "Nothing is staked before a hand."),
        Form("{0} each", "{0} each",
             "Before each hand, every player puts {0} counter(s) into the pool; the next winner takes it."),
    ), "none", bare_number="{0} each"),
    Term("out-winner", "Going out: who wins", "The reckoning", (
        Form("player", "Whoever goes out", "Laying one's last piece wins the hand for one's side."),
        Form("lighter-side", "The lighter side",
             "Laying one's last piece only ends the hand: the side with fewest pips wins it."),
    )),
    Term("out-score", "Going out: the score", "The reckoning", _scores(
        "When a player goes out",
        "each loser pays the winner a counter for every piece held, and the winner takes the pool too.",
    )),
    Term("block-winner", "A block: who wins", "The reckoning", (
        Form("nobody", "Nobody", "A blocked hand has no winner."),
        Form("fewest-pips", "Fewest pips", "A blocked hand is won by the side with fewest pips."),
        Form("without-double", "No double, then fewest pips",
             "A blocked hand is won by the only side with no double, or else by fewest pips."),
    )),
    Term("block-score", "A block: the score", "The reckoning", _scores(
        "At a block",
        "everyone but a winner puts a counter into the pool for every piece held; the next winner takes it.",
    )),
    Term("tie", "Equal pips", "The reckoning", (
        Form("no-winner", "No winner", "If the lightest sides have equal pips, nobody wins."),
        Form("fewest-pieces", "Fewest pieces",
             "If the lightest sides have equal pips, fewest pieces wins; if those are equal too, nobody does."),
        Form("share", "Shared",
             "If the lightest sides have equal pips, all of them win; they divide the pool, and what is over stays."),
    ), "no-winner", _BY_FEWEST_PIPS),
    Term("rounding", "Rounding", "The reckoning", (
        Form("none", "None", "Scores are not rounded."),
        Form("nearest {0}", "To the nearest {0}",
             "Pips scored at the end of a hand are rounded to the nearest multiple of {0}; halfway goes up.", 2, 100),
    ), "none", bare_number="nearest {0}"),
    Term("match", "The match", "The match", (
        Form("{0} point(s)", "To {0}",
             "The match ends after the hand in which a side reaches {0}, unless the top is tied.", 1, 100_000),
        Form("{0} round(s)", "{0} round(s)",
             "A match is {0} round(s); a round has one hand for each player.", 1, MAX_HANDS),
        Form("{0} hand(s)", "{0} hand(s)", "A match is {0} hand(s).", 1, MAX_HANDS),
    )),
    Term("last-pool", "A pool left over", "The match", (
        Form("leave", "Left unclaimed", "Counters still in the pool after the last hand stay unclaimed."),
        Form("play-on", "Played for", "If counters are still in the pool, play goes on until it is claimed."),
    ), "leave", _POOL_LEFT_OVER),
)  # fmt: skip

VOCABULARY = {term.name: term for term in _TERMS}


def term_named(name: str) -> Term:
    try:
        return VOCABULARY[name.strip().lower()]
    except KeyError:
        raise UsageError(unknown("rule", name, VOCABULARY)) from None

"""The changes of rules that could lift a refusal, with their numbers read from the record."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, groupby

from domino_history.engine import DRAW, UNSEEN, Hand, Move, Piece
from domino_history.engine.pieces import is_unknown
from domino_history.records.identify.trials import FIRST_HAND, Trial, turns_on_the_score
from domino_history.records.identify.values import usual_values, values_of
from domino_history.records.parsing import ParsedHand
from domino_history.rules import Ruleset
from domino_history.rules.terms import Value

UNBELIEVABLE = 0.001

LEAD = ("leader", "opening", "named-piece", "not-dealt", "no-double")
_WINNER = ("out-winner", "block-winner", "tie", "sides", "worth")
_LATER_LEAD = ("next-leader", "block-leader", "tie-leader", "later-opening", "reset", *_WINNER)
_STUCK = ("stuck", "reserve", "free-draw")
_SHAPE = ("matching", "ends", "later-doubles", "own-train-first")
#: A refusal that names one of these rules can be lifted only by those beside it.
_NARROW = {"set": ["deal", "set", "left-out"], "deal": ["deal"], "redeal": ["redeal"], "match": ["match"]}


class Suspects:
    def __init__(self, hands: list[ParsedHand]) -> None:
        self.hands = hands
        self.laid = [[Piece.from_code(w.move.code) for w in hand.moves if w.move.is_play] for hand in hands]
        self.laid_again = [(piece, n) for laid in self.laid for piece, n in Counter(laid).items() if n > 1]
        self.pieces = pieces_seen(hands)
        moves = [written for hand in hands for written in hand.moves]
        self._wrong_sets: dict[Value, bool] = {}
        self.has_draws = any(written.move == DRAW for written in moves)
        self.has_discards = any(written.move.is_discard for written in moves)
        self.has_trains = any(written.train is not None for written in moves)
        self.dealt = min((len(held) for hand in hands for held in hand.deal if not is_unknown(held)), default=0)
        """How many each seat took; 0 if no seat's pieces were counted."""

    def certain(self, ruleset: Ruleset) -> set[str]:
        """The rules that must change, as can be seen without a replay."""
        values = ruleset.values
        is_wrong = {
            "set": self._is_wrong_set(ruleset),
            "deal": values["deal"].word == "each" and self.dealt not in (0, ruleset.hand_size),
            "stuck": not self._allows("stuck", values["stuck"]),
            "ends": not self._allows("ends", values["ends"]),
        }
        return set(filter(is_wrong.get, is_wrong))

    def _is_wrong_set(self, ruleset: Ruleset) -> bool:
        if (value := ruleset.values["set"]) not in self._wrong_sets:
            lacks = any(half not in ruleset.numbers for piece in self.pieces for half in piece)
            lacks |= any(ruleset.pieces.count(piece) < times for piece, times in self.laid_again)
            self._wrong_sets[value] = lacks or is_too_large(ruleset, self.pieces)
        return self._wrong_sets[value]

    def _allows(self, name: str, value: Value) -> bool:
        if name == "stuck":
            return value.word == "discard" if self.has_discards else "draw" in value.word or not self.has_draws
        return name != "ends" or "trains" in value.word or not self.has_trains

    def rules(self, ruleset: Ruleset, trial: Trial) -> list[str]:
        """Those that have had a part in the hand so far, beginning with the one that the refusal names."""
        if self._is_wrong_set(ruleset):
            return ["set"]
        if trial.rule == "deal" and ruleset.values["deal"].word != "each":  # the size of a hand follows from the set's
            return _NARROW["set"]
        if trial.rule in _NARROW:
            return _NARROW[trial.rule]
        names = [trial.rule or "set"] * (not trial.move or bool(trial.rule))  # a piece that is dealt twice names none
        if trial.move <= 1 or trial.rule in LEAD or (trial.error and trial.error.earlier_move == 1):
            names += LEAD + _LATER_LEAD * (trial.hand > 1)
            names += ["set"] * ruleset["named-piece"].term.applies(ruleset.values)  # each set has its own top double
        if (position := trial.position) and position.state.num_ends:
            names += self._in_play(ruleset, trial, position)
        elif trial.is_open and ruleset.draws_for_the_lead:  # it may hide a refusal in play of a lead that was dealt
            names += FIRST_HAND
        return list(dict.fromkeys(names))

    def _in_play(self, ruleset: Ruleset, trial: Trial, position: Hand) -> Iterator[str]:
        moves = [*position.moves, *(w.move for w in self.hands[trial.hand - 1].moves[trial.move - 1 : trial.move])]
        plays, is_wild = [move for move in position.moves if move.is_play], bool(ruleset.values["wild"].number)
        turns_up, scoring = ruleset.values["opening"].word == "turn-up", turns_on_the_score(ruleset)
        if position.over or position.forced_move or not all(move.is_play for move in moves):
            yield from _STUCK
        yield "extra-turn"
        if turns_up or any(move.near == move.far for move in plays):
            yield "later-doubles"
        yield from ("ends", "own-train-first", "wild", *scoring)
        is_few = len({move.near for move in plays[1:]}) <= 3  # more would not all fit another way too
        if is_wild or is_few or _turned_round(self.hands[trial.hand - 1], position):
            yield "matching"
        if turns_up or len(plays) <= 3 or _may_be_turned_up(self.hands[trial.hand - 1], self.laid[trial.hand - 1]):
            yield from ("opening", *["later-opening"] * (turns_up and trial.hand > 1))
        if not all(position.state.pieces_held[: ruleset.players]):
            yield from ("going-out", "sides")
        if position.is_partial and trial.rule not in _SHAPE:  # how many pieces are unseen, and where
            yield from ("set", "left-out", *["deal"] * (not self.dealt), *["leader"] * (trial.rule not in _STUCK))
        if ruleset.values["later-doubles"].number:  # a double is covered only while there are pieces to cover it
            yield from ("set", "left-out")
        if trial.is_open or scoring:
            yield from ("play-scoring", "doubles", "first-score")

    def values(self, name: str, ruleset: Ruleset, trial: Trial) -> list[Value]:
        """The other values of a rule that are worth a trial, the usual ones first."""
        values = dict.fromkeys([*usual_values(name), *values_of(name, self._numbers(name, ruleset, trial))])
        if name == "opening" and trial.move > 1 and trial.rule not in LEAD and ruleset.values[name].word != "turn-up":
            return values_of(name, ["turn-up"])
        return [value for value in values if value != ruleset.values[name] and self._allows(name, value)]

    def _numbers(self, name: str, ruleset: Ruleset, trial: Trial) -> Iterator[object]:
        hand, laid, position = self.hands[trial.hand - 1], self.laid[trial.hand - 1], trial.position
        if ruleset.values["opening"].word == "turn-up":
            laid = [*(hand.stock or [])[:1], *laid]
        to_come = (written.move for written in hand.moves[max(0, trial.move - 1) :] if written.move.is_play)
        match name:
            case "deal" if self.dealt:
                yield self.dealt
            case "deal":  # the fewest that would do come first, since with those a seat goes out
                used = sum(1 if w.move.is_play or w.move.is_discard else -(w.move == DRAW) for w in hand.moves)
                used += sum(len(held) for held in hand.left if not is_unknown(held))
                fewest = max(1, -(-used // ruleset.players))
                yield from range(fewest, fewest + 6)
            case "set" if self.pieces:
                lowest, highest = min(piece.low for piece in self.pieces), max(self.pieces).high
                yield from (f"{n}-{n} to {highest}-{highest}" for n in (0, lowest))
            case "left-out" if hand.stock and UNSEEN not in chain(hand.stock, *hand.deal):
                missing = set(ruleset.pieces) - self.pieces
                if len(missing) < len(ruleset.numbers):  # a whole suit would make it another set
                    yield " ".join(f"{high}-{low}" for high, low in missing)
            case "named-piece":
                yield from self.laid[0][:1]
            case "stuck":
                runs = (len(list(run)) for move, run in groupby(w.move for w in hand.moves) if move == DRAW)
                yield f"draw up to {max(runs, default=0)}"
            case "reserve":
                draws = sum(written.move == DRAW for written in hand.moves)
                yield (position.stock_size + position.moves.count(DRAW) if position else ruleset.undealt) - draws
                # Where draws are left out, the last piece of the stock to be laid shows how far they went.
                stock = hand.stock or []
                yield ruleset.undealt - max((at for at, piece in enumerate(stock, 1) if piece in laid), default=0)
            case "matching" if ruleset.values["wild"].number or (len(laid) == 1 and len(hand.moves) > 4):
                yield from (f"sum {n}" for n in range(1, 2 * ruleset.numbers[-1] + 1))  # no play need show the sum
            case "matching" if position:
                halves = (move.near, move.far) if (move := next(to_come, None)) else ()
                yield from (f"sum {end.number + half}" for end in position.ends for half in halves)
                # The second piece may have fitted by chance, turned round.
                yield from (f"sum {a + b}" for first in laid[:1] for second in laid[1:2] for a in first for b in second)
            case "wild":
                move = None if ruleset.values[name].number else next(to_come, None)
                pips = [play.near + play.far for play in (move, *_turned_round(hand, position))] if move else [0]
                multiples = range(2 * ruleset.numbers[-1], 1, -1)
                yield from (f"multiples of {n}" for n in multiples if any(each % n == 0 for each in pips))
            case "ends":
                yield from (f"star of {arms}" for arms in range(3, len(ruleset.numbers) + 2))
            case "match":
                yield f"{(max(trial.match.totals) // 50 + 1) * 50} points"
                yield f"{len(self.hands)} hands"


def pieces_seen(hands: list[ParsedHand]) -> set[Piece]:
    moved = {piece for hand in hands for w in hand.moves for piece in (w.move.piece, w.drawn) if piece}
    return moved.union(*(held for hand in hands for held in (*hand.deal, hand.stock or (), *hand.left))) - {UNSEEN}


def is_too_large(ruleset: Ruleset, seen: set[Piece]) -> bool:
    """Whether it is hard to believe that so many of its pieces were seen, and none of its higher ones."""
    highest = max(seen).high if seen else 0
    share = sum(high <= highest for high, _ in ruleset.pieces) / ruleset.set_size
    return share ** len(seen) < UNBELIEVABLE


def _may_be_turned_up(hand: ParsedHand, laid: list[Piece]) -> bool:
    """The stock's first piece was seen, and nobody laid it."""
    return any(piece not in (UNSEEN, *laid) for piece in (hand.stock or [])[:1])


def _turned_round(hand: ParsedHand, position: Hand | None) -> list[Move]:
    """The plays that did not fit as they are written. They may have been wild, and have fitted by chance."""
    written = (each.move for each in hand.moves if each.move.is_play)
    made = (move for move in position.moves if move.is_play) if position else ()
    return [move for move, play in zip(written, made, strict=False) if move.near != play.near]

"""Somebody beside a real table, who uses the page only by its controls, with a dictionary for storage."""

import json
import random

from domino_history.engine import DRAW, Match, Piece
from domino_history.records.loading import load_record
from domino_history.records.resolving import write_move
from domino_history.web.tap.handler import TapHandler
from tests.web.conftest import KEYS, Elements


def played(ruleset, seed, hands=1):
    """A match as it really went, with every piece known."""
    match, chance = Match(ruleset, seed), random.Random(seed)
    while len(match.hands) < hands and not match.over:
        hand = match.deal()
        while not hand.over:
            hand.play(chance.choice(hand.legal_moves))
    return match


class Tapper:
    def __init__(self, games, storage=None, address="", key=""):
        self.handler, self.key, self.taps = TapHandler(games), key, 0
        self.storage = {} if storage is None else storage
        self.do("open", address=address)

    def do(self, action, **fields):
        reply = self.handler.answer(action, fields, {"texts": dict(self.storage), "current": self.key})
        self.reply = json.loads(json.dumps(reply))
        self.key = reply["key"][0] if "key" in reply else self.key
        if "save" in reply:
            self.key = self.key or f"record-{next(KEYS)}"
            self.storage[self.key] = reply["save"]
        return self

    def reloaded(self):
        return Tapper(self.handler.games, self.storage, key=self.key)

    @property
    def state(self):
        return self.reply["state"]

    @property
    def now(self):
        return self.handler.recorder.now

    def text(self, *parts):
        return " ".join(Elements(self.reply["parts"][part]).text for part in parts or self.in_sight)

    @property
    def in_sight(self):
        return ("panel", "tools") if self.reply["parts"]["panel"] else ("line", "question", "pad", "tools")

    def controls(self, action=None, *parts):
        found = [each for part in parts or self.in_sight for each in Elements(self.reply["parts"][part]).found]
        usable = [each for each in found if "data-do" in each and "disabled" not in each]
        return [(each["data-do"], each.get("data-value", "")) for each in usable if action in (None, each["data-do"])]

    def offered(self, action):
        return [value for _, value in self.controls(action)]

    def press(self, action, value=""):
        assert (action, str(value)) in self.controls(action), (action, value, self.text())
        self.taps += 1
        return self.do(action, value=str(value))

    def wait(self):
        while self.reply["pause"]:
            self.do("advance")
        return self

    def find(self, action, value, first=()):
        """Press a key that is on the pad, or behind the first of these keys that is."""
        if str(value) not in self.offered(action):
            self.press("keys", next(key for key in map(str, first) if key in self.offered("keys")))
        return self.press(action, value)

    def pick(self, *pieces):
        for piece in pieces:
            piece = Piece.of(*map(int, piece.split("-"))) if isinstance(piece, str) else piece
            self.find("pick", piece.code, piece)
        return self

    def move(self, *moves):
        """Each is a seat and a move, as `2 6-4`. Its group is found by trying each."""
        for move in moves:
            for group in () if move in self.offered("move") else self.controls("keys", "pad"):
                if move in self.press(*group).offered("move"):
                    break
                self.press("back")
            self.press("move", move)
        return self

    def set_up(self, name, way=1, players=None, names=(), readings=()):
        form = [("players", players or self.handler.games[name].player_counts[0]), ("way", way)]
        form += [("name", each) for each in names] + [("reading", each) for each in readings]
        self.do("switch", value=name).do("choose", value=[[field, str(value)] for field, value in form])
        return self.press("start")

    def start_hand(self, hand):
        """Enter all that comes before the first move of a hand that was really dealt."""
        seat = self.now.draft.seat
        if seat:
            self.pick(*hand.deal[seat - 1])
        took = [event for event in hand.events if event.kind == "took"]
        if self.state == "leader":
            self.press("lead", 0 if took else hand.leader)
        for event in took:
            self.pick(event.piece) if event.seat == seat or event is took[-1] else self.press("pick")
        if self.state == "turn-up":
            self.pick(hand.line[0].piece)
        return self

    def follow(self, hand, step):
        """Tap one of its moves, as it looks from this seat."""
        then, move = hand.at(step), hand.moves[step]
        is_own, text = then.turn == self.now.draft.seat, write_move(then, move)
        piece = next(event.piece for event in hand.events if event.step == step + 1)
        if move == DRAW or move.is_discard:
            kind = "draw" if move == DRAW else "discard"
            text, groups = f"{kind}({piece})" if is_own else kind, (kind, *piece)
        else:
            groups = (move.end,) if then.line else (move.far,)
        return self.find("move", f"{then.turn} {text}", groups)

    def finish_hand(self, hand):
        """Say what was left, and what was discarded."""
        if self.state == "moves":
            self.press("stop")
        while self.state == "left":
            seat = self.now.seat_to_show
            if self.now.entry.is_pad:
                self.pick(*hand.holding(seat), *hand.discards(seat)).press("finish", "shown")
            elif step := self.now.discard_to_show:
                self.pick(hand.moves[step - 1].piece)
            else:
                self.pick(hand.holding(seat)[len(self.handler.recorder.picked)])
        return self

    def tap_in(self, hand, stop=None):
        self.start_hand(hand)
        while (step := len(self.now.played[-1].moves)) < len(hand.moves[:stop]):
            self.follow(hand, step)
        return self if stop is not None else self.finish_hand(hand)

    def downloaded(self):
        self.press("panel", "menu").press("download")
        text = self.reply["download"][1]
        self.press("panel", "menu")
        return load_record(text, games=self.handler.games)

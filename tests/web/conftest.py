"""A reader who uses a table as the page's script does: by its controls, with a dictionary for storage."""

import json
from base64 import b64encode
from functools import lru_cache
from itertools import count

import pytest
from lxml.html import fragment_fromstring

from domino_history.rules import library
from domino_history.web.handler import TableHandler
from domino_history.web.setup import Setup

KEYS = count()


@lru_cache(maxsize=256)  # most parts stay as they are from one tap to the next
class Elements:
    def __init__(self, html):
        part = fragment_fromstring(f"<div>{html}</div>")
        self.found = [{"tag": each.tag, **each.attrib} for each in part.iterdescendants()]
        self.text = part.text_content()


class Reader:
    def __init__(self, games, fixed_game="", storage=None, link=None):
        self.handler = TableHandler(games, fixed_game)
        self.storage = {} if storage is None else storage
        self.key = ""
        self.do("open", link=link)

    def do(self, action, **fields):
        reply = self.handler.answer(action, fields, {"texts": dict(self.storage), "current": self.key})
        self.reply = json.loads(json.dumps(reply))
        if "key" in reply:
            self.key = reply["key"][0]
        if "save" in reply:
            self.key = self.key or f"game-{next(KEYS)}"
            self.storage[self.key] = reply["save"]
        return self.reply

    def sit(self, session):
        self.handler.set_session(self.handler.autosave.track(session))
        self.do("close")
        return self

    @property
    def session(self):
        return self.handler.table.session

    @property
    def hand(self):
        return self.session.hand

    @property
    def match(self):
        return self.session.match

    def text(self, part):
        return Elements(self.reply["parts"][part]).text

    def having(self, attribute, part=None):
        parts = self.reply["parts"]
        return [e for name in ([part] if part else parts) for e in Elements(parts[name]).found if attribute in e]

    def click(self, control):
        return self.do(control["data-do"], value=control.get("data-value", ""))

    def wait(self):
        while self.reply["state"] == "waiting":
            self.do("advance")

    def finish_hand(self, which=0):
        for _ in range(500):
            self.wait()
            if self.reply["state"] == "hand-over":
                return
            self.click(self.having("data-move")[which])
        raise AssertionError("the hand never ended")


@pytest.fixture(scope="session")
def games():
    return {game.name: game for game in library.games()}


@pytest.fixture(scope="session")
def reader(games):
    return lambda fixed_game="", **options: Reader(games, fixed_game, **options)


@pytest.fixture(scope="session")
def seated(reader, games):
    """A reader at a seeded table."""

    def seat(name, seed=1, players=None, **choices):
        return reader(name).sit(Setup(games[name], players or games[name].player_counts[0], **choices).start(seed))

    return seat


@pytest.fixture(scope="session")
def opened(reader):
    """A reader who has opened a record, and taken seat 1 if asked."""

    def open_record(content, fixed_game="", name="mine.yaml", answer=True, **options):
        you = reader(fixed_game, **options)
        you.do("load", name=name, content=b64encode(content.encode() if isinstance(content, str) else content).decode())
        if answer and you.reply["state"] == "seating":
            you.do("start", value="")
        return you

    return open_record

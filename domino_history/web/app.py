"""What the Python behind every interactive part of the book shares. Its other half is `static/play/app.mjs`."""

from collections.abc import Mapping
from typing import Any

from domino_history.render.markup import Markup
from domino_history.rules import Game

Reply = dict[str, Any]
"""What the script is to do. Beside `state` and `parts`, it may hold:

    say       words for a screen reader
    focus     a selector of what to focus, or `scroll`, of what to bring into view
    address   the fragment to put in the page's address
    share     an address, relative to the page, to put in the `link_field` and copy
    visit     an address, from the site's root, to go to
    download  a file's name and text
    pause     milliseconds after which to send `advance`, unless the reader acts first
"""


class Handler:
    """The action NAME is the method `on_NAME`. The script sends these:

    `open(address)`        at the start, and when the fragment changes; it is given without its `#`
    `NAME(value)`          when a control with `data-do=NAME` is clicked or changed
    `choose(value)`        when a form changes, with its names and values; its `data-change` names another action
    `load(name, content)`  when a file is picked, after a click on `data-do=browse`; the content is in base 64
    """

    def __init__(self, games: Mapping[str, Game], fixed_game: str = "") -> None:
        """`fixed_game` names the game of a chapter. Without it, the reader may choose any."""
        self.games = games
        self.fixed_game = fixed_game
        self.reply: Reply = {}
        """An action adds to this whatever it wants done."""

    @property
    def state(self) -> str:
        """The element's `data-state`."""
        return "ready"

    def parts(self) -> dict[str, Markup]:
        """The content of each `data-part`. One that is left out stays as it is."""
        raise NotImplementedError

    def answer(self, action: str, fields: Mapping[str, Any], storage: Mapping[str, Any] | None = None) -> Reply:
        """`storage` is the `contents` of one of the stores of storage.mjs, for an app that sends them."""
        self.reply = {}
        getattr(self, f"on_{action}")(**fields)
        return {"parts": self.parts(), "state": self.state} | self.reply

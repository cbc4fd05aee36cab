"""The list of the records that this browser keeps."""

from collections.abc import Iterator, Mapping

from domino_history.render.markup import Markup, element
from domino_history.rules import Game
from domino_history.text import say
from domino_history.web.display.widgets import button
from domino_history.web.storage.records import SavedRecords


def saved_records(stored: SavedRecords, games: Mapping[str, Game], is_open: bool = True) -> Markup:
    """Its buttons send `resume`, `delete` and `download_unreadable`. `is_open` is whether the current one is shown."""
    return element("ul", _rows(stored, games, stored.current if is_open else ""), class_="app-saved")


def _rows(stored: SavedRecords, games: Mapping[str, Game], current: str) -> Iterator[Markup]:
    def row(key: str, words: str, *controls: object) -> Markup:
        delete = button("delete", key, say("table.saved.button.delete"), data_confirm=say("record.saved.confirm"))
        return element("li", element("span", words), controls, delete, data_key=key)

    for key in stored.latest():
        record, time = stored.saved[key].record, stored.saved[key].when
        title = record.get("title") or getattr(games.get(record["ruleset"]), "title", record["ruleset"])
        month = say("table.saved.months").split()[time.month - 1]
        words = say("table.saved.game", title=title, hands=len(record["hands"]), time=time, month=month)
        words = say("record.saved.row", game=words, players=record.get("players"), is_open=key == current)
        yield row(key, words, key != current and button("resume", key, say("record.saved.open")))
    for key, fault in stored.faults.items():
        download = button("download_unreadable", key, say("table.saved.button.download"))
        yield row(key, say("record.saved.unreadable", cause=fault), download)

"""The one function that the browser's worker calls."""

import json
import warnings

from domino_history.errors import DominoWarning
from domino_history.web.games import prepared_games
from domino_history.web.handler import TableHandler
from domino_history.web.storage.saved import SavedGames

# A table shows these when a file is opened, and need not repeat them whenever its game is resumed.
warnings.simplefilter("ignore", DominoWarning)

_handlers: dict[str, TableHandler] = {}


def answer(text: str) -> str:
    """A request and its reply are JSON. `table` is the id of the table's element, as a page may have several."""
    request = json.loads(text)
    handler = _handlers.setdefault(request["table"], TableHandler(prepared_games(), request["fixedGame"]))
    if request["action"] == "address":
        return json.dumps({"address": handler.address})
    stored = request["storage"] and SavedGames(**request["storage"])
    return json.dumps(handler.answer(request["action"], request["fields"], stored))

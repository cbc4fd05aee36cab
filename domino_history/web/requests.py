"""The one function that the browser's worker calls."""

import json
import warnings
from importlib import import_module

from domino_history.errors import DominoWarning
from domino_history.web.app import Handler
from domino_history.web.games import prepared_games

# A table shows these when a file is opened, and need not repeat them whenever its game is resumed.
warnings.simplefilter("ignore", DominoWarning)

#: The handler of each kind of app, which is imported only if the page has one.
HANDLERS = {
    "lab": "lab.handler.LabHandler",
    "record": "record.handler.RecordHandler",
    "tap": "tap.handler.TapHandler",
    "table": "handler.TableHandler",
    "which": "which.handler.WhichHandler",
}

_handlers: dict[str, Handler] = {}


def answer(text: str) -> str:
    """A request and its reply are JSON. `id` is that of the app's element, as a page may have several."""
    request = json.loads(text)
    if request["id"] not in _handlers:
        module, _, name = HANDLERS[request["kind"]].rpartition(".")
        handler = getattr(import_module(f"domino_history.web.{module}"), name)
        _handlers[request["id"]] = handler(prepared_games(), request["fixedGame"])
    reply = _handlers[request["id"]].answer(request["action"], request.get("fields", {}), request.get("storage"))
    return json.dumps(reply)

"""The one function that the browser's worker calls."""

import json
import warnings

from domino_history.errors import DominoWarning
from domino_history.web.games import prepared_games
from domino_history.web.page import Page
from domino_history.web.storage.saved_games import SavedGames

# A table shows these when a file is opened, and need not repeat them whenever its game is resumed.
warnings.simplefilter("ignore", DominoWarning)

_sessions: dict[str, Page] = {}


def answer(text: str) -> str:
    request = json.loads(text)
    session = _sessions.setdefault(request["table"], Page(prepared_games(), request["slot"]))
    if request["action"] == "address":
        return json.dumps({"address": session.address})
    shelf = request["shelf"] and SavedGames(**request["shelf"])
    return json.dumps(session.answer(request["action"], request["fields"], shelf))

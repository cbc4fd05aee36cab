"""The table's Python, run in the test's own process. It saves a test of the display the start of Pyodide."""

import json
import pickle
import warnings
from functools import cache
from zipfile import ZipFile

from domino_history.web.games import PREPARED
from domino_history.web.handler import TableHandler

WORKER = """window.Worker = class {
  #id = Math.random();
  #queue = Promise.resolve().then(() => this.onmessage({ data: { progress: 1 } }));
  postMessage({ id, request }) {
    const deliver = (reply) => this.onmessage({ data: { id, reply } });
    this.#queue = this.#queue.then(() => answer(this.#id, request)).then(deliver);
  }
  terminate() {}
}"""


@cache
def games_of(site):
    with ZipFile(site / "_static" / "play" / "python.zip") as bundle:
        return pickle.loads(bundle.read(PREPARED))


def stand_in_for_pyodide(context, site):
    handlers = {}

    def answer(worker, text):
        request = json.loads(text)
        if (key := (worker, request["id"])) not in handlers:
            handlers[key] = TableHandler(games_of(site), request["fixedGame"])
        with warnings.catch_warnings(action="ignore"):
            reply = handlers[key].answer(request["action"], request.get("fields", {}), request.get("storage"))
        return json.dumps(reply)

    context.expose_function("answer", answer)
    context.add_init_script(WORKER)

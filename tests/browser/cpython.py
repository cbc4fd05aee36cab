"""The apps' Python, run in the test's own process. It saves a test of the display the start of Pyodide."""

import json
import warnings
from contextlib import contextmanager
from importlib import import_module

from domino_history.web import games
from domino_history.web.lab import results

WORKER = """window.Worker = class {
  #id = Math.random();
  #queue = Promise.resolve().then(() => this.onmessage({ data: { progress: 1 } }));
  postMessage({ id, request }) {
    const deliver = (reply) => this.onmessage({ data: { id, reply } });
    this.#queue = this.#queue.then(() => answer(this.#id, request)).then(deliver);
  }
  terminate() {}
}"""


@contextmanager
def stand_in_for_pyodide(bundle, monkeypatch):
    """Gives a function that gives a context the stand-in. `bundle` is the site's `python.zip`, unpacked."""
    with warnings.catch_warnings():
        requests = import_module("domino_history.web.requests")
    monkeypatch.setattr(requests, "_handlers", {})
    monkeypatch.setattr(games, "DATA", bundle)
    monkeypatch.setattr(results, "DATA", bundle)

    def answer(worker, text):
        request = json.loads(text)
        with warnings.catch_warnings(action="ignore"):
            return requests.answer(json.dumps(request | {"id": f"{worker} {request['id']}"}))

    def install(context):
        context.expose_function("answer", answer)
        context.add_init_script(WORKER)

    results.known_results.cache_clear()
    yield install
    results.known_results.cache_clear()

"""The trimmed Python in the real Pyodide, and what it weighs."""

import gzip
import json

import pytest

from domino_history.site.serve import COMPRESSED
from domino_history.web.bundling.pyodide import FILES

RUN = """async (script) => {
  const { loadPython } = await import(new URL("_static/play/python.mjs", location));
  return (await loadPython()).runPython(script);
}"""

EVERYTHING = r"""
import base64, json, sys, traceback, warnings, zipfile
from importlib import import_module
from pathlib import Path

library = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))).namelist()
files = [*library, *map(str, Path().rglob("*.py*"))]
modules = [import_module(file.partition(".")[0].replace("/", ".").removesuffix(".__init__")) for file in files]

from domino_history.web.requests import _handlers, answer

def ask(action, kind="table", **fields):
    return json.loads(answer(json.dumps(dict(id=kind, kind=kind, fixedGame="", action=action, fields=fields))))

def notice_of(content):
    return ask("load", name="é.yaml", content=base64.b64encode(content).decode())["parts"]["notice"]

reply = ask("open")
while reply["state"] != "hand-over":
    if reply["state"] == "waiting":
        reply = ask("advance")
    else:
        reply = ask("play", value=_handlers["table"].table.moves[0].code)
for panel in ("scores", "rules", "review", "menu"):
    ask("panel", value=panel), ask("advance")
ask("share")
record = ask("download")["download"][1]
good = [notice_of(f"{record}# é".encode(codec)) for codec in ("utf-8", "utf-8-sig", "utf-16")]
misnamed = record.partition("rules:")[0].replace("1762", "1726")
bad = [b"\xff\xfe\x00", b"title: \xe9", b"a: [", b"format: 1\nhnds: 2", misnamed.encode()]
with warnings.catch_warnings(action="always"):
    warnings.warn("shown")
try:
    json.loads("{")
except ValueError:
    told = traceback.format_exc()
json.dumps([len(modules), good, list(map(notice_of, bad)), told])
"""


@pytest.fixture
def engine(site):
    if not (site / "_static" / "play" / "pyodide").exists():
        pytest.skip("built without npm")
    return site / "_static" / "play"


def test_every_module_imports_and_records_open_and_download(engine, page):
    page.goto("about.html")
    count, good, bad, told = json.loads(page.evaluate(RUN, EVERYTHING))
    assert count > 250 and good == ["", "", ""]
    assert all("é.yaml" in notice for notice in bad)
    assert told.splitlines()[-1].startswith("json.decoder.JSONDecodeError: Expecting")


def test_the_engine_leaves_half_a_megabyte_of_a_first_hands_download_to_the_pages(engine):
    files = engine / "python.zip", *(engine / "pyodide" / name for name in FILES)
    sizes = (
        len(gzip.compress(file.read_bytes(), 6)) if file.suffix in COMPRESSED else file.stat().st_size for file in files
    )
    assert sum(sizes) <= 5_000_000

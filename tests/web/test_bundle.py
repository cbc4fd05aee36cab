"""What the build puts in the site for the tables."""

import io
import json
import subprocess
import sys
import tarfile
from base64 import b64encode
from hashlib import sha512
from zipfile import ZipFile

import pytest

from domino_history.files import DATA
from domino_history.web.bundling import pyodide
from domino_history.web.bundling.bundle import write_bundle

EMPTY_ZIP = b"PK\5\6" + bytes(18)
PLAY_A_HAND = """
import json, sys
from domino_history.web.requests import answer

def ask(action, **fields):
    return json.loads(answer(json.dumps(dict(id="t", kind="table", fixedGame="", action=action, fields=fields))))

ask("open"), ask("hint", value="")
rules = ask("panel", value="rules")["parts"]["panel"]
heavy = sorted({"yaml", "cattrs", "attrs", "numpy", "numba"}.intersection(sys.modules))
import base64
record = base64.b64encode(ask("download", value="")["download"][1].encode()).decode()
print(json.dumps([rules, heavy, ask("load", name="x", content=record)["parts"]["notice"]]))
"""


@pytest.fixture
def npm(tmp_path, monkeypatch):
    """An empty cache, and in the place of npm and Node something that notes its calls and makes tiny files."""
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        for name in (*pyodide.FILES, "console.html"):
            content = {pyodide.LOCK: b'{"info": 1, "packages": {"numpy": 2}}', pyodide.LIBRARY: EMPTY_ZIP}.get(
                name, b""
            )
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    calls = []

    def run(command, cwd, **_):
        calls.append(command[0])
        if command[0] == "npm":
            (cwd / f"pyodide-{pyodide.VERSION}.tgz").write_bytes(packed.getvalue())
        else:
            with ZipFile(command[-1], "w") as trimmed:
                trimmed.writestr("library", "os.pyc")
                trimmed.writestr("code", (cwd / "sources.zip").read_bytes())

    monkeypatch.setattr(pyodide, "cache_entry", lambda _, name: tmp_path / "cache" / name)
    monkeypatch.setattr(pyodide, "_SHA512", b64encode(sha512(packed.getvalue()).digest()))
    monkeypatch.setattr(pyodide.shutil, "which", lambda name: name)
    monkeypatch.setattr(pyodide, "run", run)
    return calls


def test_pyodide_is_fetched_once_and_again_if_the_cache_is_damaged(npm, tmp_path):
    for _ in range(2):
        pyodide.copy_pyodide(tmp_path / "site", b"sources")
    assert npm == ["npm", "node"]
    assert {path.name for path in (tmp_path / "site").iterdir()} == set(pyodide.FILES)
    for cached in (tmp_path / "cache").iterdir():
        cached.write_bytes(b"half a file")
    for _ in range(2):
        pyodide.copy_pyodide(tmp_path / "site", b"sources")
    assert npm == ["npm", "node"] * 2
    assert b"os.pyc" in (tmp_path / "site" / pyodide.LIBRARY).read_bytes()
    assert pyodide.copy_pyodide(tmp_path / "site", b"changed") == b"changed" and npm[4:] == ["node"]


def test_without_a_node_that_can_run_it_pyodide_is_copied_as_it_is(npm, tmp_path, monkeypatch):
    monkeypatch.setattr(pyodide.shutil, "which", {"npm": "npm"}.get)
    pyodide.copy_pyodide(tmp_path / "site", b"sources")
    assert (tmp_path / "site" / pyodide.LIBRARY).read_bytes() == EMPTY_ZIP


def test_a_cache_that_cannot_be_written_is_done_without(npm, tmp_path):
    (tmp_path / "cache").touch()
    pyodide.copy_pyodide(tmp_path / "site", b"sources")
    assert (tmp_path / "site" / "pyodide.mjs").exists()


def test_only_the_pinned_release_is_accepted(npm, tmp_path, monkeypatch):
    monkeypatch.setattr(pyodide, "_SHA512", b"another")
    with pytest.raises(pyodide.Unavailable, match="checksum"):
        pyodide.copy_pyodide(tmp_path / "site", b"sources")


def test_without_npm_the_site_points_at_the_cdn_and_says_why(npm, tmp_path, monkeypatch, games):
    monkeypatch.setattr(pyodide.shutil, "which", lambda name: None)
    assert write_bundle(tmp_path, games.values(), str) == "npm is not installed"
    assert pyodide.CDN in (tmp_path / "runtime.mjs").read_text()


def test_the_bundle_stands_alone_starts_light_and_names_no_folder(npm, tmp_path, games, monkeypatch):
    monkeypatch.setattr(pyodide.shutil, "which", lambda name: None)
    write_bundle(tmp_path, games.values(), lambda source: f"{source.id}.html")
    with ZipFile(tmp_path / "python.zip") as archive:
        assert not [name for name in archive.namelist() if f"{DATA}/rulesets".encode() in archive.read(name)]
        archive.extractall(tmp_path / "python")
    command = [sys.executable, "-S", "-c", PLAY_A_HAND]  # -S: with nothing installed
    rules, heavy, notice = json.loads(subprocess.check_output(command, cwd=tmp_path / "python"))
    assert 'data-page="avantcoureur-1762.html"' in rules and "via Lalanne 2025" in rules
    assert (heavy, notice) == ([], "")

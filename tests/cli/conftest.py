import io
import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from domino_history.cli.app import run

ROOT = Path(__file__).parents[2]


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def words(self):
        """The output, however it was wrapped."""
        return " ".join(self.out.split())


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    """Each test works in an empty folder, with `cases/` and `hands/` to read, on a plain screen of 80 columns."""
    shutil.copytree(ROOT / "tests" / "records" / "cases", tmp_path / "cases")
    shutil.copytree(ROOT / "archive" / "hands", tmp_path / "hands")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    for name in ("FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE", "TTY_INTERACTIVE"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def cli(capsys, monkeypatch):
    """Runs a command line in this process."""

    def call(line, typed=""):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed) if isinstance(typed, str) else typed)
        return Result(run(shlex.split(line)), *capsys.readouterr())

    return call


@pytest.fixture
def spawn():
    """Starts a command line as a process of its own, with pipes for its streams."""
    started = []
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it, and so would they

    def start(line, env=(), **options):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [sys.executable, "-m", "domino_history", *shlex.split(line)]
        started.append(subprocess.Popen(command, env=os.environ | dict(env), **pipes | options))
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()

"""The wheel, installed far from the checkout."""

import subprocess
import sys
import sysconfig
import venv
from contextlib import contextmanager
from functools import partial
from pathlib import Path

ROOT = Path(__file__).parent.parent


def call(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, input="", capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def install_wheel(folder, through_sdist):
    """Into a new environment, which borrows this one's libraries but not its link to the checkout."""
    only = [] if through_sdist else ["--wheel"]
    call(sys.executable, "-m", "build", "--no-isolation", *only, "--outdir", folder / "dist", ROOT)
    venv.create(folder / "venv", symlinks=True)
    (wheel,) = (folder / "dist").glob("*.whl")
    call(sys.executable, "-m", "pip", "--python", folder / "venv/bin/python", "install", "--no-deps", wheel)
    (libraries,) = (folder / "venv").glob("lib/*/site-packages")
    (libraries / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return libraries


def contents(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*") if path.is_file()}


@contextmanager
def installed(folder, through_sdist=False):
    """Gives the folder of libraries, and a function that runs the command."""
    libraries = install_wheel(folder, through_sdist)
    before = contents(libraries)
    yield libraries, partial(call, folder / "venv/bin/domino-history", cwd=folder)
    assert contents(libraries) == before, "an install that cannot be written to must work just as well"

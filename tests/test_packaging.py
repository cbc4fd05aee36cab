"""The wheel, made from the source distribution and installed far from the checkout."""

import ast
import re
import shlex
import subprocess
import sys
import sysconfig
import tomllib
import venv
from importlib.metadata import packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from domino_history.cli.app import app

ROOT = Path(__file__).parent.parent

COMMANDS = {
    "list": "modern-draw",
    "show 1762-cards": "Lalanne",
    "compare 1762-cards modern-draw": "a documented change",
    "vocabulary stuck": "discard",
    "new mine --from 1801-strutt": "mine.yaml",
    "play mine.yaml --seed 1 --save game.yaml": "Hand 1",
    "check mine.yaml game.yaml": "keeps every promise",
    "replay game.yaml": "unfinished",
    "identify game.yaml": "+ 1801-strutt",
    "review game.yaml --seat 1": "Review of",
    "solve game.yaml --json": '"best"',
    "simulate mine.yaml --hands 300000 --json": '"hands": 300000',
    "book --no-serve --out site --with .": "index.html",
}


def call(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, input="", capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def install_wheel(folder):
    """Into a new environment, which borrows this one's libraries but not its link to the checkout."""
    call(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder / "dist", ROOT)
    venv.create(folder / "venv", symlinks=True)
    (wheel,) = (folder / "dist").glob("*.whl")
    call(sys.executable, "-m", "pip", "--python", folder / "venv/bin/python", "install", "--no-deps", wheel)
    (libraries,) = (folder / "venv").glob("lib/*/site-packages")
    (libraries / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return libraries


def contents(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*") if path.is_file()}


def test_every_command_works_from_the_wheel(tmp_path):
    folder = tmp_path / "jeu de société"
    libraries = install_wheel(folder)
    installed = contents(libraries)
    assert libraries / "domino_history" / "py.typed" in installed
    assert "LICENSE" in {path.name for path in installed}
    where = "import domino_history.files as files; print(files.DATA)"
    assert Path(call(folder / "venv/bin/python", "-c", where, cwd=folder).strip()).is_relative_to(libraries.resolve())

    assert {line.split()[0] for line in COMMANDS} == {c.name or c.callback.__name__ for c in app.registered_commands}
    for line, expected in COMMANDS.items():
        assert expected in call(folder / "venv/bin/domino-history", *shlex.split(line), cwd=folder), line
    assert any('data-domino-play="mine"' in page.read_text("utf-8") for page in (folder / "site").rglob("*.html"))
    assert contents(libraries) == installed, "an install that cannot be written to must work just as well"


def test_every_library_that_is_imported_is_declared():
    """The wheel's test cannot see this, because it borrows the libraries."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    lines = project["dependencies"] + project["optional-dependencies"]["rl"]
    declared = {canonicalize_name(Requirement(line).name) for line in lines}
    imported = set()
    for path in (ROOT / "domino_history").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module)
    providers = packages_distributions()
    libraries = {name.partition(".")[0] for name in imported} - sys.stdlib_module_names - {"domino_history"}
    assert {name for name in libraries if not declared & set(map(canonicalize_name, providers.get(name, ())))} == set()


def test_the_changelog_begins_with_this_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert re.findall(r"^## (\S+)", (ROOT / "CHANGELOG.md").read_text("utf-8"), re.MULTILINE)[0] == version

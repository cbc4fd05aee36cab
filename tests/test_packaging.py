"""What is installed, and what it needs."""

import ast
import re
import shlex
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from domino_history.cli.app import app
from tests.wheel import ROOT, call, installed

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
}


def test_every_command_works_from_the_wheel(tmp_path):
    """But for `book`, which takes a minute: the site of browser/test_user_games.py is built from the wheel."""
    folder = tmp_path / "jeu de société"
    commands = {c.name or c.callback.__name__ for c in app.registered_commands}
    assert {line.split()[0] for line in COMMANDS} == commands - {"book"}
    with installed(folder, through_sdist=True) as (libraries, run):
        assert (libraries / "domino_history" / "py.typed").is_file() and any(libraries.rglob("LICENSE"))
        where = "import domino_history.files as files; print(files.DATA)"
        data = Path(call(folder / "venv/bin/python", "-c", where, cwd=folder).strip())
        assert data.is_relative_to(libraries.resolve())
        for line, expected in COMMANDS.items():
            assert expected in run(*shlex.split(line)), line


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

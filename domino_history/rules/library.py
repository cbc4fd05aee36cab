"""Finding games: the archive's own by name, and a user's by path."""

import os
from functools import cache
from pathlib import Path

from domino_history.errors import UsageError, unknown
from domino_history.files import DATA, top_keys
from domino_history.rules.game import Game, Ruleset
from domino_history.rules.rulefile import read_game
from domino_history.rules.terms import DASHES
from domino_history.text import say

RULESETS = DATA / "rulesets"
SUFFIXES = (".yaml", ".yml", ".json")
MAX_BASES = 20


@cache
def names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in RULESETS.glob("*.yaml")))


def games() -> list[Game]:
    """The archive's games, by date."""
    return sorted(map(_archive_game, names()), key=lambda game: game.order)


def game(name_or_path: str | os.PathLike[str]) -> Game:
    """The game that a user asks for: one of the archive's by name, or any rule file by its path."""
    if not isinstance(name_or_path, str | os.PathLike):
        raise UsageError(say("errors.ruleset.not-a-name", value=repr(name_or_path)))
    text = os.fspath(name_or_path)
    if _normalised(text) in names():
        return _archive_game(_normalised(text))
    if os.path.exists(text) or Path(text).suffix.lower() in SUFFIXES:  # noqa: PTH110 (never raises)
        return _read(Path(text), ())
    if os.path.exists(f"{text}.yaml"):  # noqa: PTH110
        return _read(Path(f"{text}.yaml"), ())
    raise UsageError(unknown("ruleset", text, names()))


def as_ruleset(rules: Ruleset | str | os.PathLike[str]) -> Ruleset:
    """Wherever a ruleset is asked for, a game's name or path will do."""
    return rules if isinstance(rules, Ruleset) else game(rules).ruleset()


def named_by_file(name: str, folder: Path | None, borrowers: tuple[Path, ...] = ()) -> Game:
    """The game that a file asks for: a rule file in that file's own folder, or else one of the archive's.

    The user's file wins, so that a game that joins the archive changes nobody's result.
    """
    if "/" in name or "\\" in name:
        raise UsageError(say("errors.rule-file.path-as-name", name=name))
    wanted = _normalised(name)
    for path in files_in(folder) if folder and folder != RULESETS else ():
        if wanted in (_normalised(path.stem), _normalised(path.name)):
            if wanted in names() and (path in borrowers or not _overrides_archive(path, wanted)):
                continue
            if Path(os.path.realpath(path)).parent != path.parent.resolve():
                raise UsageError(say("errors.rule-file.link-outside", name=path.name))
            return _read(path, borrowers)
    if wanted in names():
        return _archive_game(wanted)
    raise UsageError(unknown("ruleset", name, names()))


def _overrides_archive(path: Path, name: str) -> bool:
    """A record, or a command's JSON, may well be named after the archive's game without being a rule file."""
    if os.path.realpath(path) == os.path.realpath(RULESETS / f"{name}.yaml"):
        return False
    keys = top_keys(path)
    return "hands" not in keys and ("format" in keys or ("date" in keys and path.suffix.lower() != ".json"))


def files_in(folder: Path) -> list[Path]:
    """Those that may be rule files or records."""
    paths = (path for path in folder.glob("[!.]*") if path.suffix.lower() in SUFFIXES and not path.is_dir())
    return sorted(path for path in paths if not path.name.endswith(".schema.json"))


def _normalised(name: str) -> str:
    return name.translate(DASHES).strip().lower()


@cache
def _archive_game(name: str) -> Game:
    return _read(RULESETS / f"{name}.yaml", ())


def _read(path: Path, borrowers: tuple[Path, ...]) -> Game:
    chain = (*borrowers, path)
    if path in borrowers:
        raise UsageError(say("errors.rule-file.loop", chain=" → ".join(each.name for each in chain)))
    if len(borrowers) > MAX_BASES:
        raise UsageError(say("errors.rule-file.too-many-bases", limit=MAX_BASES))
    return read_game(path, lambda base: named_by_file(base, path.parent, chain))

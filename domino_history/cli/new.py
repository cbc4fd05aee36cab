"""`new`: a rule file to start from."""

import shlex
from pathlib import Path
from typing import Annotated

from domino_history.cli.options import argument, option
from domino_history.cli.terminal import messages, results
from domino_history.errors import UsageError
from domino_history.files import save
from domino_history.rules import Game, library
from domino_history.text import say


def new(
    name: Annotated[str, argument("name", "NAME")],
    base: Annotated[str | None, option("--from", "RULESET")] = None,
) -> None:
    from domino_history.rules.template import new_rule_file

    path = Path(name if name.lower().endswith((".yaml", ".yml")) else f"{name}.yaml")
    if not (path.stem[0].isalnum() and path.stem.isprintable()):
        raise UsageError(say("terminal.new.bad-name", name=name))
    if path.stem.lower() in library.names() and not base:
        raise UsageError(say("terminal.new.taken", name=path.stem.lower()))
    if base and not _can_borrow(path, library.game(base)):
        raise UsageError(say("terminal.new.cannot-borrow", path=path, base=base))
    save(path, new_rule_file(path.stem, base))
    results().verbatim(str(path))
    if path.stem.lower() in library.names():
        messages().print(say("terminal.new.replaces", name=path.stem.lower()))
    messages().print(say("terminal.new.next"))
    messages().verbatim(f"domino-history check {shlex.quote(str(path))}", indent=2)


def _can_borrow(path: Path, lender: Game) -> bool:
    """The new file will give only the lender's name, which must lead back to it."""
    try:
        found = library.named_by_file(lender.name, path.parent)
    except UsageError:
        return False
    return bool(found.path and lender.path and found.path.samefile(lender.path))

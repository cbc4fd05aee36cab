"""`new`: a rule file to start from."""

import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from domino_history.cli.terminal import messages, results
from domino_history.errors import UsageError, quoted
from domino_history.files import save
from domino_history.rules import Game, library


def new(
    name: Annotated[str, Argument(metavar="NAME", help="The game's name. The file will be NAME.yaml.")],
    base: Annotated[
        str | None, Option("--from", metavar="RULESET", help="Borrow from this ruleset whatever the file leaves out.")
    ] = None,
) -> None:
    """Start a rule file of your own."""
    from domino_history.rules.template import new_rule_file

    path = Path(name if name.lower().endswith((".yaml", ".yml")) else f"{name}.yaml")
    if not (path.stem[0].isalnum() and path.stem.isprintable()):
        raise UsageError(f"{quoted(name)} will not do as a name; try one like 1894-parlour")
    if path.stem.lower() in library.names() and not base:
        raise UsageError(f"the archive has a {path.stem.lower()}; choose another name, or start from it with --from")
    if base and not _can_borrow(path, library.game(base)):
        raise UsageError(
            f"a rule file borrows by name, from its own folder or else from the archive; beside {path}, "
            f"that name would not lead to {base}"
        )
    save(path, new_rule_file(path.stem, base))
    results().verbatim(str(path))
    if path.stem.lower() in library.names():
        messages().say(f"For the files beside it, it takes the place of the archive's {path.stem.lower()}.")
    messages().say("It plays as it stands. Edit it, and then try:")
    messages().verbatim(f"domino-history check {shlex.quote(str(path))}", indent=2)


def _can_borrow(path: Path, lender: Game) -> bool:
    """The new file will give only the lender's name, which must lead back to it."""
    try:
        found = library.named_by_file(lender.name, path.parent)
    except UsageError:
        return False
    return bool(found.path and lender.path and found.path.samefile(lender.path))

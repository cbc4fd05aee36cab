"""The commands, and what becomes of their errors."""

from collections.abc import Callable
from typing import Annotated

import typer

from domino_history.cli import (
    book,
    check,
    compare,
    identify,
    new,
    play,
    replay,
    review,
    show,
    simulate,
    solve,
    vocabulary,
)
from domino_history.cli.options import option
from domino_history.cli.terminal import messages, prepare_streams, results
from domino_history.errors import DominoError, UsageError, warnings_to
from domino_history.text import say

NAME = "domino-history"

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["--help", "-h"]},
)
COMMANDS: dict[str, Callable[..., None]] = {
    "list": show.list_rulesets, "show": show.show, "replay": replay.replay, "compare": compare.compare,
    "play": play.play, "simulate": simulate.simulate, "solve": solve.solve, "identify": identify.identify,
    "review": review.review, "check": check.check, "new": new.new, "vocabulary": vocabulary.vocabulary,
    "book": book.book,
}  # fmt: skip
for name, command in COMMANDS.items():
    app.command(name, help=say(f"terminal.command.{name}"))(command)


def _tell_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        results().print(f"{NAME} {version(NAME)}")
        raise typer.Exit


@app.callback(help=say("terminal.command.main"))
def _before_any_command(version: Annotated[bool, option("--version", callback=_tell_version)] = False) -> None:
    """Typer needs a function to hang `--version` on."""


def run(arguments: list[str]) -> int:
    """The exit code: 0 for success, 1 for a bad file or an illegal move, 2 for a wrong call."""
    prepare_streams()
    try:
        with warnings_to(lambda fault: messages().print(str(fault), "yellow")):
            return typer.main.get_command(app).main(arguments, prog_name=NAME, standalone_mode=False) or 0
    except DominoError as error:
        messages().faults(error)
        return 2 if isinstance(error, UsageError) else 1
    except typer.TyperException as error:
        messages().verbatim(error.format_message())
        if arguments and (context := getattr(error, "ctx", None)):
            messages().print(say("terminal.for-help", command=context.command_path))
        return error.exit_code
    except (OSError, MemoryError) as error:
        messages().print(f"{NAME}: {str(error) or say('terminal.out-of-memory')}")
        return 1

"""The commands, and what becomes of their errors."""

from typing import Annotated

import typer

from domino_history.cli import book, check, compare, identify, listing, new, play, replay, show, simulate, solve
from domino_history.cli.terminal import messages, prepare_streams, results
from domino_history.errors import DominoError, UsageError, warnings_to

NAME = "domino-history"

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["--help", "-h"]},
)
app.command("list")(listing.list_rulesets)
app.command()(show.show)
app.command()(replay.replay)
app.command()(compare.compare)
app.command()(play.play)
app.command()(simulate.simulate)
app.command()(solve.solve)
app.command()(identify.identify)
app.command()(check.check)
app.command()(new.new)
app.command()(book.book)


def _tell_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        results().say(f"{NAME} {version(NAME)}")
        raise typer.Exit


@app.callback()
def _before_any_command(
    version: Annotated[bool, typer.Option("--version", callback=_tell_version, help="Show the version.")] = False,
) -> None:
    """How dominoes was played, from the Paris Carnival of 1762 to today.

    Start with `list`, `play 1762-cards` or `book`.
    """


def run(arguments: list[str]) -> int:
    """The exit code: 0 for success, 1 for a bad file or an illegal move, 2 for a wrong call."""
    prepare_streams()
    try:
        with warnings_to(lambda fault: messages().say(str(fault), "yellow")):
            return typer.main.get_command(app).main(arguments, prog_name=NAME, standalone_mode=False) or 0
    except DominoError as error:
        messages().faults(error)
        return 2 if isinstance(error, UsageError) else 1
    except typer.TyperException as error:
        messages().verbatim(error.format_message())
        if arguments and (context := getattr(error, "ctx", None)):
            messages().say(f"For help: {context.command_path} --help")
        return error.exit_code
    except (OSError, MemoryError) as error:
        messages().say(f"{NAME}: {str(error) or 'out of memory'}")
        return 1

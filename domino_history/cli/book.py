"""`book`: build the site, and serve it."""

from pathlib import Path
from typing import Annotated

from typer import Option

from domino_history.cli.terminal import messages, results


def book(
    out: Annotated[Path, Option("--out", metavar="DIR", readable=False, help="The folder for the site.")] = Path(
        "_site"
    ),
    no_serve: Annotated[bool, Option("--no-serve", help="Only build it.")] = False,
    extra: Annotated[
        Path | None, Option("--with", metavar="DIR", readable=False, help="Add the rule files in this folder.")
    ] = None,
) -> None:
    """Build the book, and serve it locally."""
    messages().say("Building the book. The first time takes a minute or two.")
    from domino_history.site.build import build
    from domino_history.site.serve import serve

    front_page = build(out, extra)
    if no_serve:
        results().verbatim(str(front_page))
    else:
        serve(front_page)

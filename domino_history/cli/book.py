"""`book`: build the site, and serve it."""

from pathlib import Path
from typing import Annotated

from domino_history.cli.options import option
from domino_history.cli.terminal import messages, results
from domino_history.text import say


def book(
    out: Annotated[Path, option("--out", "DIR", readable=False)] = Path("_site"),
    no_serve: Annotated[bool, option("--no-serve")] = False,
    extra: Annotated[Path | None, option("--with", "DIR", readable=False)] = None,
) -> None:
    messages().print(say("terminal.book"))
    from domino_history.site.build import build
    from domino_history.site.serve import serve

    front_page = build(out, extra)
    if no_serve:
        results().verbatim(str(front_page))
    else:
        serve(front_page)

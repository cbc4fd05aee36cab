"""`python -m benchmarks [NAME...]` prints the manual's table of figures, and fails on a missed target."""

import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from functools import partial

from benchmarks import advice, commands, dating, earlier, measuring, questions, racing, strength
from benchmarks.rows import HEADING, Row


def in_the_browser() -> Iterator[Row]:
    from benchmarks import browser  # needs Playwright, which the others do not

    yield from browser.rows()


def in_the_viewer() -> Iterator[Row]:
    from benchmarks import viewing  # needs Playwright too

    yield from viewing.rows()


def every_page() -> Iterator[Row]:
    from benchmarks import pages  # needs Playwright too

    yield from pages.rows()


BENCHMARKS: dict[str, Callable[[], Iterator[Row]]] = {
    "hands": racing.hands,
    "cores": racing.two_cores,
    "api": racing.api,
    "moves": racing.moves,
    "solving": racing.solving,
    "earlier": earlier.rows,
    "openings": earlier.openings,
    "games": strength.in_every_game,
    "random": strength.against_random,
    "doubles": strength.against_doubles,
    "advice": advice.advice,
    "review": advice.speed,
    "questions": questions.rows,
    "dating": dating.rows,
    "compiling": commands.compiling,
    "start-up": commands.start_up,
    "book": commands.book,
    "browser": in_the_browser,
    "measure": measuring.on_the_command_line,
    "lab": measuring.in_the_laboratory,
    "viewer": in_the_viewer,
    "pages": every_page,
}


def main() -> int:
    parser = ArgumentParser("python -m benchmarks")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(BENCHMARKS)}; by default, all")
    parser.add_argument(
        "--commit", default=earlier.COMMIT, help="the one for `earlier` to race; by default, %(default)s"
    )
    arguments = parser.parse_args()
    names, benchmarks = arguments.names or BENCHMARKS, BENCHMARKS | {"earlier": partial(earlier.rows, arguments.commit)}
    if strangers := set(names) - set(BENCHMARKS):
        parser.error(f"no benchmark {', '.join(sorted(strangers))}; choose from {', '.join(BENCHMARKS)}")
    print(HEADING)
    missed = []
    for name in names:
        for row in benchmarks[name]():
            print(row, flush=True)
            if not row.met:
                missed.append(row)
    for row in missed:
        print(f"Missed its target of {row.target}: {row.work}", file=sys.stderr)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())

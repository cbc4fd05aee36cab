"""The `domino-history` command. Each subcommand has a module, which imports what it needs only when it runs."""

import sys

INTERRUPTED = 130


def main() -> None:
    try:
        from domino_history.cli.app import run  # inside the `try`, since Ctrl-C may come while it loads

        sys.exit(run(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)

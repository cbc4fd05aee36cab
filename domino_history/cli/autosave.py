"""Keeping a match on disk while it is played, so that not even a power cut loses it."""

import os
from itertools import count
from pathlib import Path
from typing import Self

from domino_history.cli.terminal import messages, results
from domino_history.engine import Match
from domino_history.errors import FileError
from domino_history.files import save
from domino_history.text import say


class Autosave:
    """It takes a new file before play begins, and replaces no other."""

    def __init__(self, match: Match, path: Path | None) -> None:
        self.match = match
        self.failure: FileError | None = None
        for number in count(1):
            self.path = path or Path(f"{match.ruleset.name}-game-{number}.yaml")
            try:
                save(self.path, match.record())
                return
            except FileError as error:
                if path or not os.path.lexists(self.path):
                    raise FileError(*error.faults, say("terminal.play.choose-a-file")) from None

    def save(self) -> None:
        """Play goes on even if the disk fails, since it may recover."""
        try:
            save(self.path, self.match.record(), replace=True)
            self.failure = None
        except FileError as error:
            if not self.failure:
                messages().faults(error)
            self.failure = error

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.save()
        if self.failure:
            results().verbatim(f"\n{self.match.record()}")
            raise FileError(say("terminal.play.not-saved"))
        messages().verbatim(say("terminal.play.saved", path=self.path))

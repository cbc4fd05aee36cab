"""Keeping a match on disk while it is played, so that not even a power cut loses it."""

import os
from itertools import count
from pathlib import Path
from typing import Self

from domino_history.cli.terminal import messages, results
from domino_history.engine import Match
from domino_history.errors import FileError
from domino_history.files import save
from domino_history.records.writing import write_record


class Autosave:
    """It takes a new file before play begins, and replaces no other."""

    def __init__(self, match: Match, path: Path | None) -> None:
        self.match = match
        self.path = path or Path()
        self.trouble: FileError | None = None
        for number in count(1):
            self.path = path or Path(f"{match.ruleset.name}-game-{number}.yaml")
            try:
                save(self.path, write_record(match))
                return
            except FileError as error:
                if path or not os.path.lexists(self.path):
                    raise FileError(*error.faults, "Choose another file for the record with --save.") from None

    def save(self) -> None:
        """Play goes on even if the disk fails, since it may recover."""
        try:
            save(self.path, write_record(self.match), replace=True)
            self.trouble = None
        except FileError as error:
            if not self.trouble:
                messages().faults(error)
            self.trouble = error

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.save()
        if self.trouble:
            results().verbatim(f"\n{write_record(self.match)}")
            raise FileError("The record could not be saved, so it is written out above. Copy it into a file.")
        messages().verbatim(f"Saved as {self.path}")

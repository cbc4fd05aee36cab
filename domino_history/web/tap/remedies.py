"""The search for readings and what-ifs under which something that does not fit would."""

from itertools import chain
from time import monotonic

from domino_history.engine import Match
from domino_history.records.identify import Change
from domino_history.records.identify.alternatives import allowing, other_readings
from domino_history.records.identify.trials import Steps
from domino_history.web.app import Reply
from domino_history.web.tap.replaying import Replay, replay

SLICE = 0.1
"""Seconds, for which the worker answers nothing else."""


class Remedies:
    def __init__(self, now: Replay) -> None:
        self.found: list[Change] | None = None
        """None until the search is done."""
        self._steps = self._search(now)

    def advance(self) -> Reply:
        until = monotonic() + SLICE
        for _ in self._steps:
            if monotonic() > until:
                break
        return {}

    def _search(self, now: Replay) -> Steps[None]:
        """Each change is tried on the draft too, as only that knows whose move each was."""
        if now.stage == "moves":
            changes = yield from allowing(now.match, now.waiting[0].move, now.waiting[0].seat)
        else:
            changes = [Change(Match(ruleset), {}) for ruleset in chain(*other_readings(now.draft.ruleset))]
        found = []
        for change in changes:
            after = replay(now.draft._replace(ruleset=change.ruleset))
            found += [change] * (not after.fault or after.progress > now.progress)
            yield
        self.found = found

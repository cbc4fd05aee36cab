"""The laboratory's play, in slices so short that the worker is soon free for a change, or for a table."""

from collections.abc import Mapping

from domino_history.render.markup import Markup
from domino_history.rules import Game
from domino_history.web.app import Reply
from domino_history.web.lab.measuring import Measuring
from domino_history.web.lab.state import LabState
from domino_history.web.lab.walk import Walking

SLICE = 0.03  # seconds


class Slicer:
    """Work that the reader's choices have left behind is simply dropped."""

    def __init__(self, games: Mapping[str, Game]) -> None:
        self.games = games
        self.measuring: Measuring | None = None
        self.walking: Walking | None = None

    def follow(self, chosen: LabState, reply: Reply) -> Reply:
        """The reply to an action, with the figures of whatever is now chosen."""
        fresh: list[Measuring | Walking] = []
        if not (self.measuring and self.measuring.is_of(chosen)):
            self.measuring = Measuring(chosen)
            fresh.append(self.measuring)
        if not (self.walking and self.walking.is_of(chosen)):
            self.walking = Walking(chosen, self.games)
            fresh.append(self.walking)
        for work in fresh[:1]:  # so that the first figures often come with the change itself
            work.study.play_for(SLICE)
        return self._with(fresh, reply)

    def advance(self) -> Reply:
        """One more slice, of the figures before the walk. Only what has changed is drawn again."""
        assert self.measuring and self.walking
        work = self.walking if self.measuring.study.is_done else self.measuring
        before = work.study.progress
        work.study.play_for(SLICE)
        return self._with([work] if work.study.progress != before else [], {"parts": {}})

    def _with(self, changed: list[Measuring | Walking], reply: Reply) -> Reply:
        """A screen reader is told each result once, when it is final."""
        assert self.measuring and self.walking
        parts: dict[str, Markup] = {name: part for work in changed for name, part in work.parts().items()}
        news = [work.sentence() for work in changed if work.study.is_done and work.is_news]
        if not (self.measuring.study.is_done and self.walking.study.is_done):
            reply["pause"] = 1
        state = "measured" if self.measuring.study.is_done else "measuring"
        return reply | {
            "parts": reply["parts"] | parts,
            "state": state if self.measuring.is_playable else "unplayable",
            "say": " ".join([reply.get("say", ""), *news]).strip(),
        }

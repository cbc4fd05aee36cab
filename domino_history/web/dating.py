"""The panels that date a record and explain its written scores, for any page that has one."""

from collections.abc import Iterable, Mapping
from itertools import zip_longest
from time import monotonic

from domino_history.engine import Match
from domino_history.records.identify import Change, Identification, Rejection, identifying, wording
from domino_history.records.identify.scores import agreement, explaining
from domino_history.records.identify.trials import Steps
from domino_history.records.record import Record
from domino_history.render.markup import Markup, element, joined, unbroken
from domino_history.rules import Game, Ruleset
from domino_history.text import commas, say
from domino_history.web.display.widgets import page_link
from domino_history.web.lab.state import LabState
from domino_history.web.slugs import game_page

SLICE_SECONDS = 0.1


class _Sliced:
    """Work that a handler does a slice at a time, with `self.reply |= work.advance()` in its `on_advance`."""

    is_done = False
    _steps: Steps[None]

    def advance(self, seconds: float = SLICE_SECONDS) -> dict[str, object]:
        """Returns what to add to the reply: a request for the next slice, or else the answer in words."""
        stop = monotonic() + seconds
        for _ in self._steps:
            if monotonic() >= stop:
                return {"pause": 0}
        self.is_done = True
        return {"say": self._announcement()}

    def _announcement(self) -> str:
        raise NotImplementedError


class WrittenScores(_Sliced):
    """To go beside a score sheet, and used like `Dating`: the rules that would give the scores written at the table.

    Where none differs from ours, it is done at once, and empty.
    """

    def __init__(self, match: Match) -> None:
        self.match, self.changes = match, list[Change]()
        self.is_done = not agreement(match).different
        self._steps = self._work()

    def _work(self) -> Steps[None]:
        self.changes = yield from explaining(self.match)

    def _announcement(self) -> str:
        return " ".join(wording.explanations(self.match, self.changes)[:1])

    def html(self) -> Markup:
        sentences = wording.explanations(self.match, self.changes) if self.is_done else []
        links = [_laboratory_link(change.ruleset) for change in self.changes]
        rows = (element("p", words, " ", link, class_="dating-rule") for words, link in zip_longest(sentences, links))
        return element("div", rows, class_="dating") if sentences else Markup()


class Dating(_Sliced):
    """Which games a match or a record fits. A handler makes a new one whenever the moves change:

        def on_date(self):     self.dating = Dating(match, self.games); self.on_advance()
        def on_advance(self):  self.reply |= self.dating.advance()
        def parts(self):       return {"panel": self.dating.html()}

    It has no actions of its own, and its page needs the styles `play/dating.css`. A `Record` will do even if its own
    rules refuse it, and that is when the nearest games matter most.
    """

    def __init__(self, played: Match | Record, games: Mapping[str, Game]) -> None:
        self.found: Identification | None = None
        self.scored: dict[str, Match] = {}
        self.changes: list[Change] = []
        self._steps = self._work(played, games.values())

    def _work(self, played: Match | Record, games: Iterable[Game]) -> Steps[None]:
        self.found = yield from identifying(played, games)
        self.scored = yield from self.found.checking_scores()
        self.changes = yield from self.found.finding_changes()

    def _announcement(self) -> str:
        return wording.headline(self.found) if self.found else ""

    def html(self) -> Markup:
        """As much as is known so far."""
        found = self.found
        content = self._answer(found) if found else element("p", say("dating.working"))
        return element("div", content, class_="dating", aria_busy=str(not self.is_done).lower())

    def _answer(self, found: Identification) -> Markup:
        fits = [
            _game_item(fit, *wording.conditions(found, fit), *wording.scores_remarks(self.scored, fit))
            for fit in found.fits
        ]
        steps = [element("li", unbroken(sentence)) for sentence, _ in wording.narrowing(found)]
        return joined(
            element("p", wording.headline(found), class_="dating-answer"),
            _paragraph(wording.scores_summary(self.scored)),
            fits and element("ul", fits, class_="dating-games"),
            self._changes(found) if self.is_done else _paragraph(wording.searching(found)),
            steps and joined(_paragraph(say("dating.narrowing"), "dating-heading"), element("ul", steps)),
            _rejections("undecided", found.undecided),
            _rejections("rejects", found.rejects),
        )

    def _changes(self, found: Identification) -> Markup:
        parts = [_paragraph(wording.changes_heading(found, self.changes), "dating-heading")]
        for rules, changes in wording.by_what_if(self.changes):
            items = (_game_item(change.ruleset) for change in changes)
            parts += [_paragraph(rules, "dating-rule"), element("ul", items, class_="dating-games")]
        return joined(parts, _paragraph(wording.possible_slip(found, self.changes)))


def _paragraph(words: str, kind: str | None = None) -> Markup:
    return element("p", unbroken(words), class_=kind) if words else Markup()


def _game_item(ruleset: Ruleset, *remarks: str) -> Markup:
    return element(
        "li",
        element("span", ruleset.game.date, class_="dating-date"),
        element("span", _game_link(ruleset.game), remarks and element("small", commas(remarks))),
        _laboratory_link(ruleset),
    )


def _rejections(kind: str, rejections: tuple[Rejection, ...]) -> Markup | None:
    items = (element("li", _game_link(r.game), f" ({r.game.date})", element("small", r.reason)) for r in rejections)
    summary = element("summary", say(f"dating.{kind}", count=len(rejections)), data_key=f"dating:{kind}")
    return element("details", summary, element("ul", items)) if rejections else None


def _game_link(game: Game) -> Markup:
    return page_link(f"{game_page(game.name)}.html", game.title)


def _laboratory_link(ruleset: Ruleset) -> Markup:
    address = "lab.html" + LabState.of(ruleset).fragment
    label = say("dating.laboratory-for", game=ruleset.game.title)
    return page_link(address, say("dating.laboratory"), aria_label=label)

"""The panel that dates a record, for any page that has one."""

from collections.abc import Iterable, Mapping
from time import monotonic
from urllib.parse import quote

from domino_history.engine import Match
from domino_history.records.identify import Change, Identification, Rejection, identifying, wording
from domino_history.records.identify.trials import Steps
from domino_history.records.record import Record
from domino_history.render.markup import Markup, element, joined
from domino_history.rules import Game, Ruleset
from domino_history.text import commas, say
from domino_history.web.display.widgets import page_link
from domino_history.web.lab.state import LabState

SLICE_SECONDS = 0.1


class Dating:
    """Which games a match or a record fits. A handler makes a new one whenever the moves change:

        def on_date(self):     self.dating = Dating(match, self.games); self.on_advance()
        def on_advance(self):  self.reply |= self.dating.advance()
        def parts(self):       return {"panel": self.dating.html()}

    It has no actions of its own, and its page needs the styles `play/dating.css`. A `Record` will do even if its own
    rules refuse it, and that is when the nearest games matter most.
    """

    def __init__(self, played: Match | Record, games: Mapping[str, Game]) -> None:
        self.found: Identification | None = None
        self.nearest: list[Change] = []
        self.is_done = False
        self._steps = self._work(played, games.values())

    def _work(self, played: Match | Record, games: Iterable[Game]) -> Steps[None]:
        self.found = yield from identifying(played, games)
        self.nearest = yield from self.found.finding_nearest()
        self.is_done = True

    def advance(self, seconds: float = SLICE_SECONDS) -> dict[str, object]:
        """Do a slice of the work. Returns what to add to the reply: a request for the next slice, or the answer."""
        stop = monotonic() + seconds
        for _ in self._steps:
            if monotonic() >= stop:
                return {"pause": 0}
        assert self.found
        return {"say": wording.headline(self.found)}

    def html(self) -> Markup:
        """As much as is known so far."""
        found = self.found
        content = self._answer(found) if found else element("p", say("dating.working"))
        return element("div", content, class_="dating", aria_busy=str(not self.is_done).lower())

    def _answer(self, found: Identification) -> Markup:
        fits = (_game_item(ruleset, commas(wording.conditions(found, ruleset))) for ruleset in found.fits)
        steps = (element("li", sentence) for sentence, _ in wording.narrowing(found))
        return joined(
            element("p", wording.headline(found), class_="dating-answer"),
            element("ul", fits, class_="dating-games") if found.fits else self._nearest(found),
            joined(_heading(say("dating.narrowing")), element("ul", steps)) if found.rejects else None,
            _rejections("undecided", found.undecided),
            _rejections("rejects", found.rejects),
        )

    def _nearest(self, found: Identification) -> Markup:
        if not self.is_done:
            return element("p", say("dating.searching"))
        groups = (
            (
                element("p", rules, class_="dating-rule"),
                element("ul", map(_change_item, changes), class_="dating-games"),
            )
            for rules, changes in wording.by_what_if(self.nearest)
        )
        slip = wording.possible_slip(found, self.nearest)
        return joined(_heading(wording.nearest_heading(self.nearest)), groups, element("p", slip) if slip else None)


def _heading(words: str) -> Markup:
    return element("p", words, class_="dating-heading")


def _change_item(change: Change) -> Markup:
    return _game_item(change.ruleset)


def _game_item(ruleset: Ruleset, remark: str = "") -> Markup:
    game = ruleset.game
    label = say("dating.laboratory-for", game=game.title)
    return element(
        "li",
        element("span", game.date, class_="dating-date"),
        element("span", _game_link(game), element("small", remark) if remark else None),
        page_link(_laboratory(ruleset), say("dating.laboratory"), aria_label=label),
    )


def _rejections(kind: str, rejections: tuple[Rejection, ...]) -> Markup | None:
    items = (element("li", _game_link(r.game), f" ({r.game.date})", element("small", r.reason)) for r in rejections)
    summary = element("summary", say(f"dating.{kind}", count=len(rejections)), data_key=f"dating:{kind}")
    return element("details", summary, element("ul", items)) if rejections else None


def _game_link(game: Game) -> Markup:
    return page_link(f"games/{quote(game.name)}.html", game.title)


def _laboratory(ruleset: Ruleset) -> str:
    what_ifs = {rule.name: rule.value for rule in ruleset.what_ifs if rule.name != "players"}
    return "lab.html" + LabState(ruleset.game, ruleset.players, ruleset.readings, what_ifs).fragment

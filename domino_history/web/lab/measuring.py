"""The laboratory's figures: the game before and after the change, refined a slice at a time."""

from dataclasses import replace
from functools import cached_property
from shlex import join

from domino_history.analysis.studies import METRICS, Effect, Study
from domino_history.analysis.studies.effects import Measured
from domino_history.analysis.studies.metrics import BOOK_SEED, QUICK_EXPERIMENTS
from domino_history.render.charts import before_and_after, pictogram
from domino_history.render.markup import Markup, element, joined
from domino_history.rules import Ruleset
from domino_history.rules.game import revised
from domino_history.text import say
from domino_history.web.lab.results import SHOWN, known_results
from domino_history.web.lab.state import LabState


class Measuring:
    def __init__(self, chosen: LabState) -> None:
        self.before, self.after, self.is_playable = chosen.before, chosen.after, chosen.is_playable
        self.is_changed = chosen.is_changed and chosen.is_playable
        pair = self.before, self.after if self.is_changed else self.before
        self._whole = Study([pair], BOOK_SEED, QUICK_EXPERIMENTS, known_results())
        self._count = len(chosen.after.what_ifs)
        self._all_but_one = _all_but_one(chosen) if self.is_changed else None

    @property
    def study(self) -> Study:
        """The one that is being played: that of all the changes together, and then that of one of them."""
        return self._apart if self._all_but_one and self._whole.is_done else self._whole

    @cached_property
    def _apart(self) -> Study:
        assert self._all_but_one
        return Study([(self._all_but_one, self.after)], BOOK_SEED, QUICK_EXPERIMENTS, known_results())

    @property
    def is_news(self) -> bool:
        return self.is_changed

    def is_of(self, chosen: LabState) -> bool:
        return (self.before, self.after) == (chosen.before, chosen.after)

    def sentence(self) -> str:
        (effect,) = self._whole.effects(SHOWN)
        if self.is_changed:
            sentence = effect.sentence(is_done=self._whole.is_done)
            return say("measuring.together", count=self._count, sentence=sentence) if self._count > 1 else sentence
        if not self.is_playable:
            return say("measuring.unplayable")
        blocked = effect.before.figures.get("blocked")
        return say("measuring.unchanged", figure=blocked and METRICS["blocked"].plainly(blocked.mean)[0])

    def parts(self) -> dict[str, Markup]:
        (effect,) = self._whole.effects(SHOWN)
        games = {say("measuring.before"): effect.before, say("measuring.after"): effect.after}
        if not self.is_changed:
            games = {self.before.game.title: effect.before}
        name, seating = effect.largest or SHOWN[0], effect.change.seating
        rows = [(METRICS[each], say(f"measuring.label.{each}"), say(f"measuring.meaning.{each}")) for each in SHOWN]
        figures = joined(
            element("h2", say("measuring.title", changed=self.is_changed)),
            pictogram(METRICS[name], {label: game.figures.get(name) for label, game in games.items()}),
            element("p", self._share_of_one(name), class_="lab-apart"),
            progress_bar(self.study.progress, say("measuring.playing")),
            before_and_after(rows, games, effect.trends, is_marked=self.is_playable),
            element("p", say("measuring.legend"), class_="lab-small"),
            element("p", (effect.left_out and say("measuring.seating", seating=seating)) or "", class_="lab-small"),
            _method(effect, games),
        )
        return {"answer": element("p", self.sentence(), class_="lab-sentence"), "figures": figures}

    def _share_of_one(self, metric: str) -> str:
        if self.study is self._whole:
            return ""
        (effect,) = self._apart.effects(SHOWN)
        sentence = replace(effect, risks={metric: effect.risks[metric]}).sentence(is_done=self._apart.is_done)
        return say("measuring.apart", change=effect.change.label, others=self._count - 1, sentence=sentence)


def _all_but_one(chosen: LabState) -> Ruleset | None:
    """The changed game, less a what-if that others were made to serve, or else less the latest."""
    before, values = chosen.before, chosen.what_ifs
    idle = [name for name in values if revised(before, {name: values[name]}).no_effect(name, before)]
    rests = (chosen.changed({name: before[name].value}) for name in (*idle, *reversed([*values])))
    return next((rest.after for rest in rests if rest.is_changed and rest.is_playable), None)


def progress_bar(share: float, words: str) -> Markup:
    """It keeps its place when the work is done, so that nothing jumps."""
    bar = element("progress", value=f"{share:.2f}", aria_label=say("measuring.progress"))
    return element("p", share < 1 and [words, bar], class_="lab-progress lab-small")


def _method(effect: Effect, games: dict[str, Measured]) -> Markup:
    played = (
        element("p", say("measuring.method.played", game=label, experiments=game.experiments))
        for label, game in games.items()
        if game.experiments
    )
    return element(
        "details",
        element("summary", say("measuring.method.title")),
        element("p", say("measuring.method.players", seed=BOOK_SEED), " ", say("measuring.method.luck")),
        element("div", played),
        "blocked" in effect.after.figures
        and element("p", say("measuring.method.command"), " ", element("code", _command(effect.after))),
        class_="lab-method lab-small",
    )


def _command(game: Measured) -> str:
    ruleset = game.ruleset
    words = ["domino-history", "simulate", ruleset.name, "--players", str(ruleset.players)]
    words += (word for name in ruleset.readings for word in ("--reading", name))
    what_ifs = (rule for rule in ruleset.rules.values() if rule.status is None)
    words += (word for rule in what_ifs for word in ("--set", f"{rule.name}={rule.value}"))
    return join([*words, "--hands", str(game.experiments[0].size), "--seed", str(BOOK_SEED)])

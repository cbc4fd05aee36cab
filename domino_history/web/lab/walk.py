"""From one era to another: two games, the steps between them, and what each step does to one figure."""

from collections.abc import Iterable, Iterator, Mapping

from domino_history.analysis.studies import METRICS, Effect
from domino_history.analysis.studies.metrics import BOOK_SEED, QUICK_EXPERIMENTS
from domino_history.analysis.studies.walks import Walk
from domino_history.render.charts import Group, Row, chart_html
from domino_history.render.markup import Markup, element, joined
from domino_history.rules import Game, Rule, Ruleset
from domino_history.rules.comparison import at_same_players
from domino_history.text import say
from domino_history.web.display.panels import game_options
from domino_history.web.lab.measuring import progress_bar
from domino_history.web.lab.results import SHOWN, known_results
from domino_history.web.lab.state import LabState


class Walking:
    def __init__(self, chosen: LabState, games: Mapping[str, Game]) -> None:
        self.games, self.origin, self.to = games, chosen.origin or chosen.game, chosen.to
        self._asked, self.is_news = _asked(chosen), bool(chosen.to)
        ends = _ends(chosen)
        self.offered = [name for name in SHOWN if METRICS[name].is_alike(*ends)]
        self.metric = METRICS[chosen.watching if chosen.watching in self.offered else SHOWN[0]]
        experiment = next(each for each in QUICK_EXPERIMENTS if each.name == self.metric.experiment.name)
        self.study = Walk(*ends, self.metric.name, BOOK_SEED, experiment, known_results())

    def is_of(self, chosen: LabState) -> bool:
        return self._asked == _asked(chosen)

    def sentence(self) -> str:
        """Which step makes the difference."""
        steps, name = self.study.steps(), self.metric.name
        if not steps:
            return say("measuring.walk.same", players=self.study.start.players)
        if not (clear := [index for index, step in enumerate(steps) if step.largest]):
            return say("measuring.walk.unclear", done=self.study.forward.is_done)
        index = max(clear, key=lambda index: abs(steps[index].differences[name].mean))
        label, sentence = steps[index].change.label, steps[index].sentence(is_done=True)
        return say("measuring.walk.largest", number=index + 1, label=label, sentence=sentence)

    def parts(self) -> dict[str, Markup]:
        heading = element("h2", say("measuring.walk.title")), element("p", say("measuring.walk.about"))
        return {"walk": joined(heading, self._form(), self.to and self._results(self.study))}

    def _form(self) -> Markup:
        def choice(name: str, *options: object) -> Markup:
            select = element("select", options, id=f"walk-{name}", name=name, data_key=f"walk:{name}")
            return element("div", element("label", say(f"measuring.walk.{name}"), for_=f"walk-{name}"), select)

        metrics = (
            element("option", say(f"measuring.label.{name}"), value=name, selected=name == self.metric.name)
            for name in self.offered
        )
        no_game = element("option", say("measuring.walk.choose"), value="", selected=not self.to)
        return element(
            "form",
            choice("from", game_options(self.origin, self.games.values())),
            choice("to", no_game, game_options(self.to, self.games.values())),
            choice("by", metrics),
            data_change="walk",
            class_="lab-walk-form",
        )

    def _results(self, walk: Walk) -> Markup:
        start, goal, steps = walk.start, walk.goal, walk.steps()
        counts = {"first": start.game.player_range, "second": goal.game.player_range}
        players = say("measuring.walk.players", players=start.players)
        if start.players != goal.players:
            players = say("measuring.walk.no-shared-players", **counts)
        title = say("measuring.walk.chart", label=say(f"measuring.label.{self.metric.name}"))
        caveat = f"{players} {say('measuring.walk.ours')}" if len(steps) > 1 else players
        doing = say("measuring.walk.order-playing" if walk.forward.is_done else "measuring.playing")
        is_drawn = bool(steps) and all(step.differences for step in steps)
        return element(
            "div",
            element("p", self.sentence(), class_="lab-sentence"),
            progress_bar(walk.progress, doing),
            is_drawn and chart_html(title, [self.metric], self._groups(steps), caveat),
            walk.is_done and len(steps) > 1 and self._order(walk, steps),
            data_walk="measured" if walk.is_done else "measuring",
        )

    def _groups(self, steps: list[Effect]) -> list[Group]:
        def row(number: int, step: Effect) -> Row:
            label = say("measuring.walk.step", number=number, label=step.change.label)
            before = Row("", [step.before.figures[name]])
            return Row(label, [step.after.figures[name]], " ".join(_notes(step)), before, [step.trends[name]])

        name, first, last = self.metric.name, steps[0].before, steps[-1].after
        start, goal = (
            Row(say("measuring.walk.game", game=end.ruleset.game), [end.figures[name]]) for end in (first, last)
        )
        return [Group([start, *(row(*each) for each in enumerate(steps, 1)), goal])]

    def _order(self, walk: Walk, steps: list[Effect]) -> Markup:
        def moves(step: Effect) -> str:
            before, after = (self.metric.written(game.figures[name].mean) for game in (step.before, step.after))
            return say("measuring.walk.moves", moves=step.trends[name], before=before, after=after)

        def told(index: int, other: Effect) -> Markup:
            words = {"label": steps[index].change.label, "here": moves(steps[index]), "there": moves(other)}
            return element("li", say("measuring.walk.order-step", number=index + 1, **words))

        name, matters, tried = self.metric.name, walk.order_matters(), walk.reordered()
        untried = [index + 1 for index in range(len(steps)) if index not in tried]
        return joined(
            element("h3", say("measuring.walk.order-title")),
            element("p", say("measuring.walk.order-matters", steps=[index + 1 for index in matters])),
            bool(matters) and element("ul", (told(*each) for each in matters.items())),
            bool(untried) and element("p", say("measuring.walk.order-untried", steps=untried)),
        )


def _asked(chosen: LabState) -> tuple[object, ...]:
    return chosen.origin or chosen.before, chosen.to, chosen.watching, chosen.before.players


def _ends(chosen: LabState) -> tuple[Ruleset, Ruleset]:
    """For the laboratory's number of players if both games allow it, and otherwise for any that they share."""
    if not chosen.to:
        return chosen.before, chosen.before
    origin, players = chosen.origin or chosen.game, chosen.before.players
    if players in origin.player_counts and players in chosen.to.player_counts:
        return origin.ruleset(players) if chosen.origin else chosen.before, chosen.to.ruleset(players)
    start, goal = at_same_players([origin, chosen.to])
    return start, goal


def _notes(step: Effect) -> Iterator[str]:
    """How the step's rules are known, on each side."""

    def statuses(rules: Iterable[Rule]) -> list[str]:
        return list(dict.fromkeys(rule.status_label for rule in rules))

    names = step.change.switched
    before, after = (statuses(game.ruleset[name] for name in names) for game in (step.before, step.after))
    if len(names) > 1:
        yield say("measuring.walk.joined")
    yield say("measuring.walk.known", before=before, after=after)

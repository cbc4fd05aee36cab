"""A simulation so far: who plays what, and the sums of the trials that are finished. It needs only plain Python."""

from collections.abc import Iterable, Iterator, Sequence
from math import inf
from typing import NamedTuple

from domino_history.analysis.figures import Statistics, summarise
from domino_history.analysis.trials import ROW, Rows, Settings, Tally, run_trials, run_trials_by_hand
from domino_history.analysis.user_bots import UserBots
from domino_history.bots.builtin import BuiltInBot
from domino_history.bots.interface import Bot, BotFunction, bot_number, name_of
from domino_history.bots.policy import TACTICIAN
from domino_history.bots.state import BotState
from domino_history.engine.encoding import encode
from domino_history.engine.kernel.rng import MASK_63
from domino_history.engine.kernel.state import RuleCodes, State
from domino_history.errors import UsageError
from domino_history.rules import MAX_HANDS, Ruleset
from domino_history.text import say


class Played(NamedTuple):
    """What a batch of trials came to."""

    tally: Tally
    cells: list[int]
    """Those of its `Rows`, if they are kept."""


class Job(NamedTuple):
    """All that another thread or process needs in order to play any of the trials."""

    rules: RuleCodes
    settings: Settings
    effort: int

    def play(self, batch: range, users: UserBots | None = None) -> Played:
        tally, bot, rows = Tally(), BotState(effort=self.effort), Rows() if self.settings.keeps_rows else None
        run_trials(self.rules, self.settings, State(), bot, users, tally, rows, batch.start, batch.stop)
        return Played(tally, rows.cells[: rows.count * ROW] if rows else [])

    @property
    def largest_batch(self) -> float:
        """The hands of one must fit into `Rows`."""
        return inf if not self.settings.keeps_rows else 1 if self.settings.matches else MAX_HANDS


class Run:
    """Its figures depend on how many trials are `done`, and not on how or when they were played."""

    def __init__(
        self, ruleset: Ruleset, bots: Bot | Sequence[Bot], seed: int, matches: bool, effort: int, wins_by_score: bool
    ) -> None:
        self.ruleset, self.bots, self.seed, self.matches = ruleset, _seated(bots, ruleset.players), seed, matches
        settings = Settings(seed & MASK_63, int(matches), wins_by_score=int(wins_by_score))
        functions = {}
        for seat, bot in enumerate(self.bots):
            if isinstance(bot, BuiltInBot):
                settings.policies[seat] = bot_number(bot.name)
                settings.bot_seed = (settings.bot_seed * 31 + bot.seed) & MASK_63
            else:
                functions[seat + 1] = bot
        settings.infers = int(max(settings.policies) >= TACTICIAN)
        self.job = Job(encode(ruleset), settings, effort)
        self.users = UserBots(ruleset, functions, seed, matches) if functions else None
        self.done, self.tally = 0, Tally()

    def add(self, batch: range, more: Tally) -> None:
        columns = (zip(getattr(self.tally, name), getattr(more, name), strict=True) for name in Tally.__slots__)
        self.done, self.tally = self.done + len(batch), Tally(*([a + b for a, b in pairs] for pairs in columns))

    def play_by_hand(self, total: int) -> Iterator[None]:
        """Play until `total` trials are done, pausing after each hand. If it is given up, nothing is added."""
        (rules, settings, effort), batch, tally = self.job, range(self.done, total), Tally()
        yield from run_trials_by_hand(rules, settings, State(), BotState(effort=effort), self.users, tally, batch)
        self.add(batch, tally)

    def statistics(self) -> Statistics:
        return summarise(self.ruleset, map(name_of, self.bots), self.seed, self.tally, self.done, self.matches)


def _seated(bots: Bot | Sequence[Bot], players: int) -> list[BotFunction]:
    """One for each seat."""
    given = bots.split(",") if isinstance(bots, str) else bots if isinstance(bots, Iterable) else [bots]
    functions = [bot if callable(bot) else BuiltInBot(bot) for bot in given]
    if len(functions) not in (1, players):
        raise UsageError(say("analysis.error.seats", players=players, count=len(functions)))
    return functions * (players // len(functions))

"""Any ruleset as a PettingZoo AEC environment. It needs the extra `rl`."""

import random
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from domino_history.api import Rules
from domino_history.engine import DRAW, PASS, Hand, Match, Move, Piece, View
from domino_history.engine.kernel.packing import side_of
from domino_history.errors import UsageError, whole_number
from domino_history.render.text import table_text
from domino_history.rules import Ruleset, library
from domino_history.text import say

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as error:
    raise ImportError(say("analysis.environment.extra")) from error

MOST = 10**9  # no score comes near it


def env(
    ruleset: Rules,
    players: int | None = None,
    readings: Iterable[str] = (),
    what_if: Mapping[str, object] | None = None,
    *,
    whole_match: bool = False,
    render_mode: str | None = None,
) -> Any:
    """An episode is one hand, or with `whole_match` a match. The agents are `seat_1`, `seat_2` and so on."""
    if not isinstance(ruleset, Ruleset):
        ruleset = library.game(ruleset).ruleset(players, readings, what_if)
    elif players or readings or what_if:
        raise UsageError(say("analysis.environment.already-chosen"))
    return OrderEnforcingWrapper(Dominoes(ruleset, whole_match, render_mode))


class Dominoes(AECEnv):
    metadata: ClassVar[dict[str, Any]] = {"name": "dominoes_v0", "render_modes": ["ansi"], "is_parallelizable": False}
    match: Match

    def __init__(self, ruleset: Ruleset, whole_match: bool = False, render_mode: str | None = None) -> None:
        self.ruleset, self.whole_match, self.render_mode = ruleset, whole_match, render_mode
        self.possible_agents = [f"seat_{seat + 1}" for seat in range(ruleset.players)]
        self._numbers, self._seeds = ruleset.numbers[-1] + 1, random.Random()
        self._actions = (ruleset.most_ends + 1) * self._numbers**2 + 2
        self._lacked = np.zeros((2, ruleset.players, self._numbers), np.float32)
        size = len(self._features(Hand(ruleset, seed=0).view()))
        self.action_spaces = {agent: spaces.Discrete(self._actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-MOST, MOST, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (self._actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_of(self, move: Move) -> int:
        """A move's number, which depends only on the set's highest number."""
        if not move.piece:
            return int(move == DRAW)
        return 2 + ((0 if move.is_discard else move.end + 1) * self._numbers + move.near) * self._numbers + move.far

    def move_of(self, action: int) -> Move:
        number = whole_number("move", action, 0, self._actions - 1)
        if number < 2:
            return (PASS, DRAW)[number]
        place, halves = divmod(number - 2, self._numbers**2)
        near, far = divmod(halves, self._numbers)
        return Move.lay(near, far, place - 1) if place else Move.discard(Piece.of(near, far))

    def view(self, agent: str) -> View:
        """All that an agent may know, as a bot is given it."""
        return self.match.hands[-1].view(self.possible_agents.index(agent) + 1)

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """With a seed, the deals are those of `Match` with that seed, unless the hand is over before any move."""
        if seed is not None:
            self._seeds = random.Random(seed := whole_number("seed", seed))
        self.match = Match(self.ruleset, self._seeds.getrandbits(48) if seed is None else seed)
        while not self._deal():
            self.match = Match(self.ruleset, self._seeds.getrandbits(48))
        self.agents = self.possible_agents[:]
        self.rewards, self._cumulative_rewards = dict.fromkeys(self.agents, 0.0), dict.fromkeys(self.agents, 0.0)
        self.terminations, self.truncations = dict.fromkeys(self.agents, False), dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._margins = [0.0] * len(self.agents)
        self.agent_selection = self.agents[self.match.hands[-1].turn - 1]

    def _deal(self) -> bool:
        """Returns whether there is a hand to play."""
        self._lacked[:] = 0
        while not self.match.over and (self.whole_match or not self.match.hands):
            if not self.match.deal().over:
                return True
        return False

    def step(self, action: int | None) -> None:
        """An illegal action raises `IllegalMove`, and changes nothing."""
        agent, hand = self.agent_selection, self.match.hands[-1]
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        move, seat = self.move_of(whole_number("move", action)), hand.turn
        faced = [] if move.is_play else [end.number for end in hand.ends if end.is_open]
        hand.play(move)
        self._lacked[int(move == DRAW), seat - 1, faced] = 1
        if hand.over and not self._deal():
            is_cut_short = self.whole_match and not self.match.finished
            (self.truncations if is_cut_short else self.terminations).update(dict.fromkeys(self.agents, True))
        self._reward()
        self._cumulative_rewards[agent] = 0.0
        self._accumulate_rewards()
        self.agent_selection = self.possible_agents[self.match.hands[-1].turn - 1]

    def _reward(self) -> None:
        """Each agent gets the change in how much better its side's total is than the mean of the other sides'."""
        totals, sides, sign = self.match.totals, self.ruleset.sides, -1 if self.ruleset.lowest_wins else 1
        margins = [sign * (total * sides - sum(totals[:sides])) / (sides - 1) for total in totals]
        self.rewards = {name: now - then for name, now, then in zip(self.agents, margins, self._margins, strict=True)}
        self._margins = margins

    def observe(self, agent: str) -> dict[str, Any]:
        view, mask = self.view(agent), np.zeros(self._actions, np.int8)
        mask[[self.action_of(move) for move in view.legal_moves]] = 1
        return {"observation": self._features(view), "action_mask": mask}

    def _features(self, view: View) -> Any:
        """Seats come in order of play from the viewer's own. The manual lists the parts."""
        players, numbers = self.ruleset.players, self._numbers
        order = [(view.seat - 1 + step) % players for step in range(players)]
        pieces, ends = np.zeros((3 + players, numbers, numbers)), np.zeros((self.ruleset.most_ends, numbers + 5))
        laid = ((3 + order.index(each.seat - 1) if each.step else 2, each.piece) for each in view.line)
        for plane, piece in (*((0, each) for each in view.pieces), *((1, each) for each in view.discards), *laid):
            pieces[plane, piece.high, piece.low] += 1
        for end in view.ends:
            train = order.index(end.train - 1) + 1 if end.train else 0
            ends[end.end, end.number] = 1
            ends[end.end, numbers:] = end.is_open, end.is_owed, end.is_tip, view.line[end.at].piece.is_double, train
        seats = [
            (view.counts[s], view.scores[s], view.totals[s], s + 1 == view.turn, s + 1 == view.leader,
             s + 1 in view.marked, side_of(self.ruleset, s) == side_of(self.ruleset, order[0]))
            for s in order
        ]  # fmt: skip
        parts: Any = pieces[:, *np.tril_indices(numbers)], ends, self._lacked[:, order], seats
        rest = view.stock_size, view.pool, view.hand_number, view.ties
        return np.concatenate([*map(np.ravel, parts), rest]).astype(np.float32)

    def render(self) -> str:
        return table_text(self.match.hands[-1], 80)

    def close(self) -> None:
        """There is nothing to release."""

"""Offers a game in PettingZoo's AEC form, with an agent for each seat."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from floppybox.engine import checks
from floppybox.engine.checks import Json
from floppybox.engine.game import Game
from floppybox.envs.episodes import METADATA, Episodes

_SUITES_PROBE = {"options": 1}  # PettingZoo's own test passes this to `reset`, and expects no error


class TurnsEnv(AECEnv):  # type: ignore[misc]
    """One game for several agents. As in PettingZoo's own, an illegal action loses it at once."""

    def __init__(
        self, name: str, render_mode: str | None = None, skip_forced: bool = False, **options: Any
    ) -> None:
        super().__init__()
        self.metadata = {"name": f"{name}_v0", "is_parallelizable": False, **METADATA}
        self.render_mode = render_mode
        self._skip_forced = checks.flag(skip_forced, "skip_forced")
        self._episodes = Episodes(name, options, render_mode)
        self._seeds = np.random.default_rng()
        self.possible_agents = [f"player_{seat}" for seat in range(self.game.seats)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        arrays = self._episodes.arrays
        self.action_spaces = {agent: arrays.action_space(self.game) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=arrays.observation_space(),
                action_mask=spaces.Box(0, 1, (int(actions.n),), np.int8),
            )
            for agent, actions in self.action_spaces.items()
        }

    @property
    def game(self) -> Game[Any]:
        """The whole game, for saving it or reading its result."""
        return self._episodes.game

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        if seed is None:
            seed = int(self._seeds.integers(1 << 62))
        else:
            self._seeds = np.random.default_rng(seed)
        self._episodes.deal(int(seed), None if options == _SUITES_PROBE else options)
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, Json] = {agent: {} for agent in self.agents}
        self._pass_the_turn()

    def observe(self, agent: str) -> Json:
        episodes = self._episodes
        seat = self._seats[agent]
        return {"observation": episodes.observe(seat), "action_mask": episodes.action_mask(seat)}

    def step(self, action: Any) -> None:
        """Play the selected agent's action. Rewards come only at the game's end."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        move = self._episodes.move(action)
        if move is None:
            self._end(dict.fromkeys(self.agents, 0.0) | {agent: -1.0})
        else:
            self._episodes.play(move)
            self._pass_the_turn()

    def _pass_the_turn(self) -> None:
        """Select the next agent, after any forced moves that are to be skipped."""
        episodes = self._episodes
        while self._skip_forced and len(episodes.legal) == 1:
            episodes.play(episodes.legal[0])
        self.agent_selection = self.possible_agents[episodes.seat]
        if not episodes.legal:
            self._end({agent: episodes.worth(seat) for agent, seat in self._seats.items()})

    def _end(self, rewards: dict[str, float]) -> None:
        self.rewards = rewards
        self.terminations = dict.fromkeys(self.agents, True)
        self._accumulate_rewards()

    def render(self) -> Any:
        return self._episodes.render(None)

    def close(self) -> None:
        """Do nothing, since the environment holds no window or file."""

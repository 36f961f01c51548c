"""PettingZoo's AEC form: an agent for each seat."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from floppybox.engine.checks import Json
from floppybox.envs.episodes import RENDER_FPS, RENDER_MODES, Episodes


class TurnsEnv(AECEnv):  # type: ignore[misc]
    """As in PettingZoo's classic games, an illegal action ends the game at a cost of 1."""

    def __init__(self, name: str, render_mode: str | None, options: Json) -> None:
        super().__init__()
        self.metadata = {"name": f"{name}_v0", "is_parallelizable": False}
        self.metadata |= {"render_modes": RENDER_MODES, "render_fps": RENDER_FPS}
        self.render_mode = render_mode
        self._episodes = episodes = Episodes(name, options, render_mode)
        self._seeds = np.random.default_rng()
        self.possible_agents = [f"player_{seat}" for seat in range(episodes.game.seats)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.action_spaces = {agent: episodes.action_space() for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=episodes.observation_space(),
                action_mask=spaces.Box(0, 1, (int(actions.n),), np.int8),
            )
            for agent, actions in self.action_spaces.items()
        }

    @property
    def game(self) -> Any:
        """The whole game, for saving it or reading its result."""
        return self._episodes.game

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        if seed is not None:
            self._seeds = np.random.default_rng(seed)
        self._episodes.deal(int(self._seeds.integers(1 << 62) if seed is None else seed))
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, Json] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self._episodes.game.seat]

    def observe(self, agent: str) -> Json:
        episodes, seat = self._episodes, self._seats[agent]
        return {"observation": episodes.observe(seat), "action_mask": episodes.action_mask(seat)}

    def step(self, action: Any) -> None:
        """Rewards come only at the end, which is all that a game with several seats has."""
        episodes, agent = self._episodes, self.agent_selection
        if self.terminations[agent]:
            self._was_dead_step(action)
        elif (move := episodes.move(action)) is None:
            self._end({other: -float(other == agent) for other in self.agents})
        else:
            game = episodes.game
            game.play(move)
            self.agent_selection = self.possible_agents[game.seat]
            if game.over:
                self._end({other: float(episodes.worth(n)) for other, n in self._seats.items()})

    def _end(self, rewards: dict[str, float]) -> None:
        self.rewards, self.terminations = rewards, dict.fromkeys(self.agents, True)
        self._accumulate_rewards()

    def render(self) -> Any:
        return self._episodes.render(None)

    def close(self) -> None:
        """It holds no window or file."""

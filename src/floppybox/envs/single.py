"""Gymnasium's form: the agent has one seat, and bundled players have any others."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from floppybox import games
from floppybox.engine import checks
from floppybox.engine.bots import LEVELS
from floppybox.engine.checks import Json
from floppybox.envs.episodes import RENDER_FPS, RENDER_MODES, Episodes

Observation = NDArray[np.uint8]


class SingleEnv(gymnasium.Env[Observation, np.int64]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": RENDER_FPS}  # noqa: RUF012 (as Env has it)

    def __init__(
        self,
        name: str,
        render_mode: str | None = None,
        seat: int = 0,
        opponents: str = "normal",
        **options: Any,
    ) -> None:
        self._episodes = episodes = Episodes(name, options, render_mode)
        self._seat = checks.whole(seat, "seat", 0, episodes.game.seats - 1)
        self._level = checks.one_of(opponents, "opponents", LEVELS)
        self._opponent = games.bot(name, self._level)
        self.render_mode = render_mode
        self.action_space = episodes.action_space()
        self.observation_space = episodes.observation_space()

    @property
    def game(self) -> Any:
        """The whole game, for saving it or reading its result."""
        return self._episodes.game

    def reset(
        self, *, seed: int | None = None, options: Json | None = None
    ) -> tuple[Observation, Json]:
        super().reset(seed=seed)
        deal, opponent = map(int, self.np_random.integers(1 << 62, size=2))
        self._episodes.deal(deal if seed is None else seed)
        self._opponent = games.bot(self.game.name, self._level, seed=opponent)
        self._play_opponents()
        return self._episodes.observe(self._seat), self._info()

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, Json]:
        """An action that the mask forbids changes nothing."""
        episodes, seat = self._episodes, self._seat
        before = episodes.worth(seat)
        if move := episodes.move(action):
            self.game.play(move)
            self._play_opponents()
        reward = float(episodes.worth(seat) - before)
        return episodes.observe(seat), reward, self.game.over, False, self._info()

    def _play_opponents(self) -> None:
        game = self.game
        while not game.over and game.seat != self._seat:
            game.play(self._opponent.choose(game))

    def _info(self) -> Json:
        return {"action_mask": self._episodes.action_mask(self._seat)}

    def action_masks(self) -> NDArray[np.bool_]:
        return self._episodes.action_mask(self._seat).astype(bool)

    def render(self) -> Any:
        return self._episodes.render(self._seat)

"""Offers a game in Gymnasium's form: the agent has one seat, and bots have any others."""

from typing import Any, Protocol

import gymnasium
import numpy as np
from numpy.typing import NDArray

from floppybox import games
from floppybox.engine import checks
from floppybox.engine.bots import LEVELS
from floppybox.engine.checks import Json
from floppybox.engine.game import Game
from floppybox.envs.episodes import METADATA, Episodes

Observation = NDArray[np.uint8]

_SEEDS = 1 << 62


class Opponent(Protocol):
    """A programmer's own bot."""

    def choose(self, game: Game[Any]) -> str: ...


class SingleEnv(gymnasium.Env[Observation, np.int64]):
    """One game for one agent. `docs/learning.md` describes its options."""

    metadata = METADATA

    def __init__(
        self,
        name: str,
        render_mode: str | None = None,
        seat: int = 0,
        opponents: str | Opponent = "normal",
        skip_forced: bool = False,
        **options: Any,
    ) -> None:
        self._episodes = Episodes(name, options, render_mode)
        self._seat = checks.whole(seat, "seat", 0, self.game.seats - 1)
        self._skip_forced = checks.flag(skip_forced, "skip_forced")
        if not callable(getattr(opponents, "choose", None)) and opponents not in LEVELS:
            expected = f"one of {', '.join(LEVELS)}, or an object with choose(game)"
            raise checks.refuse("opponents", expected, opponents)
        self._opponents = opponents
        self._bot = games.bot(name, "random")  # each reset makes one of the right level
        self._earned = 0.0  # the agent's rewards so far in this game
        self.render_mode = render_mode
        self.action_space = self._episodes.arrays.action_space(self.game)
        self.observation_space = self._episodes.arrays.observation_space()

    @property
    def game(self) -> Game[Any]:
        """The whole game, for saving it or reading its result."""
        return self._episodes.game

    def reset(
        self, *, seed: int | None = None, options: Json | None = None
    ) -> tuple[Observation, Json]:
        super().reset(seed=seed)
        deal_seed, bot_seed = map(int, self.np_random.integers(_SEEDS, size=2))
        self._episodes.deal(deal_seed if seed is None else seed, options)
        if isinstance(self._opponents, str):
            self._bot = games.bot(self.game.name, self._opponents, seed=bot_seed)
        self._earned = self._episodes.worth(self._seat)
        self._play_to_agents_choice()
        return self._episodes.observe(self._seat), self._info()

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, Json]:
        """Play the agent's action, and on to its next turn. A forbidden one changes nothing."""
        episodes = self._episodes
        move = episodes.move(action)
        if move is not None:
            episodes.play(move)
            self._play_to_agents_choice()
        before, self._earned = self._earned, episodes.worth(self._seat)
        over = not episodes.legal
        return episodes.observe(self._seat), self._earned - before, over, False, self._info()

    def _play_to_agents_choice(self) -> None:
        episodes = self._episodes
        while episodes.legal:
            if episodes.seat != self._seat:
                episodes.play(self._opponents_move())
            elif self._skip_forced and len(episodes.legal) == 1:
                episodes.play(episodes.legal[0])
            else:
                return

    def _opponents_move(self) -> str:
        if isinstance(self._opponents, str):
            return self._bot.choose(self.game)
        seen = self.game.copy(seed=int(self.np_random.integers(_SEEDS)))  # so that it cannot peek
        return self._opponents.choose(seen)

    def _info(self) -> Json:
        return {"action_mask": self._episodes.action_mask(self._seat)}

    def action_masks(self) -> NDArray[np.bool_]:
        """Return the legal actions, in the form that sb3-contrib asks for."""
        return self._episodes.action_mask(self._seat).astype(bool)

    def render(self) -> Any:
        return self._episodes.render(self._seat)

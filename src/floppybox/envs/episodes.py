"""What both kinds of environment share: a game, and its form in arrays."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from floppybox import games
from floppybox.engine import checks
from floppybox.engine.checks import Json
from floppybox.engine.encoding import Encoding
from floppybox.engine.errors import IllegalMove, quote
from floppybox.engine.game import Game

RENDER_MODES = ["ansi", "rgb_array"]
RENDER_FPS = 4


class Episodes:
    """The games that one environment plays, one after another."""

    def __init__(self, name: str, options: Json, render_mode: str | None) -> None:
        self._mode = render_mode and checks.one_of(render_mode, "render_mode", RENDER_MODES)
        self.game = games.new(name, **options)
        self._encoding: Encoding[Any] = games.part(name, ".bots.encoding").ENCODING(self.game.rules)
        self._count = len(self._encoding.moves(self.game.state, 0))
        self._known: dict[int, tuple[object, dict[str, int]]] = {}  # each seat's latest actions

    def action_space(self) -> "spaces.Discrete[np.int64]":
        return spaces.Discrete(self._count)

    def observation_space(self) -> spaces.Space[Any]:
        highs = np.frombuffer(self._encoding.highs, np.uint8)
        return spaces.Box(np.zeros_like(highs), highs.copy(), dtype=np.uint8)

    def deal(self, seed: int) -> None:
        """The same game as `floppybox.new` deals from this seed."""
        self.game = Game(self.game.rules, seed, self.game.start)

    def observe(self, seat: int) -> NDArray[np.uint8]:
        return np.frombuffer(self._encoding.observe(self.game.state, seat), np.uint8)

    def action_mask(self, seat: int) -> NDArray[np.int8]:
        game, mask = self.game, bytearray(self._count)
        if game.seat == seat:
            moves = self._encoding.moves(game.state, seat)
            if self._known.get(seat, (None,))[0] is not moves:
                self._known[seat] = moves, {move: action for action, move in enumerate(moves)}
            actions = self._known[seat][1]
            for move in game.moves():
                mask[actions[move]] = 1
        return np.frombuffer(mask, np.int8)

    def move(self, action: Any) -> str | None:
        """What an action stands for just now; None if the mask forbids it."""
        if not 0 <= action < self._count:
            raise IllegalMove(f"an action is from 0 to {self._count - 1}, not {quote(action)}")
        move = self._encoding.moves(self.game.state, self.game.seat)[int(action)]
        return move if move in self.game.moves() else None

    def worth(self, seat: int) -> float:
        return self._encoding.worth(self.game.state, seat)

    def render(self, seat: int | None) -> str | NDArray[np.uint8] | None:
        if not self._mode:
            return None
        from floppybox.envs import rendering  # it loads the screens

        return (rendering.text if self._mode == "ansi" else rendering.pixels)(self.game, seat)

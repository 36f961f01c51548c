"""Turns a game into the arrays that an agent sees, and an agent's action into a move."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from floppybox import games
from floppybox.engine import checks
from floppybox.engine.encoding import Encoding
from floppybox.engine.errors import IllegalMove, quote
from floppybox.engine.game import Game
from floppybox.engine.rules import Rules


class Arrays:
    """One game's `Encoding`, in NumPy's and Gymnasium's terms."""

    def __init__(self, rules: Rules[Any]) -> None:
        self.encoding: Encoding[Any] = games.part(rules.name, ".bots.encoding").ENCODING(rules)
        # For each seat: the last list of moves that was asked about, and each move's place in it.
        self._numbers: dict[int, tuple[Sequence[str], dict[str, int]]] = {}

    def action_space(self, game: Game[Any]) -> "spaces.Discrete[np.int64]":
        return spaces.Discrete(len(self.encoding.moves(game.state, 0)))

    def observation_space(self) -> spaces.Space[Any]:
        highs = self._shaped(bytearray(self.encoding.highs))
        return spaces.Box(np.zeros_like(highs), highs, dtype=np.uint8)

    def _shaped(self, numbers: bytearray) -> NDArray[np.uint8]:
        row = np.frombuffer(numbers, np.uint8)
        return row.reshape(self.encoding.shape) if self.encoding.shape else row

    def observe(self, game: Game[Any], seat: int) -> NDArray[np.uint8]:
        return self._shaped(self.encoding.observe(game.state, seat))

    def action_mask(self, game: Game[Any], seat: int, legal: Sequence[str]) -> NDArray[np.int8]:
        """Return a 1 for each action that stands for one of the `legal` moves."""
        moves = self.encoding.moves(game.state, seat)
        known = self._numbers.get(seat)
        if known is None or known[0] is not moves:
            known = moves, {move: action for action, move in enumerate(moves)}
            self._numbers[seat] = known
        numbers = known[1]
        mask = bytearray(len(moves))
        for move in legal:
            mask[numbers[move]] = 1
        return np.frombuffer(mask, np.int8)

    def move(self, game: Game[Any], seat: int, action: Any) -> str:
        """Return the move that an action stands for, whether or not it is legal now."""
        moves = self.encoding.moves(game.state, seat)
        if action is None or not 0 <= action < len(moves):
            raise IllegalMove(f"an action is from 0 to {len(moves) - 1}, not {quote(action)}")
        return moves[int(action)]


@lru_cache(16)
def arrays_for(rules: Rules[Any]) -> Arrays:
    """Return the arrays for a game's rules. A game's copies share its rules, and so these."""
    return Arrays(rules)


def observe(game: Game[Any], seat: int | None = None) -> NDArray[np.uint8]:
    """Return what the game's environment would show to a seat, by default the one to move.

    >>> floppybox.envs.observe(floppybox.new("sorry", seed=1)).shape
    (1098,)
    """
    viewer = game.seat if seat is None else checks.whole(seat, "seat", 0, game.seats - 1)
    return arrays_for(game.rules).observe(game, viewer)


def action_mask(game: Game[Any]) -> NDArray[np.int8]:
    """Return a 1 for each action that the mover may take, and a 0 for each other.

    >>> game = floppybox.new("chase", seed=1)
    >>> int(floppybox.envs.action_mask(game).sum()) == len(game.moves())
    True
    """
    return arrays_for(game.rules).action_mask(game, game.seat, game.moves())


def move(game: Game[Any], action: Any) -> str:
    """Return the move that an action means. One that the mask forbids raises `IllegalMove`.

    >>> floppybox.envs.move(floppybox.new("chase", seed=1), 9)
    'T'
    """
    meant = arrays_for(game.rules).move(game, game.seat, action)
    if meant not in game.moves():
        raise IllegalMove(f"action {action} stands for {quote(meant)}, which is not legal now")
    return meant

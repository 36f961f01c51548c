"""Deals and plays the games of one environment. Both kinds of environment build on this."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from floppybox import games
from floppybox.engine import checks
from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError, quote
from floppybox.engine.game import Game
from floppybox.envs.arrays import arrays_for

METADATA = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}


class Episodes:
    """The games that one environment plays, one after another.

    `legal` and `seat` are the present game's legal moves and its mover, worked out once a move.
    """

    def __init__(self, name: str, options: Json, render_mode: str | None) -> None:
        if render_mode is not None:
            checks.one_of(render_mode, "render_mode", ("ansi", "rgb_array"))
        self._render_mode = render_mode
        self._options = options
        self._first = games.new(name, **options)
        self._take_up(self._first)

    def _take_up(self, game: Game[Any]) -> None:
        self.game = game
        self.arrays = arrays_for(game.rules)
        self.legal = game.moves()
        self.seat = game.seat

    def deal(self, seed: int, options: Json | None) -> None:
        """Deal the game that `floppybox.new` would from this seed. `options` are `reset`'s."""
        for key in options or ():
            if key != "position":
                raise FloppyboxError(f"reset has no option {quote(key)}; it takes only 'position'")
        first = self._first
        if not options or options["position"] is None:
            self._take_up(Game(first.rules, seed, first.start))
            return
        arguments: Json = {**self._options, **options, "seed": seed}
        game = games.new(first.name, **arguments)
        if game.seats != first.seats:
            raise FloppyboxError(f"the position has {game.seats} seats, not {first.seats}")
        self._take_up(game)

    def play(self, move: str) -> None:
        game = self.game
        game.play(move)
        self.legal = game.moves()
        self.seat = game.seat

    def observe(self, seat: int) -> NDArray[np.uint8]:
        return self.arrays.observe(self.game, seat)

    def action_mask(self, seat: int) -> NDArray[np.int8]:
        return self.arrays.action_mask(self.game, seat, self.legal if seat == self.seat else ())

    def move(self, action: Any) -> str | None:
        """Return the move that an action stands for, or None if the mask forbids it."""
        move = self.arrays.move(self.game, self.seat, action)
        return move if move in self.legal else None

    def worth(self, seat: int) -> float:
        """Return what a seat has earned so far."""
        return float(self.arrays.encoding.worth(self.game.state, seat))

    def render(self, seat: int | None) -> str | NDArray[np.uint8] | None:
        if not self._render_mode:
            return None
        from floppybox.envs import rendering  # it loads the screens

        if self._render_mode == "ansi":
            return rendering.text(self.game, seat)
        return rendering.pixels(self.game, seat)

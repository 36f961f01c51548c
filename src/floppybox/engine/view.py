"""Filters a game's states and moves for one seat.

Screens and the server's messages get a game only through this module, so neither can leak what
`Rules.mask` and `Rules.sealed_moves` hide.
"""

from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Generic, Protocol

from floppybox.engine.chance import Chance
from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError
from floppybox.engine.game import Game, Step
from floppybox.engine.record import Player
from floppybox.engine.rules import Rules, S

SEALED = "?"  # stands for a move that the viewer may not see


class Viewed(Protocol[S]):
    """What a view reads: a `Game`, or as much of one as a server has told."""

    rules: Rules[S]
    players: list[Player]
    tags: dict[str, str]
    assisted: bool
    state: S

    @property
    def history(self) -> list[str]: ...

    @property
    def seed(self) -> int | None: ...

    @property
    def last(self) -> Step[S] | None: ...

    def steps(self, first: int = 0) -> Iterator[Step[S]]: ...


class GameView(Generic[S]):
    """A read-only game, as one seat sees it. `viewer` is that seat, or None for a watcher."""

    def __init__(self, game: Viewed[S], viewer: int | None) -> None:
        self._game = game
        self.viewer = viewer
        self.rules = game.rules
        self.name = game.rules.name

    # What everyone sees

    @property
    def options(self) -> Mapping[str, Any]:
        return MappingProxyType(self.rules.options)

    @property
    def players(self) -> Sequence[Player]:
        return tuple(self._game.players)

    @property
    def tags(self) -> Mapping[str, str]:
        return MappingProxyType(self._game.tags)

    @property
    def assisted(self) -> bool:
        return self._game.assisted

    @property
    def over(self) -> bool:
        return self.rules.over(self._game.state)

    @property
    def seat(self) -> int:
        """Whose turn it is."""
        return self.rules.seat(self._game.state)

    @property
    def seed(self) -> int | None:
        """The game's seed, or None for as long as it would give the luck away."""
        if self.over or self.rules.open_seed:
            return self._game.seed
        return None

    def dealt_from(self, seed: int) -> bool:
        """Return whether this is the game's seed. Some stored settings name a game that way."""
        return seed == self._game.seed

    def revealed(self) -> Game[S]:
        """Return a copy of the whole game, secrets included, once it has ended."""
        if not (self.over and isinstance(self._game, Game)):
            raise FloppyboxError("the game is not over yet")
        return self._game.copy()

    # States

    @property
    def state(self) -> S:
        return self.rules.mask(self._game.state, self.viewer)

    @property
    def shows_secrets(self) -> bool:
        """Whether the viewer sees something that a watcher may not."""
        return self.state != self.rules.mask(self._game.state, None)

    def position(self) -> Json:
        return self.rules.position(self.state)

    def result(self) -> Json:
        return self.rules.result(self.state)

    # Moves

    @property
    def history(self) -> Sequence[str]:
        """The moves so far, with `SEALED` for each one that the viewer may not see."""
        # A game that a server has told of was filtered there.
        if self._seals_moves and isinstance(self._game, Game):
            return [step.move for step in self.steps()]
        return self._game.history

    @property
    def last(self) -> Step[S] | None:
        """The move that led here, if there is one."""
        step = self._game.last
        if step is None:
            return None
        return self.filter(step)

    def steps(self, first: int = 0) -> Iterator[Step[S]]:
        """Yield each move from number `first` (counted from 0) onwards."""
        for step in self._game.steps(first):
            yield self.filter(step)

    def filter(self, step: Step[S]) -> Step[S]:
        """Return one of this game's steps as the viewer sees it."""
        move, after = self.news_of(step)
        return Step(self.rules.mask(step.before, self.viewer), move, after, step.shown)

    def news_of(self, step: Step[S]) -> tuple[str, S]:
        """Return a step's move, and the state after it, as the viewer sees them."""
        move = step.move
        if self._seals_moves and self.rules.seat(step.before) != self.viewer:
            move = SEALED
        return move, self.rules.mask(step.after, self.viewer)

    @property
    def _seals_moves(self) -> bool:
        return self.rules.sealed_moves and not self.over


def has_private_turn(game: Game[S]) -> bool:
    """Return whether the mover sees or plays something that a watcher may not see."""
    if game.rules.sealed_moves:
        return True
    return GameView(game, game.seat).shows_secrets


def state_from(rules: Rules[S], position: Json, viewer: int | None, played: int) -> S:
    """Rebuild a seat's masked state from the position that a server sent it.

    `Rules.restore` gets two more keys, and most games need neither: `viewer` says whose private
    cards the position shows, and `played` is the number of moves so far.
    """
    state = rules.restore(position | {"viewer": viewer, "played": played}, Chance(0))
    return rules.mask(state, viewer)

"""A game as one seat sees it. This is all that a game's screens are given."""

from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Generic, Protocol

from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError
from floppybox.engine.game import Game, Step
from floppybox.engine.record import Player
from floppybox.engine.rules import Rules, S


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
    """It follows the game, and cannot change it. `viewer` is a seat, or None for a watcher."""

    def __init__(self, game: Viewed[S], viewer: int | None) -> None:
        self._game, self.viewer = game, viewer
        self.name, self.rules = game.rules.name, game.rules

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
    def history(self) -> Sequence[str]:
        return self._game.history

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
        """None for as long as it would give the luck away."""
        return self._game.seed if self.over or self.rules.open_seed else None

    def dealt_from(self, seed: int) -> bool:
        """For finding what an earlier release remembered under a game's seed."""
        return seed == self._game.seed

    @property
    def state(self) -> S:
        return self.rules.mask(self._game.state, self.viewer)

    def position(self) -> Json:
        return self.rules.position_for(self.state, self.viewer)

    def result(self) -> Json:
        return self.rules.result(self.state)

    @property
    def last(self) -> Step[S] | None:
        step = self._game.last
        return step and self._masked(step)

    def steps(self, first: int = 0) -> Iterator[Step[S]]:
        """Each move from number `first` (counted from 0) onwards."""
        return map(self._masked, self._game.steps(first))

    def _masked(self, step: Step[S]) -> Step[S]:
        before, after = (self.rules.mask(state, self.viewer) for state in (step.before, step.after))
        return Step(before, step.move, after, step.shown)

    def revealed(self) -> Game[S]:
        """A copy of the whole game, for looking back over it once it has ended."""
        if not (self.over and isinstance(self._game, Game)):
            raise FloppyboxError("the game is not over yet")
        return self._game.copy()

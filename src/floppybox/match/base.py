"""Defines what every kind of match has in common, and the events that it tells of."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Generic, NamedTuple

from floppybox.engine.errors import IllegalMove
from floppybox.engine.game import Step
from floppybox.engine.rules import S
from floppybox.engine.thought import Thought, drain
from floppybox.engine.view import GameView


class Moved(NamedTuple):
    """A move was played."""

    step: Step[Any]  # as the viewer sees it


class Jumped(NamedTuple):
    """The game went back, or went ahead by more than a move."""


class Hinted(NamedTuple):
    """The hint that was asked for is ready."""

    move: str
    reason: str


Event = Moved | Jumped | Hinted


class BaseMatch(ABC, Generic[S]):
    """One game that is being played or watched. As it stands here, it can only be watched.

    Its first methods are those of `kit.match.Match`, which a game's controls use. The others run
    the turns that no person at this screen plays.
    """

    spectating = True
    trial = False

    def __init__(self) -> None:
        self.listener: Callable[[Event], object] | None = None

    @property
    @abstractmethod
    def game(self) -> GameView[S]:
        """The game, as whoever has the screen may see it."""

    @property
    def persons_turn(self) -> bool:
        return False

    @property
    def veiled(self) -> bool:
        return False

    def look(self) -> None:
        """Do nothing, since a watcher has no hand."""

    def play(self, move: str, follows: bool = False) -> None:
        raise IllegalMove("you are only watching")

    def tag(self, name: str, text: str) -> None:
        """Do nothing, since a game that is only watched is not saved."""

    def work_ahead(self) -> Thought[None]:
        """Do nothing, since only a match that holds the whole game can work ahead."""
        yield

    # The turns of computers, of a replay, and of people at other screens

    @property
    def must_think(self) -> bool:
        """Whether the next move is a computer's, and has still to be worked out."""
        return False

    def think(self) -> Thought[None]:
        """Work out the computer's next move, without playing it."""
        yield

    @property
    @abstractmethod
    def has_next(self) -> bool:
        """Whether the next move is known, and needs nothing from a person at this screen."""

    @abstractmethod
    def play_next(self) -> None:
        """Play the move that `has_next` speaks of."""

    def run_turns(self, is_due: Callable[[], bool], work: Callable[[Thought[None]], None]) -> None:
        """Play every turn that needs no person here, until one does or something has to wait.

        `is_due` says whether the next move may come yet. `work` is handed each computer's thinking.
        It may finish that at once, or spread it over later frames and then call this again.
        """
        while True:
            if self.must_think:
                work(self.think())
            if not (self.has_next and is_due()):
                return
            self.play_next()

    def run_turns_now(self) -> None:
        """Play every turn that needs no person, with no pause for a screen."""
        self.run_turns(lambda: True, drain)

    def _tell(self, event: Event) -> None:
        if self.listener:
            self.listener(event)

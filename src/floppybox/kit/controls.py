"""Defines a game's own scene, which turns input into moves and moves into something to watch."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Generic

from floppybox.engine.game import Step
from floppybox.engine.rules import S
from floppybox.engine.view import GameView
from floppybox.kit.match import Match
from floppybox.kit.services import Services
from floppybox.ui.blocks import Block
from floppybox.ui.scene import Scene


class Controls(Scene, Generic[S]):
    """The base class of a game's own scene.

    The shell plays for computers and replays, and does saving, undo, hints and the result. In a
    picture it also draws its own bar of buttons. In a terminal the game has the whole screen, and
    shows the shell's commands itself with `kit.shell_keys`.
    """

    def __init__(self, services: Services, match: Match[S]) -> None:
        self.services = services
        self.match = match

    @property
    def game(self) -> GameView[S]:
        return self.match.game

    @abstractmethod
    def moved(self, step: Step[S]) -> None:
        """Show, sound and say a move that anyone has made, cutting short what came before."""

    @abstractmethod
    def reset(self) -> None:
        """Show the game as it stands, after a jump such as an undo or a seek in a replay."""

    @property
    def ready(self) -> bool:
        """Whether all has been shown. A computer's move and the result page wait for this."""
        return True

    @property
    def seat_on_show(self) -> int:
        """The seat whose turn the screen is showing. That is the last mover's until `ready`."""
        step = self.game.last
        if step and not self.ready:
            return self.game.rules.seat(step.before)
        return self.game.seat

    def pace(self) -> float:
        """Return the least seconds between two moves of a computer or a replay."""
        return 0.4

    def hinted(self, move: str) -> None:
        """Point out this move. The shell shows the reason, and has called `covered` first."""

    def menu(self) -> Sequence[Block]:
        """Return the game's own lines for the menu that Esc opens."""
        return ()

    def farewell(self) -> Sequence[Block]:
        """Return an exit screen to show on the way to the shelf, if the game has one."""
        return ()

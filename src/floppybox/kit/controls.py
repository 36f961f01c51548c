"""A game's own scene: it turns input into moves, and moves into something to watch."""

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
    """The shell plays for computers and replays, and does saving, undo, hints and the result.

    In a picture the shell draws its own bar of buttons. In cells the game has the whole screen,
    and shows the shell's keys itself with `kit.shell_keys`.
    """

    def __init__(self, services: Services, match: Match[S]) -> None:
        self.services = services
        self.match = match

    @property
    def game(self) -> GameView[S]:
        return self.match.game

    @abstractmethod
    def moved(self, step: Step[S]) -> None:
        """Someone has moved: show, sound and say it, cutting short what was being shown."""

    @abstractmethod
    def reset(self) -> None:
        """The game jumped (undo, redo, a seek in a replay). Show it as it stands."""

    @property
    def ready(self) -> bool:
        """Whether all has been shown. A computer's move and the result page wait for this."""
        return True

    def pace(self) -> float:
        """The least seconds from one move to the next, when a computer or a replay supplies it."""
        return 0.4

    def hinted(self, move: str) -> None:
        """Point out this move. The shell shows the reason, and has called `covered` first."""

    def menu(self) -> Sequence[Block]:
        """The game's own lines in the menu that Esc opens."""
        return ()

    def farewell(self) -> Sequence[Block]:
        """An exit screen, shown on the way to the shelf."""
        return ()

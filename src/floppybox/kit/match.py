"""Defines all that a game's screens may know of a match, and ask of it."""

from typing import Protocol, TypeVar

from floppybox.engine.thought import Thought
from floppybox.engine.view import GameView

S = TypeVar("S")


class Match(Protocol[S]):
    """One game that is being played or watched, here or at an online table."""

    @property
    def game(self) -> GameView[S]:
        """The game as whoever has the screen may see it. Ask each time: the viewer can change."""

    @property
    def spectating(self) -> bool:
        """Whether this is a replay, a guide or the computer on show. Controls then get no input."""

    @property
    def trial(self) -> bool:
        """Whether it came from `Services.try_out`, and so is neither saved nor scored."""

    @property
    def persons_turn(self) -> bool:
        """Whether the next move is to come from the controls."""

    @property
    def veiled(self) -> bool:
        """Whether the mover shares this screen, and has not yet asked to `look` at their hand."""

    def look(self) -> None:
        """Show the mover their own hand, until the turn passes."""

    def play(self, move: str, follows: bool = False) -> None:
        """Play a move, or raise `IllegalMove`. `Controls.moved` will hear of it.

        Undo takes a move that `follows` back together with the one before.
        """

    def tag(self, name: str, text: str) -> None:
        """Save a note in the game's tags, where it survives both a reload and an undo."""

    def work_ahead(self) -> Thought[None]:
        """Return the game's `Rules.work_ahead`, to be handed to `Services.work`."""

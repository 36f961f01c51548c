"""One game being played or shown, as its own screens know it."""

from typing import Protocol, TypeVar

from floppybox.engine.view import GameView

S = TypeVar("S")


class Match(Protocol[S]):
    @property
    def game(self) -> GameView[S]:
        """The game as whoever has the screen may see it. Ask anew: the viewer can change."""

    @property
    def spectating(self) -> bool:
        """Whether this is a replay, a guide or the computer on show. Controls then get no input."""

    @property
    def trial(self) -> bool:
        """Whether it came from `Services.try_out`."""

    @property
    def persons_turn(self) -> bool:
        """Whether the next move is to come from the controls."""

    @property
    def veiled(self) -> bool:
        """Whether the mover is one of several at this screen, and has a hand still to `look` at."""

    def look(self) -> None:
        """The mover has the screen, until the turn passes."""

    def play(self, move: str, follows: bool = False) -> None:
        """Submit a move, of which `Controls.moved` will hear. It may raise `IllegalMove`.

        Undo takes a move that `follows` back together with the one before.
        """

    def tag(self, name: str, text: str) -> None:
        """Save a note in the game's tags, for what a reload must not lose. Undo leaves it."""

    def retry(self, count: int) -> None:
        """Go back to the first `count` moves and play on, closing any pages above the game."""

    def start_again(self) -> None:
        """Give this game up without asking, for a new deal with the same options and players."""

    def point_out(self, move: str) -> None:
        """Have the controls show a move as a hint."""

    def leave(self) -> None:
        """Go to the shelf without asking. The game stays saved."""

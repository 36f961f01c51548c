"""The state of a game."""

from typing import NamedTuple

from floppybox.games.sorry.rules.board import COLOURS, Board
from floppybox.games.sorry.rules.moves import Outcomes

NO_HANDS = (b"",) * len(COLOURS)


class State(NamedTuple):
    """One moment of a game. Only `deck` and `hands` are hidden from the mover."""

    board: Board
    turn: int  # a colour
    hand: bytes  # the card just drawn, or the five that the mover holds in the points game
    deck: bytes  # top card first
    discards: bytes  # oldest first
    hands: tuple[bytes, ...]  # what each waiting colour holds in the points game
    played: int  # cards so far
    winner: int | None  # the colour of the player who finished
    legal: Outcomes  # never changed; empty once the game is over

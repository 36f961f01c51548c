"""Names the players and their pawns, for hints and for every screen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from floppybox.engine.record import Player
from floppybox.games.sorry.rules.board import COLOUR_OF, COLOURS, PAWN_NAMES

COMPUTER_NAMES = ("Rusty", "Indigo", "Honey", "Moss")  # by colour

_STORED_FOR_NO_NAME = "You"  # what earlier releases saved for a lone person who gave no name


@dataclass(frozen=True)
class Names:
    """What each colour in play is called. `you` is the colour of whoever is spoken to, if any."""

    by_colour: Mapping[int, str]
    you: int | None = None

    @staticmethod
    def of(colours: Sequence[int], players: Sequence[Player], you: int | None = None) -> "Names":
        """Name a game's players. With no name, a person is their colour and a computer its own."""
        names = {}
        for colour, player in zip(colours, players, strict=True):
            plain = COLOURS[colour].title()
            if player.name not in ("", plain, _STORED_FOR_NO_NAME):
                names[colour] = player.name
            elif player.level:
                names[colour] = COMPUTER_NAMES[colour]
            else:
                names[colour] = plain
        return Names(names, you)

    def to(self, you: int | None) -> "Names":
        """Return these names as they are said to another colour, or to nobody."""
        return Names(self.by_colour, you)

    def who(self, colour: int) -> str:
        """Name a player inside a sentence: "you" or "Honey"."""
        return "you" if colour == self.you else self.by_colour[colour]

    def subject(self, colour: int) -> str:
        """Name a player at the start of a sentence: "You" or "Honey"."""
        return "You" if colour == self.you else self.by_colour[colour]

    def in_full(self, colour: int) -> str:
        """Name a player with their colour, unless the name is the colour: "Honey (yellow)"."""
        name = self.subject(colour)
        return name if name.lower() == COLOURS[colour] else f"{name} ({COLOURS[colour]})"

    def pawn(self, pawn: int, mover: int | None) -> str:
        """Name a pawn in the mover's turn: "pawn 3", "Honey's 3" or "your pawn 3"."""
        colour = COLOUR_OF[pawn]
        number = PAWN_NAMES[pawn][1]
        if colour == mover:
            return f"pawn {number}"
        if colour == self.you:
            return f"your pawn {number}"
        return f"{self.by_colour[colour]}'s {number}"


BY_COLOUR = Names({colour: name.title() for colour, name in enumerate(COLOURS)})

"""One moment of a game."""

from typing import NamedTuple

CARDS = range(1, 10)
TURNS = (0, 1, 1, 0, 0, 1)  # the seat that plays each card: the two lead by turns


class State(NamedTuple):
    hands: tuple[tuple[int, ...], ...]  # each is its seat's secret
    table: tuple[int, ...] = ()  # the cards played, oldest first

    @property
    def seat(self) -> int:
        return TURNS[len(self.table) % len(TURNS)]

    @property
    def tricks(self) -> list[int]:
        """How many each seat has taken."""
        played = list(zip(self.table, TURNS, strict=False))
        takers = [max(trick)[1] for trick in zip(played[::2], played[1::2], strict=False)]
        return [takers.count(0), takers.count(1)]

    @property
    def leader(self) -> int:
        return self.tricks.index(max(self.tricks))

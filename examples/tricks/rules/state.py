"""One moment of a game."""

from typing import NamedTuple

CARDS = range(1, 10)
SEATS = (0, 1)
TURNS = (0, 1, 1, 0, 0, 1)  # the seat that plays each card: the two lead by turns


class State(NamedTuple):
    hands: tuple[tuple[int, ...], ...]  # each is its seat's secret
    table: tuple[int, ...] = ()  # the cards played, oldest first

    @property
    def seat(self) -> int:
        """Whose turn it is."""
        return TURNS[len(self.table) % len(TURNS)]

    @property
    def tricks(self) -> list[int]:
        """The number of tricks that each seat has taken."""
        taken = [0, 0]
        for second in range(1, len(self.table), 2):
            first = second - 1
            higher = second if self.table[second] > self.table[first] else first
            taken[TURNS[higher]] += 1
        return taken

    @property
    def leader(self) -> int:
        """The seat that has taken the most tricks."""
        return self.tricks.index(max(self.tricks))

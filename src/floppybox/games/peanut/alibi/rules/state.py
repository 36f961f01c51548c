"""A game of Alibi as it stands, and the numbers in its rules."""

from typing import NamedTuple

from floppybox.games.peanut.detective.rules.line_up import Group, LineUp

FEWEST_SEATS, MOST_SEATS = 2, 4
SUSPECTS = 16
FRIENDS = 3  # for each seat
FRIEND_EXTRA = 2  # on top of the 1 point that any face scores


def cases_for(seats: int) -> int:
    """Count the cases in a game, so that every seat opens as many as every other."""
    return 3 if seats == 3 else 4


def opener(case: int, seats: int) -> int:
    """Return the seat that asks a case's first question."""
    return (case - 1) % seats


def points(down: Group, friends: Group) -> int:
    """Count what turning some faces down is worth, to the player who has these friends."""
    return down.bit_count() + FRIEND_EXTRA * (down & friends).bit_count()


class State(NamedTuple):
    """One moment of a game of Alibi."""

    case: int  # from 1
    line_up: LineUp
    seat: int  # whose turn it is
    scores: tuple[int, ...]  # by seat, without the extra points of a case that is still open
    cleared: tuple[Group, ...]  # by seat, the faces that it has turned down in this case
    friends: tuple[Group, ...]  # by seat; each is that seat's secret

    @property
    def seats(self) -> int:
        return len(self.scores)

    @property
    def over(self) -> bool:
        """Whether the last case is solved. Any other gives way to the next at once."""
        return self.line_up.solved

    @property
    def winners(self) -> list[int]:
        """The seats with the highest total, once the game is over."""
        if not self.over:
            return []
        return [seat for seat, score in enumerate(self.scores) if score == max(self.scores)]

    def extra_points(self, seat: int) -> int:
        """Count what a seat's friends will add to its score when this case ends."""
        return FRIEND_EXTRA * (self.cleared[seat] & self.friends[seat]).bit_count()

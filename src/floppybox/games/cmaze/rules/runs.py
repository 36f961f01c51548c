"""Colour runs, by which a numbered maze is scored."""

from typing import NamedTuple

COLOURS = ("yellow", "red", "green")
MOST_POINTS = 3  # for one hit, however long the run


class Run(NamedTuple):
    """The latest hits that were all of one colour. Before the first hit it has no colour."""

    colour: str | None = None
    length: int = 0

    def after(self, colour: str) -> "Run":
        """Return the run once a lit target of this colour has been hit."""
        if colour == self.colour:
            return Run(colour, self.length + 1)
        return Run(colour, 1)

    @property
    def points(self) -> int:
        """What the run's latest hit scored."""
        return min(self.length, MOST_POINTS)

    @property
    def next_points(self) -> int:
        """What one more hit of the run's colour would score."""
        return min(self.length + 1, MOST_POINTS)

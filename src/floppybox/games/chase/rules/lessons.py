"""Lays out the first twelve puzzles, each of which teaches one idea.

A record holds only a lesson's number, so these fields can never change.
"""

from typing import NamedTuple

from floppybox.games.chase.rules import field
from floppybox.games.chase.rules.state import State

_CENTRE = (field.WIDTH // 2, field.HEIGHT // 2)


class TeachingPuzzle(NamedTuple):
    """A small puzzle, with the idea that solves it in par."""

    title: str
    idea: str
    rows: str  # of `&`, `R`, `#` and `.`, with a space between two rows

    @property
    def start(self) -> State:
        """The first state, with the man in the centre of the field."""
        spots: dict[str, list[field.Spot]] = {"&": [], "R": [], "#": [], ".": []}
        for y, row in enumerate(self.rows.split()):
            for x, mark in enumerate(row):
                spots[mark].append((x, y))
        man_x, man_y = spots["&"][0]
        dx, dy = _CENTRE[0] - man_x, _CENTRE[1] - man_y
        robots = field.pack(field.cell_at(x + dx, y + dy) for x, y in spots["R"])
        holes = field.pack(field.cell_at(x + dx, y + dy) for x, y in spots["#"])
        return State(field.cell_at(*_CENTRE), robots, holes, round=1, bombs=0, score=0)


LESSONS = {
    1: TeachingPuzzle(
        "Crash",
        "Robots that step onto one cell crash. Stand still, and watch.",
        "...R &... ...R",
    ),
    2: TeachingPuzzle(
        "Last stand",
        "When all robots are doomed, a last stand ends it in one move.",
        "R.........R ........... ........... .....&..... ........... ........... R.........R",
    ),
    3: TeachingPuzzle(
        "The hole",
        "Robots never look down. Put the hole between you and this one.",
        "R. .. .. #. .&",
    ),
    4: TeachingPuzzle(
        "One column",
        "Robots in one column meet on your row. Give them room to do it.",
        "....R ..... ..... ..... &.... ..... ....R",
    ),
    5: TeachingPuzzle(
        "One row",
        "Robots in one row meet on your column. Back away until they do.",
        "R.....R ....... ...&...",
    ),
    6: TeachingPuzzle(
        "The shield",
        "A hole in your row stops the whole wedge of robots behind it.",
        ".......R. ......... ......R.. ..#...... &........ ........R .....R...",
    ),
    7: TeachingPuzzle(
        "Dig your own",
        "A crash leaves a hole. Make one, and then hide behind it.",
        "...RR. ...... .....& ...... R.....",
    ),
    8: TeachingPuzzle(
        "Be bold",
        "Running is not always best. Step towards the robots.",
        "RR.. .... ...R &...",
    ),
    9: TeachingPuzzle(
        "Hold still",
        "Standing is a move too. Let one robot fall before you step.",
        ".R#&. ..... ..... ....R R....",
    ),
    10: TeachingPuzzle(
        "Round the hole",
        "One hole serves twice: use it, then walk to its other side.",
        "R........... ............ ..#......... ...&........ ...........R",
    ),
    11: TeachingPuzzle(
        "Two shields",
        "Find the cell where two holes guard two sides at once.",
        ".........R .R........ ..R....... .......#.. ......#... ....#&.... .R........ "
        ".......... .......... .......... R.........",
    ),
    12: TeachingPuzzle(
        "Patience",
        "The first crash on offer is not always the best one.",
        ".R..... .R..... .R..... ...&... ....... ......R R......",
    ),
}

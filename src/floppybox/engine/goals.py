"""What the shelf remembers of a disk: the player's best, and goals to reach."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from floppybox.engine.scores import ScoreTable


class Entry(NamedTuple):
    score: int
    note: str


class Results(NamedTuple):
    """The stored results of a disk's games that counted."""

    bests: Mapping[str, Entry]  # the top of each table, by its key
    wins: Sequence[Sequence[str]]  # for each game that a person won, the computers' levels in it


class Goal(NamedTuple):
    text: str  # up to 26 letters
    reached: Callable[[Results], bool]


class Goals(NamedTuple):
    """It is loaded with the shelf, so keep its imports light."""

    best: Callable[[Results], str] = lambda results: ""  # in up to 18 letters, or none yet
    goals: Sequence[Goal] = ()
    tables: Sequence[ScoreTable] = ()  # those with a fixed file name, which no listing finds

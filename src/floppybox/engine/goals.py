"""Describes what a player has achieved in a game: their best result, and goals to reach."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from floppybox.engine.scores import ScoreTable
from floppybox.engine.solved import Best


class TopScore(NamedTuple):
    """The first line of a score table."""

    score: int
    note: str


class Results(NamedTuple):
    """The stored results of those games that counted."""

    bests: Mapping[str, TopScore]  # by the key of each table
    wins: Sequence[Sequence[str]]  # for each game that a person won, the computers' levels in it
    puzzles: Sequence[Best] = ()  # the best result of each puzzle that was solved without help


class Goal(NamedTuple):
    """Something to aim for, with a test of whether the results reach it."""

    text: str  # up to 26 letters
    reached: Callable[[Results], bool]


class Goals(NamedTuple):
    """A game's goals, and how to word its best result. The shelf loads it at every start."""

    best: Callable[[Results], str] = lambda results: ""  # up to 18 letters; empty for none yet
    goals: Sequence[Goal] = ()
    tables: Sequence[ScoreTable] = ()  # those with a fixed file name, which no listing finds
    puzzle_kinds: Sequence[str] = ()  # the kinds whose best results `Results.puzzles` needs

"""Describes how a game is scored. Each game has a `Scoring` in its `rules/scoring.py`."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import Any, NamedTuple

from floppybox.engine.checks import Json
from floppybox.engine.game import Game
from floppybox.engine.medals import Medal
from floppybox.engine.solved import Solved


class ScoreTable(NamedTuple):
    """Names one table of high scores, and says how it is ranked."""

    key: str  # any text that tells it from the game's other tables; it must never change
    title: str
    unit: str = "Score"  # the heading over the figures
    low_wins: bool = False
    file: str = ""  # a fixed file name, looked for first in the current folder


class Verdict(NamedTuple):
    """How a game stands. At the end, this is what goes into the tables and the history."""

    table: ScoreTable | None = None
    score: int = 0
    note: str = ""  # a few words beside the score, such as "round 12"
    winners: Sequence[int] = ()  # seats, in a game that has several
    share: str = ""  # the result in a few words that give nothing away: "9 moves, par 8"
    solved: Solved | None = None  # the puzzle, if the game was one and has been solved
    medal: Medal | None = None
    puzzle: bool = False  # a try at a puzzle does not count as a game finished


class Deal(NamedTuple):
    """The options and the seed that deal one game."""

    options: Json
    seed: int


def seed_of(day: date) -> int:
    """Return the usual seed of a day's game, which is the digits of its date."""
    return int(day.strftime("%Y%m%d"))


class Scoring(NamedTuple):
    """A game's way of judging a result. One of the daily three also says what each day deals."""

    verdict: Callable[[Game[Any]], Verdict]
    daily: Callable[[date], Deal] | None = None


class Standing(NamedTuple):
    """A finished game's verdict, beside the scores that were there before it."""

    verdict: Verdict
    place: int | None = None  # in the table, from 0, if it won one
    best: int | None = None  # the best of the table's other scores

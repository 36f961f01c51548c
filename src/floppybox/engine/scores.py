"""How a game is scored. Each game has a `Scoring` in its `rules/scoring.py`."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from floppybox.engine.checks import Json
from floppybox.engine.game import Game


class ScoreTable(NamedTuple):
    key: str  # any text that tells it from the game's other tables; it must never change
    title: str
    unit: str = "Score"  # the heading over the figures
    low_wins: bool = False
    file: str = ""  # a fixed file name, looked for first in the current folder


class Verdict(NamedTuple):
    """How a game stands: at its end, what goes into the tables and the history."""

    table: ScoreTable | None = None
    score: int = 0
    note: str = ""  # a few words beside the score, such as "round 12"
    winners: Sequence[int] = ()  # seats, in a game that has several
    share: str = ""  # the result in a line, to paste to friends after a daily game
    solved: tuple[str, int] | None = None  # a puzzle's kind and number, kept as `solved.KIND`


class Scoring(NamedTuple):
    verdict: Callable[[Game[Any]], Verdict]
    daily: Callable[[int], Json] | None = None  # the options for a day's number


class Standing(NamedTuple):
    """What a finished game came to."""

    verdict: Verdict
    place: int | None = None  # in the table, from 0, if it won one
    best: int | None = None  # the best of the table's other scores


def solved_in(kept: object) -> set[int]:
    """The puzzles' numbers in what the settings hold under `solved.KIND`."""
    return {number for number in kept if type(number) is int} if isinstance(kept, list) else set()

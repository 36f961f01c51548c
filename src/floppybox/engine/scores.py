"""What names a table of high scores."""

from typing import NamedTuple


class ScoreTable(NamedTuple):
    key: str  # any text that tells it from the game's other tables; it must never change
    title: str
    unit: str = "Score"  # the heading over the figures
    low_wins: bool = False
    file: str = ""  # a fixed file name, looked for first in the current folder

"""Describes a game for the shelf. Nothing else of a game is loaded until it is opened."""

from typing import NamedTuple

from floppybox.engine.goals import Goals
from floppybox.ui.theme import Colour


class Label(NamedTuple):
    """A game's name, picture and goals.

    A further game on a disk starts from the disk's label: `LABEL._replace(title=..., blurb=...)`.
    """

    title: str
    author: str
    machine: str  # such as "CP/M, 1991"
    blurb: str  # one sentence of up to 70 letters
    colour: Colour  # of the disk's plastic
    art: str  # an SVG of 240 x 130 that fills its box, with no lettering
    cells: tuple[str, ...]  # the same for a terminal: 4 rows of up to 16 columns
    original: str  # its "original" theme, a key of `ui.theme.MACHINES`
    daily: str = ""  # its name among the daily games, if it has one: a word or two
    goals: Goals = Goals()
    history: tuple[str, ...] = ()  # a few paragraphs on where the game came from

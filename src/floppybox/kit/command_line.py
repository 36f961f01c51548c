"""What a game adds to the command line, as `COMMAND` in an optional module `command`.

Every start loads that module, so it should import nothing heavy.
"""

from collections.abc import Callable
from typing import NamedTuple

from floppybox.engine.checks import Json


class Tail(NamedTuple):
    """One word after the game's name, as in `chase 3`."""

    shape: str  # as the usage line shows it
    help: str
    option: str  # the one that it sets
    read: Callable[[str], object] | None = None  # needed only if the rules declare no such option


class Listing(NamedTuple):
    """A command of its own that prints a table, or with `--json` the rows in full."""

    name: str
    help: str
    title: str
    columns: tuple[str, ...]  # the keys that the table shows
    rows: Callable[[], list[Json]]


class Nearby(NamedTuple):
    """A file in the current folder that stands in for an option. A bad one ends the command."""

    file: str
    option: str
    unless: tuple[str, ...] = ()  # other options with which the file is not needed


class CommandLine(NamedTuple):
    """A game's own arguments, flags and commands."""

    tail: Tail | None = None
    listings: tuple[Listing, ...] = ()
    nearby: tuple[Nearby, ...] = ()
    trm_file: str = ""  # the usual name of its terminal description; it brings the flag `--trm`

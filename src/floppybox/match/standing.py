"""The tags and the ledger's marks by which a game is known again."""

import hashlib
from collections.abc import Iterable, Mapping
from datetime import date
from typing import Any

from floppybox.engine.game import Game
from floppybox.store.saves import identity

OWN_TAGS = ("id", "daily", "slot", "signed", "seat")  # a screen may set any other
DAILY = "daily"
SEAT = "seat"  # of a game played at a table: the one that this screen had, or empty

# A game's mark in the ledger is one of these, or the `point` at which it was given up.
UNDER_WAY = "under way"  # it has saves, but it goes on elsewhere
HELPED = "helped"  # it has been opened at an earlier point, so no copy of it counts
TRIED = "tried"  # a day's mark; it becomes HELPED at a second try


def slot_of(game: Game[Any]) -> str:
    """The kind of game that it is, such as `puzzle`. Each kind has its own autosave."""
    return DAILY if DAILY in game.tags else game.rules.slot


def point(game: Game[Any]) -> str:
    """What two saves of one game share only if they were made at the same moment of it."""
    return point_after(game.history)


def point_after(moves: Iterable[str]) -> str:
    return hashlib.sha256("\n".join(moves).encode()).hexdigest()[:16]


def was_helped(game: Game[Any], marks: Mapping[str, str]) -> bool:
    """Whether the player has seen ahead in another copy of this game."""
    return HELPED in (marks.get(identity(game)), marks.get(game.tags.get(DAILY, "")))


def daily_seed(day: date) -> int:
    return int(day.strftime("%Y%m%d"))

"""Brings back games of the floppy-disk years. The names in `__all__` are the public API."""

from floppybox.engine.errors import BadFile, FloppyboxError, IllegalMove
from floppybox.engine.game import Game
from floppybox.games import bot, load, new

__all__ = ["BadFile", "FloppyboxError", "Game", "IllegalMove", "bot", "load", "new"]
__version__ = "1.2.0"

"""A move with the states around it. mypyc cannot compile this class, so it is not in `game.py`."""

from typing import Any, Generic, NamedTuple

from floppybox.engine.rules import S


class Step(NamedTuple, Generic[S]):
    """One move, with the states before and after it. Screens animate the difference."""

    before: S
    move: str
    after: S
    shown: Any = None  # see `Rules.shown`

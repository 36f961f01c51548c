"""One move that was played. It is apart from `Game` since mypyc has no generic named tuples."""

from typing import Any, Generic, NamedTuple

from floppybox.engine.rules import S


class Step(NamedTuple, Generic[S]):
    """A screen works out from it what happened."""

    before: S
    move: str
    after: S
    shown: Any = None  # see `Rules.shown`

"""All that a game gives the shell."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from floppybox.engine.checks import Json
from floppybox.engine.game import Game
from floppybox.engine.record import Player
from floppybox.engine.rules import S
from floppybox.engine.scores import ScoreTable
from floppybox.kit.controls import Controls
from floppybox.kit.services import Match, Services
from floppybox.ui.blocks import Block, Button


class Setting(NamedTuple):
    """A comfort that never alters the rules. Its values are text, whole numbers or bools."""

    name: str
    label: str
    options: Mapping[Any, str]
    default: Any


class Extra(NamedTuple):
    """A line in the game's menu, such as an editor."""

    label: str
    detail: str
    open: Callable[[Services], object]


class Lesson(NamedTuple):
    """A caption, and the moves that are played under it. It stays long enough to be read."""

    caption: str
    moves: Sequence[str] = ()


class Guide(NamedTuple):
    """A captioned replay that teaches the game in under a minute."""

    lessons: Sequence[Lesson]
    seed: int
    options: Json
    position: Json | None = None
    players: Sequence[Player] = ()


@dataclass(frozen=True)
class Outcome:
    """How a game ended. The shell adds the name entry, the table and the usual buttons."""

    headline: str
    blocks: Sequence[Block] = ()
    table: ScoreTable | None = None  # with `score`, where a person's result is ranked
    score: int | None = None
    note: str = ""  # a few words beside the score, such as "round 12"
    winners: Sequence[int] = ()  # seats, in a game that has several
    share: str = ""  # the result in a line, to paste to friends after a daily game
    buttons: Sequence[Button] = ()
    again: Callable[[], object] | None = None  # default: the same options, players and slot


def _start_at_once(services: Services, options: Json) -> None:
    services.start(services.new(**options))


@dataclass(frozen=True)
class Disk(Generic[S]):
    controls: Callable[[Services, Match[S]], Controls[S]]
    help: Callable[[Services], Sequence[Block]]
    guide: Callable[[], Guide]
    outcome: Callable[[Services, Match[S]], Outcome]
    progress: Callable[[Game[S]], str]  # how an unfinished game stands: "round 3, 45 points"

    # Begin a new game: ask what must be asked, then call `services.start`. It gets the options that
    # a command or link gave, and they may include those named in `arguments`.
    setup: Callable[[Services, Json], object] = _start_at_once
    arguments: Sequence[str] = ()  # options for the screen alone, which the rules never see

    settings: Sequence[Setting] = ()
    extras: Sequence[Extra] = ()
    tables: Sequence[ScoreTable] = ()  # those with a fixed file name
    daily: Callable[[int], Json] | None = None  # the options for a day's number
    show: Json = field(default_factory=dict)  # the options when the computer plays on show
    undo: bool = True

    # Kinds of file that it opens when one is dropped or picked: a lower-case suffix, and what to
    # do with the file's name and bytes.
    opens: Mapping[str, Callable[[Services, str, bytes], object]] = field(default_factory=dict)

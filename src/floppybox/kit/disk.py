"""Describes all that a game gives the shell: its controls, help, guide, result and menu."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from floppybox.engine.checks import Json
from floppybox.engine.game import Game
from floppybox.engine.record import Player
from floppybox.engine.rules import S
from floppybox.engine.scores import Standing
from floppybox.engine.thought import Thought
from floppybox.engine.view import GameView
from floppybox.kit.controls import Controls
from floppybox.kit.match import Match
from floppybox.kit.services import Services
from floppybox.ui.blocks import Block, Button


class Setting(NamedTuple):
    """A choice of comfort that never alters the rules. Its values are text, numbers or bools."""

    name: str
    label: str
    options: Mapping[Any, str]
    default: Any
    # Until the player sets it: its value, from what an earlier release remembered by other names.
    inherit: Callable[[Callable[[str], Any]], Any] | None = None


class Extra(NamedTuple):
    """A line in the game's menu, such as an editor."""

    label: str
    detail: str
    open: Callable[[Services], object]


class Lesson(NamedTuple):
    """A caption, and the moves that are played under it. It stays long enough to be read."""

    caption: str
    moves: Sequence[str] = ()
    by_controller: str = ""  # the caption for a controller, if the usual one names keys


class Guide(NamedTuple):
    """A captioned replay that teaches the game in under a minute."""

    lessons: Sequence[Lesson]
    seed: int
    options: Json
    position: Json | None = None
    players: Sequence[Player] = ()


@dataclass(frozen=True)
class Outcome:
    """How a game's end is shown. The shell adds the score's place and its own buttons.

    The first of `buttons` stands beside "Play again", and the others go under "More".
    """

    headline: str
    blocks: Sequence[Block] = ()
    buttons: Sequence[Button] = ()
    again: Callable[[], object] | None = None  # default: the same options and players
    again_label: str = "Play again"
    keeps_name: bool = False  # for short games: a name that was given once is not asked for again


class Reviewer(NamedTuple):
    """A look back over a finished game, for `floppybox replay FILE --review`."""

    open: Callable[[Services, Match[Any]], object]
    data: Callable[[Game[Any]], Thought[Json]]  # the same, for programs


def _start_at_once(services: Services, options: Json) -> None:
    services.start(options)


@dataclass(frozen=True)
class Disk(Generic[S]):
    """One game's screens, as the shell uses them. Each game has one as `DISK` in its `disk.py`."""

    controls: Callable[[Services, Match[S]], Controls[S]]
    help: Callable[[Services], Sequence[Block]]
    guide: Callable[[], Guide]
    outcome: Callable[[Services, Match[S], Standing], Outcome]
    progress: Callable[[GameView[S]], str]  # how an unfinished game stands: "round 3, 45 points"

    # Begin a new game: ask what must be asked, then call `services.start`. It gets the options that
    # a command or link gave, and they may include those named in `arguments`.
    setup: Callable[[Services, Json], object] = _start_at_once
    arguments: Sequence[str] = ()  # options for the screen alone, which the rules never see

    settings: Sequence[Setting] = ()
    first: Extra | None = None  # the best way to play, in the place of the menu's "New game"
    extras: Sequence[Extra] = ()
    show: Json = field(default_factory=dict)  # the options when the computer plays on show
    characters: Mapping[str, str] = field(default_factory=dict)  # a table's computers, by seat
    review: Reviewer | None = None
    variants: Setting | None = None  # an option of the rules that a lobby offers on its own page
    asks_to_leave: bool = False  # whether its manual has the player confirm before leaving
    lasting_tags: Sequence[str] = ()  # those that pass from a game to the next one like it

    # Kinds of file that it opens when one is dropped or picked: a lower-case suffix, and what to
    # do with the file's name and bytes.
    opens: Mapping[str, Callable[[Services, str, bytes], object]] = field(default_factory=dict)

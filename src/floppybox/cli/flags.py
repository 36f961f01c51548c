"""Declares the flags that commands share, and makes a flag for each of a game's options."""

import inspect
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any

import typer

from floppybox import games
from floppybox.engine.checks import Json
from floppybox.engine.errors import BadFile, FloppyboxError
from floppybox.engine.options import Option
from floppybox.kit.command_line import CommandLine
from floppybox.ui.theme import THEMES


class Ui(StrEnum):
    """The hosts that `--ui` can name."""

    window = "window"
    terminal = "terminal"
    lines = "lines"


UiFlag = Annotated[
    Ui | None,
    typer.Option("--ui", help="Where to play. Default: the best that this machine offers."),
]
Seed = Annotated[
    int | None, typer.Option("--seed", help="Fix the luck, to repeat or share a game.")
]
DataDir = Annotated[
    Path | None,
    typer.Option("--data-dir", help="The folder for saves and scores. Also FLOPPYBOX_DATA."),
]
Theme = Annotated[str | None, typer.Option("--theme", help=f"One of {', '.join(THEMES)}.")]
Mute = Annotated[bool, typer.Option("--mute", help="Play without sound.")]
OwnBotFlag = Annotated[
    str | None,
    typer.Option("--bot", metavar="FILE", help="Your own bot plays: file.py, or file.py:Class."),
]
MoveTime = Annotated[
    float | None,
    typer.Option("--move-time", metavar="SECONDS", help="The longest that a bot may take to move."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]


class BadUsage(FloppyboxError):
    """Bad arguments, which end the program with status 2."""


@contextmanager
def as_usage() -> Iterator[None]:
    """Blame the arguments for whatever is refused inside, unless a file is at fault."""
    try:
        yield
    except BadFile:
        raise
    except FloppyboxError as error:
        raise BadUsage(str(error)) from None


def command_of(name: str) -> CommandLine:
    """Return what a game adds to the command line, which may be nothing."""
    if find_spec(f"{games.part(name, '').__name__}.command") is None:
        return CommandLine()
    command: CommandLine = games.part(name, ".command").COMMAND
    return command


def _declared(name: str) -> list[Option]:
    return [option for option in games.rules_of(name).declared if not option.internal]


def _parameter(option: Option) -> inspect.Parameter:
    flag, words = option.name.replace("_", "-"), option.help
    if isinstance(option.choices, range):
        words += f" ({option.choices[0]}-{option.choices[-1]})"
    elif option.choices:
        words += f" ({', '.join(option.choices)})"
    annotation: Any
    if option.kind is bool:
        annotation = Annotated[bool | None, typer.Option(f"--{flag}/--no-{flag}", help=words)]
    else:
        metavar = {int: "N", list: "A,B"}.get(option.kind, "NAME")
        annotation = Annotated[str | None, typer.Option(f"--{flag}", help=words, metavar=metavar)]
    kind = inspect.Parameter.KEYWORD_ONLY
    return inspect.Parameter(option.name, kind, default=None, annotation=annotation)


def with_options(
    command: Callable[..., None], name: str | None, without: tuple[str, ...] = ()
) -> Callable[..., None]:
    """Wrap a command so that its `**flags` become one flag for each of a game's options."""

    def flagged(**values: Any) -> None:
        command(**values)

    own = inspect.signature(command).parameters.values()
    kept = [p for p in own if p.kind is not p.VAR_KEYWORD and p.name not in without]
    added = [_parameter(option) for option in _declared(name)] if name else []
    flagged.__signature__ = inspect.Signature([*kept, *added])  # type: ignore[attr-defined]
    flagged.__annotations__ = {p.name: p.annotation for p in (*kept, *added)}
    flagged.__doc__ = command.__doc__
    return flagged


def options_from(name: str, flags: Json) -> Json:
    """Check the flags that were given for a game's options, and return those options."""
    options = {}
    for option in _declared(name):
        value = flags.get(option.name)
        if isinstance(value, bool):
            options[option.name] = value
        elif value is not None:
            options[option.name] = option.parse(value)
    return options


def check_move_time(seconds: float | None) -> None:
    """Refuse a time limit that no bot could meet, or that is no number."""
    if seconds is not None and not 0 < seconds < math.inf:
        raise BadUsage(f"--move-time must be more than 0 seconds, not {seconds:g}")

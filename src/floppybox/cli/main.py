"""Gathers the commands, and turns every failure into one line and an exit status."""

import io
import os
import sys
import warnings
from collections.abc import Callable, Sequence
from typing import Annotated, NoReturn

import typer

from floppybox import __version__, games
from floppybox.cli import flags, listing, playing, web
from floppybox.cli.flags import BadUsage, DataDir, Mute, Seed, Theme, UiFlag
from floppybox.cli.serve import serve
from floppybox.cli.simulation.command import simulate
from floppybox.engine.errors import FloppyboxError
from floppybox.engine.files import reason
from floppybox.shell.state import label_of
from floppybox.ui.text import plain

_INTERRUPTED = 130


def _version(asked: bool) -> None:
    if asked:
        typer.echo(f"floppybox {__version__}")
        raise typer.Exit


def shelf(
    context: typer.Context,
    ui: UiFlag = None,
    seed: Seed = None,
    data_dir: DataDir = None,
    theme: Theme = None,
    mute: Mute = False,
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Games of the floppy-disk years. With no command, open the shelf."""
    screen = playing.Screen(ui, seed, data_dir, theme, mute)
    context.obj = screen
    if context.invoked_subcommand is None:
        screen.show(lambda app: None)


def _add_game(app: typer.Typer, name: str, *, load: bool) -> None:
    label = label_of(name)
    command = playing.game_command(name) if load else lambda: None
    app.command(name, help=f"{label.title}: {label.blurb}")(command)


def _commands(arguments: Sequence[str]) -> typer.Typer:
    """Build the commands. A game's rules give its flags, and load only if it is named."""
    app = typer.Typer(context_settings={"help_option_names": ["-h", "--help"]})
    app.callback(invoke_without_command=True)(shelf)
    completing = "_FLOPPYBOX_COMPLETE" in os.environ
    # Each command takes time to add, so the usual starts add only what they can mean.
    if not completing and list(arguments) in ([], ["--version"]):
        return app
    if arguments and arguments[0] in games.NAMES:
        _add_game(app, arguments[0], load=True)
        return app
    for name in games.NAMES:
        _add_game(app, name, load=completing or name in arguments)
    named = next((word for word in arguments if word in games.NAMES), None)
    app.command("join")(playing.join)
    app.command("replay")(playing.replay)
    app.command("simulate")(flags.with_options(simulate, named))
    app.command("scores")(listing.scores)
    for name in games.NAMES:
        for each in flags.command_of(name).listings:
            app.command(each.name, help=each.help)(listing.listing_command(each))
    app.command("serve")(serve)
    app.add_typer(web.app, name="web")
    return app


def _tell(message: object, *_: object) -> None:
    print(f"floppybox: {plain(str(message))}", file=sys.stderr)


def _fail(message: object, status: int) -> NoReturn:
    _tell(message)
    sys.exit(status)


def set_encodings() -> None:
    """Make the standard streams replace a letter that they cannot carry, and never raise."""
    encoding = "utf-8" if sys.platform == "win32" else None  # a pipe there has the ANSI code page
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Run the `floppybox` command, and exit with its status."""
    arguments = sys.argv[1:] if arguments is None else list(arguments)
    if "--version" in arguments:  # also after a game's name
        arguments = ["--version"]
    set_encodings()
    try:
        with warnings.catch_warnings():
            warnings.showwarning = _tell  # type: ignore[assignment]
            status = _commands(arguments)(arguments, "floppybox", standalone_mode=False)
    except FloppyboxError as error:
        _fail(error, 2 if isinstance(error, BadUsage) else 1)
    except (KeyboardInterrupt, typer.Abort):
        sys.exit(_INTERRUPTED)
    except OSError as error:
        _fail(reason(error), 1)
    except Exception as error:
        # Typer has no public name for the base of its usage errors.
        if not hasattr(error, "format_message"):
            raise
        _fail(f"{error.format_message()} See --help.", getattr(error, "exit_code", 2))
    sys.exit(status or 0)


def __getattr__(name: str) -> Callable[[], NoReturn]:
    """Return the entry point for the installed script that has a game's name."""
    if name not in games.NAMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return lambda: main([name, *sys.argv[1:]])

"""The commands that open a screen: the shelf, each game, and a replay."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import typer

from floppybox import games
from floppybox.cli import flags, hosting
from floppybox.cli.flags import AsJson, DataDir, Mute, Seed, Theme, Ui, UiFlag
from floppybox.engine.chance import settle_seed
from floppybox.engine.checks import Json, one_of
from floppybox.engine.errors import FloppyboxError, quote
from floppybox.shell.app import App
from floppybox.shell.host import Host
from floppybox.store.folder import FolderStorage, data_folder
from floppybox.ui.text import columns, plain
from floppybox.ui.theme import THEMES

_USAGE = "//"  # how CP/M programs were asked for help


class Screen(NamedTuple):
    """The flags that every screen takes. They may come before a game's name as well as after."""

    ui: Ui | None
    seed: int | None
    data_dir: Path | None
    theme: str | None
    mute: bool

    def over(self, outer: "Screen") -> "Screen":
        given = {k: v for k, v in self._asdict().items() if v is not None and v is not False}
        return outer._replace(**given)

    def check(self) -> None:
        with flags.as_usage():
            settle_seed(self.seed)
            one_of(self.theme or "default", "the theme", THEMES)

    def show(
        self, begin: Callable[[App], object], game: str | None = None, trm: Path | None = None
    ) -> None:
        def open_app(host: Host) -> App:
            storage = FolderStorage(data_folder(self.data_dir))
            app = App(storage, host, seed=self.seed, theme=self.theme, mute=self.mute)
            opened.append(app)
            begin(app)
            return app

        self.check()
        opened: list[App] = []
        hosting.run(self.ui and self.ui.value, open_app, trm=trm, game=game)
        for warning in (line for app in opened for line in app.last_words()):
            typer.echo(f"floppybox: {plain(warning)}", err=True)


def _bombs(text: str) -> Json:
    return flags.options_from("chase", {"bombs": text})


def _wake(text: str) -> Json:
    wake = text.removeprefix("/")
    if len(wake) > 1 or not wake.isprintable() or columns(wake) != len(wake):
        raise FloppyboxError(f"the wake is one character, as in o or /o, not {quote(text)}")
    return {"wake": wake.strip()}


def _check_nearby_maze() -> None:
    """A bad maze in the current folder ends the command, as a bad `--maze` does."""
    if path := FolderStorage(Path()).nearby("CMAZE.DTA"):
        games.new("cmaze", seed=0, maze=path)


# The originals' own command tails: how each is shown, what it means, and the options it gives.
_TAILS = {
    "chase": ("[1-5]", "Bombs at the start, and added after each round.", _bombs),
    "cmaze": ("[/][o]", "The character left in the ball's wake. / alone leaves none.", _wake),
}


def game_command(name: str) -> Callable[..., None]:
    metavar, meaning, read_tail = _TAILS.get(name, ("", "", None))

    def command(
        context: typer.Context,
        tail: Annotated[str | None, typer.Argument(metavar=metavar, help=meaning)] = None,
        ui: UiFlag = None,
        seed: Seed = None,
        data_dir: DataDir = None,
        theme: Theme = None,
        mute: Mute = False,
        trm: Annotated[
            Path | None, typer.Option(help="A CMAZE.TRM file that describes the terminal.")
        ] = None,
        **given: Any,
    ) -> None:
        if tail == _USAGE:
            typer.echo(context.get_help())
            return
        with flags.as_usage():
            options = flags.options_from(name, given)
            for key, value in (read_tail(tail) if read_tail and tail is not None else {}).items():
                if options.setdefault(key, value) != value:
                    raise FloppyboxError(f"{key} is given as both {value} and {options[key]}")
            games.new(name, seed=0, **{k: v for k, v in options.items() if k in given})
        if name == "cmaze" and "maze" not in options:
            _check_nearby_maze()
        screen = Screen(ui, seed, data_dir, theme, mute).over(context.obj)
        screen.show(lambda app: app.launch(name, options), name, trm)

    return flags.with_options(
        command, name, ("tail",) * (not read_tail) + ("trm",) * (name != "cmaze")
    )


def replay(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="A saved game or a replay.")],
    as_json: AsJson = False,
    ui: UiFlag = None,
    data_dir: DataDir = None,
    theme: Theme = None,
    mute: Mute = False,
) -> None:
    """Watch a record; with --json, check it and print its last position."""
    game = games.load(file)
    if as_json:
        typer.echo(json.dumps(game.position()))
    else:
        Screen(ui, None, data_dir, theme, mute).over(context.obj).show(lambda app: app.watch(game))

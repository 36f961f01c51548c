"""Runs the commands that open a screen: the shelf, each game, a table and a replay."""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

import typer

from floppybox import games
from floppybox.cli import flags, hosting
from floppybox.cli.flags import AsJson, DataDir, MoveTime, Mute, OwnBotFlag, Seed, Theme, Ui, UiFlag
from floppybox.engine.bots import OwnBot
from floppybox.engine.chance import settle_seed
from floppybox.engine.checks import Json, one_of
from floppybox.engine.errors import FloppyboxError
from floppybox.engine.thought import drain
from floppybox.kit.command_line import Tail
from floppybox.shell.app import App
from floppybox.shell.host import Host
from floppybox.shell.opening import review_of
from floppybox.store.folder import FolderStorage, data_folder
from floppybox.ui.text import plain
from floppybox.ui.theme import THEMES

if TYPE_CHECKING:
    from floppybox.cli.home_server import HomeServer

_USAGE = "//"  # how CP/M programs were asked for help


@cache
def _home_server(folder: Path) -> "HomeServer":
    """Start the server for the home network. It runs until the program ends."""
    from floppybox.cli.home_server import HomeServer
    from floppybox.cli.network import EVERYWHERE

    return HomeServer(folder, EVERYWHERE)


class Screen(NamedTuple):
    """The flags that every screen takes. They may come before a game's name as well as after."""

    ui: Ui | None
    seed: int | None
    data_dir: Path | None
    theme: str | None
    mute: bool
    bot: str | None = None
    move_time: float | None = None

    def over(self, outer: "Screen") -> "Screen":
        """Return the flags from before the command's name, with any that these override."""
        given = {k: v for k, v in self._asdict().items() if v is not None and v is not False}
        return outer._replace(**given)

    def check(self) -> None:
        with flags.as_usage():
            settle_seed(self.seed)
            one_of(self.theme or "default", "the theme", THEMES)
            flags.check_move_time(self.move_time)
            if self.bot:
                from floppybox.cli import own_bots

                own_bots.check_name(self.bot)

    def _own_bot(self, host: Host) -> OwnBot | None:
        if not self.bot:
            return None
        from floppybox.cli.bot_process import MOVE_SECONDS, BotProcess

        return BotProcess(self.bot, self.move_time or MOVE_SECONDS, quiet=host.draws_cells)

    def show(
        self, begin: Callable[[App], object], trm: Path | None = None, nearby_trm: str = ""
    ) -> None:
        """Run the program until the player quits. `begin` opens its first screen."""

        def open_app(host: Host) -> App:
            host = host._replace(own_bot=self._own_bot(host))
            storage = FolderStorage(data_folder(self.data_dir))
            host = host._replace(serve=lambda: _home_server(data_folder(self.data_dir)).serving)
            app = App(storage, host, seed=self.seed, theme=self.theme, mute=self.mute)
            opened.append(app)
            begin(app)
            return app

        self.check()
        opened: list[App] = []
        hosting.run(self.ui and self.ui.value, open_app, trm=trm, nearby_trm=nearby_trm)
        for warning in (line for app in opened for line in app.last_words()):
            typer.echo(f"floppybox: {plain(warning)}", err=True)


def _add_tail(name: str, tail: Tail, text: str, options: Json) -> None:
    key = tail.option
    value = tail.read(text) if tail.read else flags.options_from(name, {key: text})[key]
    if options.setdefault(key, value) != value:
        raise FloppyboxError(f"{key} is given as both {value} and {options[key]}")


def game_command(name: str) -> Callable[..., None]:
    """Make the command that starts one game."""
    own = flags.command_of(name)
    metavar, meaning = (own.tail.shape, own.tail.help) if own.tail else ("", "")

    def command(
        context: typer.Context,
        tail: Annotated[str | None, typer.Argument(metavar=metavar, help=meaning)] = None,
        ui: UiFlag = None,
        seed: Seed = None,
        data_dir: DataDir = None,
        theme: Theme = None,
        mute: Mute = False,
        bot: OwnBotFlag = None,
        move_time: MoveTime = None,
        trm: Annotated[
            Path | None, typer.Option(help=f"A {own.trm_file} file that describes the terminal.")
        ] = None,
        **given: Any,
    ) -> None:
        if tail == _USAGE:
            typer.echo(context.get_help())
            return
        with flags.as_usage():
            options = flags.options_from(name, given)
            if own.tail and tail is not None:
                _add_tail(name, own.tail, tail, options)
            games.new(name, seed=0, **{k: v for k, v in options.items() if k in given})
        for file, option, unless in own.nearby:
            path = FolderStorage(Path()).nearby(file)
            if path and not options.keys() & {option, *unless}:
                found: Json = {option: path}
                games.new(name, seed=0, **found)
        screen = Screen(ui, seed, data_dir, theme, mute, bot, move_time).over(context.obj)
        without_seed = screen._replace(seed=None)  # it is this game's, and not the shelf's
        screen.check()
        without_seed.show(lambda app: app.launch(name, options, screen.seed), trm, own.trm_file)

    unused = []
    if not own.tail:
        unused.append("tail")
    if not own.trm_file:
        unused.append("trm")
    return flags.with_options(command, name, tuple(unused))


def join(
    context: typer.Context,
    invitation: Annotated[
        list[str] | None,
        typer.Argument(metavar="LINK", help="A challenge, a table's link or code, or a server."),
    ] = None,
    ui: UiFlag = None,
    data_dir: DataDir = None,
    theme: Theme = None,
    mute: Mute = False,
    bot: OwnBotFlag = None,
    move_time: MoveTime = None,
) -> None:
    """Sit down at a friend's table, or take up their challenge."""
    screen = Screen(ui, None, data_dir, theme, mute, bot, move_time).over(context.obj)
    screen.show(lambda app: app.join(" ".join(invitation or ())))


def replay(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="A saved game or a replay.")],
    as_json: AsJson = False,
    review: Annotated[
        bool, typer.Option("--review", help="Open a finished game's review, or print it.")
    ] = False,
    ui: UiFlag = None,
    data_dir: DataDir = None,
    theme: Theme = None,
    mute: Mute = False,
) -> None:
    """Watch a record; with --json, check it and print its last position."""
    game = games.load(file)
    screen = Screen(ui, None, data_dir, theme, mute).over(context.obj)
    if review and as_json:
        typer.echo(json.dumps(drain(review_of(game).data(game))))
    elif review:
        review_of(game)  # it raises if there is none, before any screen opens
        screen.show(lambda app: app.review(game))
    elif as_json:
        typer.echo(json.dumps(game.position()))
    else:
        screen.show(lambda app: app.watch(game))

"""The menu over a game being played."""

from functools import partial
from typing import Any

from floppybox.engine.game import Game
from floppybox.shell import menus
from floppybox.shell.pages import saving, settings
from floppybox.shell.pages.dialogs import closing
from floppybox.shell.pages.help import help_page
from floppybox.shell.scenes.play import Play
from floppybox.shell.scenes.replay import Viewer
from floppybox.ui.blocks import Block, Button, Row
from floppybox.ui.page import Page


def page(play: Play) -> Page:
    return Page("Game over" if play.results else "Paused", partial(_blocks, play))


def _blocks(play: Play) -> list[Block]:
    desk, game = play.desk, play.game
    blocks: list[Block] = [Button("Back to the game", desk.close, primary=True)]
    if play.results:
        blocks = [Button("See the result", closing(play.shell, play.results.open), primary=True)]
    if not play.trial:
        blocks.append(Button("New game", partial(menus.new_game, desk, {}), "n"))
    blocks += play.controls.menu()
    if not play.trial:
        save = Button("Save as", partial(saving.ask_name, desk, game), "s")
        write = partial(saving.export, desk, game, desk.shell.today().isoformat())
        blocks.append(Row(save, Button(saving.export_label(desk), write, "f")))
        if play.shell.host.link and game.start is None:
            blocks.append(Button("Copy a link to this deal", partial(_copy_link, play), "l"))
    if not game.over:
        cost = "" if game.assisted or play.trial else "counts as help"
        blocks.append(Button("Watch the computer play on", partial(_watch, play), "w", detail=cost))
    return [
        *blocks,
        Row(
            Button("Help", lambda: desk.open(help_page(desk)), "h"),
            Button("Settings", lambda: desk.open(settings.page(play.shell, desk)), "o"),
            Button("Leave", partial(leave, play), "q"),
        ),
    ]


def leave(play: Play) -> None:
    """By way of the game's exit screen, if it has one."""
    if not (farewell := play.controls.farewell()):
        play.leave()
        return
    play.shell.close_above(play)
    buttons = Row(Button("To the shelf", play.leave, primary=True))
    play.desk.open(Page(play.title, [*farewell, buttons], on_back=play.leave))


def _copy_link(play: Play) -> None:
    game, host = play.game, play.shell.host
    if host.link and host.copy:
        host.copy(host.link(game.name, game.seed, game.options))
        play.desk.notify("Copied. Whoever opens the link gets the same deal.")


def _watch(play: Play) -> None:
    """The computer plays on in a copy. Taking over brings its moves into the real game."""
    first = len(play.game.history)

    def take_over(game: Game[Any]) -> None:
        play.shell.close_above(play)
        play.adopt(game.history[first:])

    play.shell.close_above(play)
    play.mark_assisted()
    play.desk.open(Viewer(play.desk, play.game, computer=True, first=first, take_over=take_over))

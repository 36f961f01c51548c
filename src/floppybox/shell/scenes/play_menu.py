"""The menu over a game being played."""

from functools import partial
from typing import Any

from floppybox.engine.game import Game
from floppybox.shell import menus
from floppybox.shell.pages import saving, settings
from floppybox.shell.pages.dialogs import closing
from floppybox.shell.pages.help import help_page
from floppybox.shell.scenes.play import PlayScene
from floppybox.shell.scenes.replay import ReplayScene
from floppybox.ui.blocks import Block, Button, Row
from floppybox.ui.page import Page


def page(play: PlayScene) -> Page:
    return Page("Game over" if play.results else "Paused", partial(_blocks, play))


def _blocks(play: PlayScene) -> list[Block]:
    services, game = play.services, play.game
    blocks: list[Block] = [Button("Back to the game", services.close, primary=True)]
    if play.results:
        blocks = [Button("See the result", closing(play.shell, play.results.open), primary=True)]
    if not play.trial:
        blocks.append(Button("New game", partial(menus.new_game, services, {}), "n"))
    blocks += play.controls.menu()
    if not play.trial:
        save = Button("Save as", partial(saving.ask_name, services, game), "s")
        write = partial(saving.export, services, game, services.shell.today().isoformat())
        blocks.append(Row(save, Button(saving.export_label(services), write, "f")))
        if play.shell.host.link and game.start is None:
            blocks.append(Button("Copy a link to this deal", partial(_copy_link, play), "l"))
    if not game.over:
        cost = "" if game.assisted or play.trial else "counts as help"
        blocks.append(Button("Watch the computer play on", partial(_watch, play), "w", detail=cost))
    return [
        *blocks,
        Row(
            Button("Help", lambda: services.open(help_page(services)), "h"),
            Button("Settings", lambda: services.open(settings.page(play.shell, services)), "o"),
            Button("Leave", partial(leave, play), "q"),
        ),
    ]


def leave(play: PlayScene) -> None:
    """By way of the game's exit screen, if it has one."""
    if not (farewell := play.controls.farewell()):
        play.leave()
        return
    play.shell.close_above(play)
    buttons = Row(Button("To the shelf", play.leave, primary=True))
    play.services.open(Page(play.title, [*farewell, buttons], on_back=play.leave))


def _copy_link(play: PlayScene) -> None:
    game, host = play.game, play.shell.host
    if host.link and host.copy:
        host.copy(host.link(game.name, game.seed, game.options))
        play.services.notify("Copied. Whoever opens the link gets the same deal.")


def _watch(play: PlayScene) -> None:
    """The computer plays on in a copy. Taking over brings its moves into the real game."""
    first = len(play.game.history)

    def take_over(game: Game[Any]) -> None:
        play.shell.close_above(play)
        play.adopt(game.history[first:])

    play.shell.close_above(play)
    play.mark_assisted()
    play.services.open(
        ReplayScene(play.services, play.game, computer=True, first=first, take_over=take_over)
    )

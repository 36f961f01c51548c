"""Shows the menu over a game that is being played."""

from functools import partial
from typing import Any

from floppybox.shell import links
from floppybox.shell.dialogs import closing
from floppybox.shell.pages import saving, settings, starting
from floppybox.shell.scenes.play import PlayScene
from floppybox.shell.scenes.replay import ReplayScene
from floppybox.shell.scenes.seat import SeatScene
from floppybox.ui.blocks import Block, Button, Row
from floppybox.ui.page import Page


def page(play: SeatScene[Any]) -> Page:
    """Return the menu that Esc opens."""
    return Page("Game over" if play.ended else play.pause_title, partial(_blocks, play))


def _blocks(play: SeatScene[Any]) -> list[Block]:
    context = play.context
    blocks: list[Block] = [Button("Back to the game", context.close, primary=True)]
    if play.ended:
        blocks = [Button("See the result", closing(play.shell, play.show_result), primary=True)]
    return [
        *blocks,
        *(_local_blocks(play) if isinstance(play, PlayScene) else play.menu()),
        Row(
            Button("Help", context.help, "h"),
            Button("Settings", lambda: context.open(settings.page(play.shell, context)), "o"),
            Button("Leave", partial(leave, play), "q"),
        ),
    ]


def _local_blocks(play: PlayScene) -> list[Block]:
    context = play.context
    game = play.match.whole
    blocks = list(play.menu())
    if not play.match.trial:
        blocks.insert(0, Button("New game", partial(_new_game, play), "n"))
        blocks.append(Button("Save", partial(saving.ask_name, context, game), "s"))
        if play.shell.host.address and game.start is None:
            blocks.append(Button("Copy a link to this deal", partial(_copy_link, play), "l"))
    if not game.over:
        watch = partial(play.with_help, "Let the computer play?", "Watch", partial(_watch, play))
        blocks.append(Button("Watch the computer play on", watch, "w"))
    return blocks


def _new_game(play: PlayScene) -> None:
    """Begin a game with the same options. Several players sign in anew; a puzzle is left."""
    game = play.game
    if game.rules.slot:
        starting.new_game(play.context, {})
    elif len(game.players) > 1:
        starting.new_game(play.context, dict(game.options))
    else:
        starting.again(play.context, game)


def leave(play: SeatScene[Any]) -> None:
    """Leave a game, by way of its exit screen if it has one."""
    farewell = play.controls.farewell()
    if not farewell:
        play.leave()
        return
    play.shell.close_above(play)
    buttons = Row(Button("To the shelf", play.leave, primary=True))
    play.context.open(Page(play.title, [*farewell, buttons], on_back=play.leave))


def _copy_link(play: PlayScene) -> None:
    game, host = play.match.whole, play.shell.host
    if host.copy:
        host.copy(f"{host.address}#{links.write(game.name, game.seed, game.options)}")
        play.context.notify("Copied. Whoever opens the link gets the same deal.")


def _watch(play: PlayScene) -> None:
    playback = play.match.hand_over()

    def take_over() -> None:
        play.shell.close_above(play)
        play.match.take_over(playback)

    play.controls.reset()  # a hand that was on show has been put down
    play.context.open(ReplayScene(play.context, playback, take_over))

"""The menu over a game being played."""

from functools import partial
from typing import Any

from floppybox.shell import links
from floppybox.shell.pages import saving, settings, starting
from floppybox.shell.pages.dialogs import closing
from floppybox.shell.scenes.play import PlayScene
from floppybox.shell.scenes.replay import ReplayScene
from floppybox.shell.scenes.seat import SeatScene
from floppybox.ui.blocks import Block, Button, Row
from floppybox.ui.page import Page


def page(play: SeatScene[Any]) -> Page:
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
    context, game = play.context, play.match.game
    blocks: list[Block] = [] if play.trial else [Button("New game", partial(_new_game, play), "n")]
    blocks += play.menu()
    if not play.trial:
        save = Button("Save as", partial(saving.ask_name, context, game), "s")
        blocks.append(Row(save, Button(saving.export_label(context), partial(_export, play), "f")))
        if play.shell.host.address and game.start is None:
            blocks.append(Button("Copy a link to this deal", partial(_copy_link, play), "l"))
    if not game.over:
        cost = "counts as help" if play.match.counts else ""
        blocks.append(Button("Watch the computer play on", partial(_watch, play), "w", detail=cost))
    return blocks


def _new_game(play: PlayScene) -> None:
    """With the same options. Several players are seated anew, and a puzzle is left behind."""
    game = play.game
    if game.rules.slot or len(game.players) > 1:
        starting.new_game(play.context, {} if game.rules.slot else dict(game.options))
    else:
        starting.again(play.context, game)


def leave(play: SeatScene[Any]) -> None:
    """By way of the game's exit screen, if it has one."""
    if not (farewell := play.controls.farewell()):
        play.leave()
        return
    play.shell.close_above(play)
    buttons = Row(Button("To the shelf", play.leave, primary=True))
    play.context.open(Page(play.title, [*farewell, buttons], on_back=play.leave))


def _export(play: PlayScene) -> None:
    play.context.library.note_copy(play.match.game)
    saving.export(play.context, play.match.game, play.shell.today().isoformat())


def _copy_link(play: PlayScene) -> None:
    game, host = play.match.game, play.shell.host
    if host.copy:
        host.copy(f"{host.address}#{links.write(game.name, game.seed, game.options)}")
        play.context.notify("Copied. Whoever opens the link gets the same deal.")


def _watch(play: PlayScene) -> None:
    """The menu has said that this counts as help."""
    playback = play.match.hand_over()

    def take_over() -> None:
        play.shell.close_above(play)
        play.match.take_over(playback)

    play.shell.close_above(play)
    play.controls.reset()  # a hand that was on show has been put down
    play.context.open(ReplayScene(play.context, playback, take_over))

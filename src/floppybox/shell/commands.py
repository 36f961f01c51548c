"""The shell's own actions, whatever scene is on top: menu, help, undo, leaving and the rest."""

from functools import partial
from typing import Any

from floppybox.engine.errors import FloppyboxError
from floppybox.engine.game import Game
from floppybox.shell import dialogs, menus, saving, settings_page
from floppybox.shell.desk import GameDesk
from floppybox.shell.help_pages import HelpPage, about_page, help_page
from floppybox.shell.play import Play
from floppybox.shell.preferences import MUTE, THEME
from floppybox.shell.state import Shell
from floppybox.shell.viewer import Viewer
from floppybox.ui.blocks import Block, Button, Choice, Row
from floppybox.ui.page import Page

_SAVED = "Your game is saved, and the shelf will offer to continue it."
_QUIT = "Quit Floppybox?"


def obey(shell: Shell, command: str) -> None:
    top = shell.stack[-1]
    play = next((scene for scene in reversed(shell.stack) if not isinstance(scene, Page)), None)
    play = play if isinstance(play, Play) else None
    match command:
        case "back" if top.back():
            pass
        case "back" | "menu" if play and top is play:
            play.desk.open(Page("Paused", partial(_game_menu, play)))
        case "back" | "menu" | "leave" if len(shell.stack) == 1:
            _ask_to_quit(shell)
        case "back" | "menu":
            shell.close()
        case "help" if isinstance(top, HelpPage):
            shell.close()
        case "help" if shell.game_name:
            shell.open(help_page(GameDesk(shell, shell.game_name)))
        case "help":
            shell.open(about_page(shell))
        case "theme" | "mute":
            _switch(shell, command)
        case "quit":
            _ask_to_quit(shell)
        case "leave" if play and shell.host.name != "lines" and not play.game.over:
            text = _SAVED if play.journal else "This trial is not saved."
            dialogs.confirm(shell, "Leave this game?", text, "Leave", partial(_leave, play))
        case "leave" | "exit" if play:
            _leave(play)
        case "leave" | "exit" if not top.back():
            shell.close()
        case "undo" if play and (top is play or play.results):
            play.undo()
        case "redo" | "hint" if play and top is play:
            (play.redo if command == "redo" else play.hint)()
        case "undo" | "redo" if keyed := top.keys().get(f"ctrl+{command[0]}"):
            top.act(keyed)
        case "undo" | "redo" | "hint" if shell.host.name == "lines":
            raise FloppyboxError(f"there is no {command} here")


def _switch(shell: Shell, name: str) -> None:
    setting, preferences = THEME if name == "theme" else MUTE, shell.preferences
    Choice("", setting.options, preferences.get(setting), partial(preferences.set, setting)).step(1)
    shell.notify(f"{setting.label}: {setting.options[preferences.get(setting)]}")
    if isinstance(shell.stack[-1], Page):
        shell.stack[-1].refresh()


def _ask_to_quit(shell: Shell) -> None:
    """A second Ctrl-C is a yes. Where no question could be shown or is wanted, none is asked."""
    if not shell.host.can_quit:
        return
    if shell.cramped or shell.host.name == "lines" or shell.stack[-1].title == _QUIT:
        shell.done = True
        return
    playing = any(isinstance(scene, Play) and scene.journal for scene in shell.stack)
    text = _SAVED if playing else "Your games and scores are saved."
    dialogs.confirm(shell, _QUIT, text, "Quit", partial(setattr, shell, "done", True))


def _leave(play: Play) -> None:
    if not (farewell := play.controls.farewell()):
        play.leave()
        return
    play.shell.close_above(play)
    buttons = Row(Button("To the shelf", play.leave, primary=True))
    play.desk.open(Page(play.title, [*farewell, buttons], on_back=play.leave))


def _game_menu(play: Play) -> list[Block]:
    desk, game = play.desk, play.game
    blocks: list[Block] = [Button("Back to the game", desk.close, primary=True)]
    if play.journal:
        blocks.append(Button("New game", partial(menus.new_game, desk, {}), "n"))
    blocks += play.controls.menu()
    if play.journal:
        save = Button("Save as", partial(saving.ask_name, desk, game), "s")
        write = partial(saving.export, desk, game, desk.shell.today().isoformat())
        blocks.append(Row(save, Button(saving.export_label(desk), write, "f")))
        if play.shell.host.link and game.start is None:
            blocks.append(Button("Copy a link to this deal", partial(_copy_link, play), "l"))
    if not game.over:
        blocks.append(Button("Watch the computer play on", partial(_watch, play), "w"))
    return [
        *blocks,
        Row(
            Button("Help", lambda: desk.open(help_page(desk)), "h"),
            Button("Settings", lambda: desk.open(settings_page.page(play.shell, desk)), "o"),
            Button("Leave", partial(_leave, play), "q"),
        ),
    ]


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
        play.play_on(game.history[first:])

    play.shell.close_above(play)
    play.mark_assisted()
    play.desk.open(Viewer(play.desk, play.game, computer=True, first=first, take_over=take_over))

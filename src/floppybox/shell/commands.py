"""The shell's own actions, whatever scene is on top: menu, help, undo, leaving and the rest."""

from collections.abc import Callable
from functools import partial
from typing import Any

from floppybox.engine.errors import FloppyboxError
from floppybox.shell.pages import dialogs
from floppybox.shell.pages.help import HelpPage, show_help
from floppybox.shell.preferences import MUTE, THEME
from floppybox.shell.scenes import play_menu
from floppybox.shell.scenes.guide import GuideScene
from floppybox.shell.scenes.seat import SeatScene
from floppybox.shell.services import GameServices
from floppybox.shell.state import Shell
from floppybox.ui.blocks import Choice
from floppybox.ui.page import Page


class _QuitQuestion(Page):
    """Asking to quit again, with this on top, is a yes."""


class _LeaveQuestion(Page):
    """It is not asked again while it is on top."""


def obey(shell: Shell, command: str) -> None:
    _COMMANDS[command](shell)


def _play(shell: Shell) -> SeatScene[Any] | None:
    """The game being played, if nothing but pages lies over it."""
    return shell.backdrop if isinstance(shell.backdrop, SeatScene) else None


def _back(shell: Shell) -> None:
    if not shell.top.back():
        _menu(shell)


def _menu(shell: Shell) -> None:
    if isinstance(shell.top, SeatScene):
        shell.open(play_menu.page(shell.top))
    elif len(shell.stack) == 1:
        _quit(shell)
    else:
        shell.close()


def _help(shell: Shell) -> None:
    if isinstance(shell.top, HelpPage):
        shell.close()
        return
    show_help(shell, GameServices(shell, shell.game_name) if shell.game_name else None)


def _guide(shell: Shell) -> None:
    if not shell.game_name:
        raise FloppyboxError("open a game first")
    if not isinstance(shell.top, GuideScene):
        GameServices(shell, shell.game_name).guide()


def _what_is_kept(shell: Shell) -> str:
    play = next((s for s in reversed(shell.stack) if isinstance(s, SeatScene)), None)
    return (play and play.what_is_kept()) or "You can come back at any time."


def _leave(shell: Shell) -> None:
    play = _play(shell)
    if not play or play.game.over or shell.host.words_only:
        _exit(shell)
    elif not isinstance(shell.top, _LeaveQuestion):
        blocks = dialogs.yes_or_no(shell, _what_is_kept(shell), "Leave", partial(_exit, shell))
        shell.open(_LeaveQuestion("Leave this game?", blocks))


def _exit(shell: Shell) -> None:
    if play := _play(shell):
        play_menu.leave(play)
    else:
        _back(shell)


def _quit(shell: Shell) -> None:
    """Where no question could be shown or is wanted, none is asked."""
    if not shell.host.can_quit:
        return
    if shell.cramped or shell.host.words_only or isinstance(shell.top, _QuitQuestion):
        shell.done = True
    else:
        end = partial(setattr, shell, "done", True)
        blocks = dialogs.yes_or_no(shell, _what_is_kept(shell), "Quit", end)
        shell.open(_QuitQuestion("Quit Floppybox?", blocks))


def _help_with_move(name: str, key: str, shell: Shell) -> None:
    """Undo, redo or hint. Outside a game, a scene such as an editor may have the key."""
    top, play = shell.top, _play(shell)
    if name == "undo" and isinstance(top, Page) and top.editing:
        top.editing.set("")  # Ctrl-U clears a line in most programs
    elif play and (top is play or (name == "undo" and play.ended)):
        {"undo": play.undo, "redo": play.redo, "hint": play.hint}[name]()
    elif action := top.keys().get(key):
        top.act(action)
    elif shell.host.words_only:
        raise FloppyboxError(f"there is no {name} here")


def _switch(name: str, shell: Shell) -> None:
    setting, preferences = THEME if name == "theme" else MUTE, shell.preferences
    Choice("", setting.options, preferences.get(setting), partial(preferences.set, setting)).step(1)
    shell.notify(f"{setting.label}: {setting.options[preferences.get(setting)]}")
    if isinstance(shell.top, Page):
        shell.top.refresh()


_COMMANDS: dict[str, Callable[[Shell], None]] = {
    "back": _back,
    "dismiss": lambda shell: shell.notices.clear(),
    "menu": _menu,
    "help": _help,
    "guide": _guide,
    "leave": _leave,
    "exit": _exit,
    "quit": _quit,
    "undo": partial(_help_with_move, "undo", "ctrl+u"),
    "redo": partial(_help_with_move, "redo", "ctrl+r"),
    "hint": partial(_help_with_move, "hint", ""),
    "theme": partial(_switch, "theme"),
    "mute": partial(_switch, "mute"),
}

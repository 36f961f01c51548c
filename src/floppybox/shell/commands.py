"""Carries out the shell's own commands, such as menu, help, undo and quit, on any screen."""

from collections.abc import Callable
from functools import partial
from typing import Any

from floppybox.engine.errors import FloppyboxError
from floppybox.kit.commands import REDO, UNDO
from floppybox.kit.disk import Setting
from floppybox.shell import dialogs
from floppybox.shell.context import Context
from floppybox.shell.pages.help import HelpPage, show_help
from floppybox.shell.preferences import LISTENING, MUTE, THEME
from floppybox.shell.scenes import play_menu
from floppybox.shell.scenes.guide import GuideScene
from floppybox.shell.scenes.seat import SeatScene
from floppybox.shell.state import Shell
from floppybox.ui.blocks import Choice
from floppybox.ui.commands import Command
from floppybox.ui.page import Page


class _QuitQuestion(Page):
    """Asks whether to quit. Asking to quit again, with this on top, is a yes."""


class _LeaveQuestion(Page):
    """Asks whether to leave a game. It is not asked again while it is on top."""


def obey(shell: Shell, command: str) -> None:
    """Carry out the command that `ui.input.shell(command)` stands for."""
    _COMMANDS[command](shell)


def _play(shell: Shell) -> SeatScene[Any] | None:
    """Return the game that is being played, if nothing but pages lies over it."""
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
    show_help(shell, Context(shell, shell.game_name) if shell.game_name else None)


def _guide(shell: Shell) -> None:
    if not shell.game_name:
        raise FloppyboxError("open a game first")
    if not isinstance(shell.top, GuideScene):
        Context(shell, shell.game_name).guide()


def _what_is_kept(shell: Shell) -> str:
    for scene in reversed(shell.stack):
        if isinstance(scene, SeatScene) and scene.what_is_kept():
            return scene.what_is_kept()
    return "You can come back at any time."


def _leave(shell: Shell) -> None:
    """Leave a game. The player is asked only if its manual says so, or if it is not saved."""
    play = _play(shell)
    if not play or not play.asks_to_leave or shell.host.words_only:
        _exit(shell)
    elif not isinstance(shell.top, _LeaveQuestion):
        blocks = dialogs.yes_or_no(shell, _what_is_kept(shell), "Leave", partial(_exit, shell))
        shell.open(_LeaveQuestion("Leave this game?", blocks))


def _exit(shell: Shell) -> None:
    play = _play(shell)
    if play:
        play_menu.leave(play)
    else:
        _back(shell)


def _quit(shell: Shell) -> None:
    """End the program, after a question wherever one can be shown."""
    if not shell.host.can_quit:
        return
    if shell.cramped or shell.host.words_only or isinstance(shell.top, _QuitQuestion):
        shell.done = True
    else:
        end = partial(setattr, shell, "done", True)
        blocks = dialogs.yes_or_no(shell, _what_is_kept(shell), "Quit", end)
        shell.open(_QuitQuestion("Quit Floppybox?", blocks))


def _undo(shell: Shell) -> None:
    top = shell.top
    play = _play(shell)
    if isinstance(top, Page) and top.editing:
        top.editing.set("")  # Ctrl-U clears a line in most programs
    elif play and (top is play or play.ended):
        play.undo()
    else:
        _pass_on(shell, UNDO)


def _redo(shell: Shell) -> None:
    if isinstance(shell.top, SeatScene):
        shell.top.redo()
    else:
        _pass_on(shell, REDO)


def _hint(shell: Shell) -> None:
    if isinstance(shell.top, SeatScene):
        shell.top.hint()
    elif shell.host.words_only:
        raise FloppyboxError("there is no hint here")


def _say(shell: Shell) -> None:
    if isinstance(shell.top, SeatScene):
        shell.top.say_something()


def _listen(shell: Shell) -> None:
    if shell.host.speaks:
        shell.cover()
        _switch(LISTENING, shell)


def _pass_on(shell: Shell, command: Command) -> None:
    """Give a command's key to a scene that is not a game, such as an editor."""
    action = shell.top.keys().get(command.key)
    if action:
        shell.top.act(action)
    elif shell.host.words_only:
        raise FloppyboxError(f"there is no {command.label.lower()} here")


def _switch(setting: Setting, shell: Shell) -> None:
    """Change a setting to its next value, and say so."""
    preferences = shell.preferences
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
    "undo": _undo,
    "redo": _redo,
    "hint": _hint,
    "say": _say,
    "listen": _listen,
    "theme": partial(_switch, THEME),
    "mute": partial(_switch, MUTE),
}

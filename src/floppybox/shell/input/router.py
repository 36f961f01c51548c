"""Turns a host's keys, clicks and typed lines into actions, and passes them to the top scene."""

from collections.abc import Iterator
from contextlib import contextmanager

from floppybox.engine.errors import BadFile, FloppyboxError
from floppybox.engine.phrases import without_stop
from floppybox.kit.commands import BACK, HELP, LEAVE, LISTEN, QUIT, REDO, SOUND, THEME, UNDO
from floppybox.shell import commands
from floppybox.shell.input.guard import Guard
from floppybox.shell.input.pointer import Pointer
from floppybox.shell.notices import DISMISS
from floppybox.shell.scenes.game import GameScene
from floppybox.shell.state import Shell
from floppybox.ui.geometry import TAP
from floppybox.ui.input import Action, look_up, shell
from floppybox.ui.page import Page
from floppybox.ui.text import sentence

_SHELL_KEYS = {
    each.key: each.action for each in (BACK, HELP, LEAVE, LISTEN, THEME, SOUND, UNDO, REDO, QUIT)
}
_SHELL_KEYS |= {
    "f5": HELP.action,
    "?": HELP.action,
    "ctrl+z": UNDO.action,  # a terminal keeps this one for itself
    "ctrl+y": REDO.action,
    "ctrl+c": QUIT.action,
    "ctrl+break": shell("exit"),
}
_SHELL_WORDS = {"back", "menu", "help", "guide", "hint", "undo", "redo", "leave", "quit"}
_NEAR_IN_CELLS = 1.5


class Router:
    """The way in for all that the player does. A host reaches it as `App.input`."""

    def __init__(self, state: Shell) -> None:
        self._shell = state
        self.pointer = Pointer()
        reach = _NEAR_IN_CELLS if state.host.draws_cells else TAP / 2
        self.guard = Guard(state.host.sees_key_release, reach)

    # Keys and text

    def key(self, name: str, repeat: bool = False) -> None:
        """Take a key that went down. `ui.input` lists the names."""
        state = self._shell
        quitting = _SHELL_KEYS.get(name) == QUIT.action and not repeat  # twice is a yes
        if not quitting and (state.cramped or self.ignores(name, repeat)):
            return
        with self._from_player():
            state.by_controller = False
            state.repeating = repeat
            self.pointer.hover = None
            if state.host.sees_key_release:
                state.held.add(name)
            self._use_key(name)

    def ignores(self, name: str, repeat: bool = False) -> bool:
        """Return whether a key was meant for an earlier screen.

        `key` asks this itself. A host asks it of a key whose text it will `paste`.
        """
        typed = self._shell.top.editing is not None and len(name.removeprefix("kp")) == 1
        return self.guard.swallows(name, repeat, typed)

    def _use_key(self, name: str) -> None:
        scene = self._shell.top
        if scene.editing:
            edited = scene.editing.key(name)
            if edited:
                return
        if name in _SHELL_KEYS:
            self._act(_SHELL_KEYS[name])
        elif isinstance(scene, GameScene) and name == scene.aid.key:
            self._act(scene.aid.action)
        else:
            self._act(look_up(scene.keys(), name))

    def release(self, name: str) -> None:
        """Take a key that came up, whatever the modifiers are by now."""
        held = self._shell.held
        held -= {key for key in held if _bare(key) == _bare(name)}

    def paste(self, text: str, replace: bool = False) -> None:
        """Put text from a clipboard or a real text input into the line being typed."""
        line = self._shell.top.editing
        with self._from_player():
            if line and replace:
                line.set(text)
            elif line:
                line.insert(text)

    def command(self, line: str) -> None:
        """Obey a typed line, in the host that has only words."""
        scene = self._shell.top
        word = without_stop(line.strip()).lower()
        with self._from_player():
            if word in _SHELL_WORDS:
                self._act(shell(word))
            elif word == "look":
                pass  # the host says how things stand after every line
            elif isinstance(scene, Page):
                scene.command(line)  # it may be a name or a path, which stays as it is
            else:
                scene.command(without_stop(line))

    # The mouse or a finger

    def press(self, x: float, y: float, right: bool = False) -> None:
        """Take a button or a finger that went down, in the units of what was last drawn."""
        scene = self._shell.top
        if self._shell.by_controller:  # the picture is about to change its scale
            self._put_controller_down()
        elif self._shell.cramped or self.guard.swallows((x, y)):
            self.pointer.let_go()
        elif isinstance(scene, Page) and not right:
            self.pointer.grip(x, y)
        else:
            anywhere = look_up(scene.keys(), "right-click" if right else "click")
            action = self.pointer.press(x, y, right) or anywhere
            with self._from_player():
                self._act(action)

    def move(self, x: float, y: float, touch: bool = False) -> None:
        """Take a move of the mouse or of a finger."""
        self._shell.idle = 0
        if self._shell.by_controller and not touch:
            self._put_controller_down()
        self._shell.dirty |= self.pointer.hover_over(None if touch else (x, y))
        lines = self.pointer.pull_to(x, y)
        if lines:
            self.scroll(lines)
            return
        action = self.pointer.stroke_to(x, y)
        if action:
            with self._from_player():
                self._shell.repeating = True
                self._act(action)

    def lift(self) -> None:
        """Take a button or a finger that came up."""
        action = self.pointer.lift()
        if action:
            with self._from_player():
                self._act(action)

    def scroll(self, lines: float) -> None:
        """Take a turn of the wheel. Downwards is positive."""
        scene = self._shell.top
        if isinstance(scene, Page):
            self._shell.dirty |= scene.view.scroll_by(lines)

    def _put_controller_down(self) -> None:
        self._shell.by_controller = False
        self._shell.dirty = True
        self.pointer.let_go()

    def from_controller(self, button: str, meaning: str | Action, repeat: bool = False) -> None:
        """Take a controller's button, which stands for the key of this name or for an action."""
        if self.guard.swallows(f"controller {button}", repeat):
            return
        with self._from_player():
            self._shell.repeating = repeat
            if isinstance(meaning, str):
                self._use_key(meaning)
            else:
                self._act(meaning)

    def go_back(self) -> None:
        """Take the system's own Back button, which closes a page or else leaves the game."""
        with self._from_player():
            self._act(BACK.action if isinstance(self._shell.top, Page) else LEAVE.action)

    def hidden(self) -> None:
        """Note that the window or tab went out of sight, or lost the keyboard."""
        self._shell.held.clear()
        self.pointer.let_go()
        with self.event():
            self._shell.cover()
        self._shell.watched = False

    # What goes around every action

    def _act(self, action: Action | None) -> None:
        if action is None:
            return
        if action == DISMISS:  # a second tap would fall on what the notice was hiding
            self.guard.question_changed(unasked=False)
        if action.name == "shell":
            commands.obey(self._shell, action.value)
        else:
            self._shell.top.act(action)

    @contextmanager
    def _from_player(self) -> Iterator[None]:
        state = self._shell
        state.notices.dismiss()
        state.idle = 0
        state.repeating = False
        state.watched = True
        with self.event():
            yield

    @contextmanager
    def event(self, unasked: bool = False) -> Iterator[None]:
        """Run one event: show any error as a notice, and tell the guard if the question changed.

        An event is `unasked` if time brought it, and not the player.
        """
        state = self._shell
        *below, top = state.stack
        question = top.question
        if not unasked:
            state.dirty = True
        try:
            yield
        except BadFile as error:
            state.notify(str(error))  # it begins with a file's name, which must stay as it is
        except FloppyboxError as error:
            state.notify(sentence(str(error)))
        if state.top is not top and state.top in below:
            state.top.refresh()
        if state.top is not top or top.question != question:
            self.guard.question_changed(unasked)
            self.pointer.hots = []
            self.pointer.let_go()
            state.dirty = True
        state.show_warnings()


def _bare(key: str) -> str:
    """Return a key's name without its modifiers or its case."""
    return key.rpartition("+")[2].lower()

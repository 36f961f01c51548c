"""Runs the program in Textual: events go to the shell, and its cells to one widget."""

import asyncio
import os
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from typing import Any

from textual import events
from textual.app import App as TextualApp
from textual.app import ComposeResult

from floppybox.engine.errors import FloppyboxError
from floppybox.hosts.kinds import TERMINAL
from floppybox.hosts.sockets import Socket
from floppybox.hosts.terminal import abilities, keys, process
from floppybox.hosts.terminal.clock import FRAME, Clock
from floppybox.hosts.terminal.widget import Cells
from floppybox.shell.app import App
from floppybox.shell.host import Host

_LEFT, _RIGHT = 1, 3
_WHEEL_LINES = 2


def run(open_app: Callable[[Host], App]) -> None:
    """Play in the terminal until the player quits."""
    if not abilities.is_tty():
        raise FloppyboxError("input and output must both be a terminal; for a pipe, use --ui lines")
    for name in ("COLUMNS", "LINES"):  # Textual would believe these even after a resize
        os.environ.pop(name, None)
    host = TERMINAL._replace(copy=lambda text: terminal.copy_to_clipboard(text))
    host = host._replace(connect=partial(Socket, lambda: terminal.wake()))
    with closing(open_app(host)) as app:
        terminal: Terminal = Terminal(app)
        asyncio.run(terminal.play())
    if terminal.failure:
        raise terminal.failure
    if terminal.return_code:
        sys.exit(terminal.return_code)


class Terminal(TextualApp[None], inherit_bindings=False):
    """The Textual application, which passes events to the shell and paints its cells."""

    ENABLE_COMMAND_PALETTE = False
    CSS = "Screen { overflow: hidden; } Cells { width: 100%; height: 100%; }"

    def __init__(self, app: App) -> None:
        super().__init__(ansi_color=True)
        if sys.platform != "win32":
            from floppybox.hosts.terminal.driver import Driver

            self.driver_class = Driver
        self.failure: Exception | None = None
        self._program, self._clock = app, Clock(app)
        self._colours, self._unicode = abilities.colours(), abilities.encoding() == "utf-8"
        self._cells = Cells(self._colours)
        self._alarm: asyncio.Handle | None = None
        self._next_paint = 0.0
        self._ending = False
        self.wake: Callable[[], object] = lambda: None  # from any thread

    async def play(self) -> None:
        loop = asyncio.get_running_loop()

        def soon(*call: Any) -> None:
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(lambda: self.call_later(*call))

        self.wake = partial(soon, self._step)
        stops, goes = process.signals("SIGTSTP"), process.signals("SIGCONT")
        with (
            process.handling(
                process.ENDINGS, lambda n, _: soon(self._end, process.status_after(n))
            ),
            process.handling(stops, lambda *_: soon(self._step, self._suspend)),
            process.handling(goes, lambda *_: soon(self._cells.refresh)),
        ):
            await self.run_async()

    def _set_pointer_shape(self, shape: str) -> None:
        """Do nothing, since the Linux console would print this request and ring its bell."""

    def compose(self) -> ComposeResult:
        yield self._cells

    async def on_event(self, event: events.Event) -> None:
        """Pass input straight to the shell, past Textual's bindings, focus and selection."""
        if isinstance(event, events.InputEvent | events.Paste | events.AppBlur):
            if not (isinstance(event, events.MouseMove) and not event.button):
                self._step(partial(self._pass_on, event))
            return
        await super().on_event(event)
        if isinstance(event, events.Resize | events.Mount):
            self._step(self._paint)

    def _pass_on(self, event: events.Event) -> None:
        match event:
            case events.Key():
                self._key(keys.name_of(event))
            case events.Paste():
                self._program.input.paste(event.text)
            case events.AppBlur():
                self._program.input.hidden()
            case events.MouseEvent():
                self._mouse(event)

    def _key(self, name: str | None) -> None:
        if name == keys.REDRAW:
            self._cells.refresh()
        elif name == keys.SUSPEND:
            self._suspend()
        elif name:
            self._program.input.key(name)

    def _mouse(self, event: events.MouseEvent) -> None:
        x, y = event.x + 0.5, event.y + 0.5
        match event:
            case events.MouseScrollDown():
                self._program.input.scroll(_WHEEL_LINES)
            case events.MouseScrollUp():
                self._program.input.scroll(-_WHEEL_LINES)
            case events.MouseDown() if event.button in (_LEFT, _RIGHT):
                if self._program.dirty:  # what can be clicked is known only once it is drawn
                    self._paint()
                self._program.input.press(x, y, right=event.button == _RIGHT)
            case events.MouseMove():
                self._program.input.move(x, y, touch=True)
            case events.MouseUp():
                self._program.input.lift()

    def _suspend(self) -> None:
        if sys.platform != "win32":
            self._program.input.hidden()
            with self.suspend():
                process.stop_until_foreground()
            self._clock.skip()
            self._cells.refresh()

    def _step(self, happening: Callable[[], object] | None = None) -> None:
        """Let time pass, pass on what has happened, and show the result."""
        if self._ending:
            return
        try:
            self._clock.tick()
            if happening:
                happening()
            # A paint for each of a burst of keys, or of a spin of the wheel, would fall behind.
            self._show(hurry=happening is not None and not self.message_queue_size)
        except Exception as error:  # raised again once the terminal is as it was
            self.failure = error
            self._end()

    def _show(self, hurry: bool) -> None:
        program = self._program
        loop = asyncio.get_running_loop()
        if program.done:
            self._end()
            return
        occupied = program.busy or self.message_queue_size
        if program.dirty and (hurry or not occupied or loop.time() >= self._next_paint):
            self._paint()
            self._next_paint = loop.time() + FRAME
        if any(tune.bell for tune in program.take_sounds()):
            self.bell()
        if self._alarm:
            self._alarm.cancel()
        wait = 0 if program.dirty else self._clock.wait()
        if wait is not None:
            self._alarm = loop.call_later(wait, self._step)

    def _paint(self) -> None:
        self._cells.show(self._program.cells(*self.size, self._colours, self._unicode))
        self._program.painted(self._clock.since_tick)

    def _end(self, status: int = 0) -> None:
        if not self._ending:
            self._ending = True
            self.exit(return_code=status)

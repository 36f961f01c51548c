"""Adapts Textual's driver to survive a hang-up, any encoding and a redirected standard error."""

import signal
import sys
from typing import Any

from textual.drivers.linux_driver import LinuxDriver

from floppybox.hosts.terminal import abilities
from floppybox.hosts.terminal.line import Input, Output
from floppybox.hosts.terminal.process import status_after

assert sys.platform != "win32"

_LOOK_UP = 0.1  # seconds between looks at whether the driver is closing


class Driver(LinuxDriver):
    """Textual's driver for POSIX terminals, with the changes that this host needs."""

    _file: Any

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        # The host does its own job control, which Textual's handlers would replace.
        handlers = {n: signal.getsignal(n) for n in (signal.SIGTSTP, signal.SIGCONT)}
        super().__init__(*args, **kwargs)
        for number, handler in handlers.items():
            signal.signal(number, handler)
        self._file = Output(abilities.encoding())

    def run_input_thread(self) -> None:
        keyboard = Input(abilities.encoding())
        try:
            while not self.exit_event.is_set():
                for message in keyboard.read(_LOOK_UP):
                    self.process_message(message)
        except EOFError:
            self._app.call_later(self._app.exit, return_code=status_after(signal.SIGHUP))

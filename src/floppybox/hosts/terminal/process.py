"""Handles signals and job control for the hosts that run in a terminal."""

import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from types import FrameType


def signals(*names: str) -> list[int]:
    """Return the numbers of those of the named signals that this system has."""
    return [getattr(signal, name) for name in names if hasattr(signal, name)]


ENDINGS = signals("SIGTERM", "SIGHUP", "SIGINT", "SIGQUIT", "SIGBREAK")

Handler = Callable[[int, FrameType | None], object] | signal.Handlers


def status_after(number: int) -> int:
    """Return the exit status that a shell gives to a program ended by this signal."""
    return 128 + number


@contextmanager
def handling(numbers: Iterable[int], handler: Handler) -> Iterator[None]:
    """Handle some signals for a while. One that `nohup` has us ignore stays ignored."""
    heeded = [number for number in numbers if signal.getsignal(number) != signal.SIG_IGN]
    before = {number: signal.signal(number, handler) for number in heeded}
    try:
        yield
    finally:
        for number, old in before.items():
            signal.signal(number, old)


def exiting_on_signals() -> AbstractContextManager[None]:
    """Turn the signals that end a program into `SystemExit`, so that it tidies up."""
    return handling(ENDINGS, lambda number, _: sys.exit(status_after(number)))


def stop_until_foreground() -> None:
    """Stop the whole job, with any launcher, as Ctrl-Z does, until it has the terminal again.

    The terminal is back as it was and every move is saved, so `kill %1` may simply end it.
    """
    if sys.platform != "win32":
        import termios

        with handling((*ENDINGS, signal.SIGTSTP, signal.SIGCONT, signal.SIGTTOU), signal.SIG_DFL):
            os.killpg(os.getpgrp(), signal.SIGTSTP)
            with suppress(termios.error):
                termios.tcdrain(0)  # after `bg`, this stops the job again

"""Signals and job control, for the hosts that live in a terminal."""

import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from types import FrameType


def signals(*names: str) -> list[int]:
    """Those of them that this system has."""
    return [getattr(signal, name) for name in names if hasattr(signal, name)]


ENDINGS = signals("SIGTERM", "SIGHUP", "SIGINT", "SIGQUIT", "SIGBREAK")

Handler = Callable[[int, FrameType | None], object] | signal.Handlers


def status_after(number: int) -> int:
    """The exit status that a shell gives to a program ended by this signal."""
    return 128 + number


@contextmanager
def handling(numbers: Iterable[int], handler: Handler) -> Iterator[None]:
    """A signal that the parent has us ignore, as `nohup` does, stays ignored."""
    heeded = [number for number in numbers if signal.getsignal(number) != signal.SIG_IGN]
    before = {number: signal.signal(number, handler) for number in heeded}
    try:
        yield
    finally:
        for number, old in before.items():
            signal.signal(number, old)


def exiting_on_signals() -> AbstractContextManager[None]:
    """A signal that ends the program unwinds it, so that everything is put away."""
    return handling(ENDINGS, lambda number, _: sys.exit(status_after(number)))


def stop_until_foreground() -> None:
    """What Ctrl-Z does: stop the whole job, with any launcher, until it has the terminal again.

    The terminal is back as it was and every move is saved, so `kill %1` may simply end it.
    """
    if sys.platform != "win32":
        import termios

        with handling((*ENDINGS, signal.SIGTSTP, signal.SIGCONT, signal.SIGTTOU), signal.SIG_DFL):
            os.killpg(os.getpgrp(), signal.SIGTSTP)
            with suppress(termios.error):
                termios.tcdrain(0)  # after `bg`, this stops the job again

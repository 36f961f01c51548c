"""Starts the program in a terminal by forking a Python that has done its imports already.

Importing takes most of the time of a short test. What Python itself sets up as it starts, such as
the locale, is not done again, so tests of that start a real process.
"""

import multiprocessing
import os
import runpy
import signal
import sys

_IMPORTED = ["floppybox.cli.main", "floppybox.hosts.terminal.host", "floppybox.hosts.trm.console"]
_SIGNALS = ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGTSTP", "SIGTTOU", "SIGTTIN")


def heed_signals():
    """Undo, in a child, the ignoring of signals that a test run under `nohup` or `&` inherits."""
    for name in _SIGNALS:
        signal.signal(getattr(signal, name), signal.SIG_DFL)
    signal.signal(signal.SIGINT, signal.default_int_handler)


def _run(arguments, env, terminal):
    heed_signals()
    os.setsid()
    os.login_tty(os.open(terminal, os.O_RDWR))
    sys.stdin = sys.__stdin__ = os.fdopen(0, "r", encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = os.fdopen(1, "w", 1, encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = os.fdopen(2, "w", 1, encoding="utf-8", closefd=False)
    os.environ.clear()
    os.environ.update(env)
    if arguments[0] == "-m":
        sys.argv = arguments[1:]
        runpy.run_module(arguments[1], run_name="__main__")
    else:
        sys.argv = arguments
        runpy.run_path(arguments[0], run_name="__main__")


class Forked:
    """The part of `subprocess.Popen` that the tests use. `arguments` are those after `python`."""

    def __init__(self, arguments, env, terminal):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(_IMPORTED)
        self._process = context.Process(target=_run, args=(list(arguments), env, terminal))
        self._process.start()
        self.pid, self.kill, self.wait = self._process.pid, self._process.kill, self._process.join

    @property
    def returncode(self):
        return self._process.exitcode

    def poll(self):
        return self.returncode

    def send_signal(self, number):
        os.kill(self.pid, number)

"""Shows the shell's cells in plain ASCII, on a terminal that is known only from a TRM file."""

import sys
from collections.abc import Callable
from contextlib import closing
from functools import partial

from floppybox.engine.errors import FloppyboxError
from floppybox.engine.files import PathLike
from floppybox.hosts.kinds import TERMINAL
from floppybox.hosts.sockets import Socket
from floppybox.hosts.terminal.process import exiting_on_signals
from floppybox.hosts.trm import description
from floppybox.shell.app import App
from floppybox.shell.host import Host


def run(open_app: Callable[[Host], App], path: PathLike) -> None:
    """Play on the terminal that a TRM file describes, until the player quits."""
    terminal = description.load(path)
    if sys.platform == "win32":
        raise FloppyboxError("a TRM file cannot be used on Windows; use --ui terminal")
    else:  # noqa: RET506 (only so does mypy see that Windows never gets here)
        from floppybox.hosts.trm.console import Console

        host = TERMINAL._replace(connect=partial(Socket, lambda: None))  # its loop looks unasked
        with closing(open_app(host)) as app, exiting_on_signals():
            Console(app, terminal).play()

"""Reads commands and prints sentences. It never sends an escape code."""

import codecs
import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress

from floppybox.engine.phrases import without_stop
from floppybox.hosts.kinds import LINES
from floppybox.hosts.lines.listener import Listener
from floppybox.hosts.terminal import abilities
from floppybox.hosts.terminal.process import exiting_on_signals
from floppybox.shell.app import App
from floppybox.shell.host import Host
from floppybox.shell.narrator import Narrator
from floppybox.ui.grid import ascii_letter

LONGEST_LINE = 10_000
_PROMPT = "> "
_WELCOME = "Type help for the commands, look to hear things again, or quit."
_STAND_IN = "floppybox-stand-in"


def run(open_app: Callable[[Host], App]) -> None:
    """Play in plain lines until the player quits or the input ends."""
    listener = Listener()
    host = LINES._replace(scripted=not abilities.is_tty(), connect=listener.connect)
    with closing(open_app(host)) as app, exiting_on_signals():
        _set_encodings()
        try:
            _converse(app, listener)
        except OSError:  # nobody is listening any more
            _discard_output()
        finally:
            listener.stop()


def _converse(app: App, listener: Listener) -> None:
    narrator = Narrator(app)
    listener.attend(app, lambda: _interrupt(_changes(app, narrator)))
    with listener.lock:
        app.play_out()
        _say([_WELCOME, *news(app, narrator)])
    for line in _commands():
        with listener.lock:
            if len(line) > LONGEST_LINE:
                _say([f"That line is too long; the limit is {LONGEST_LINE:,} characters."])
                continue
            app.command(line)
            listener.await_answer()
            if without_stop(line.strip()).lower() == "look":
                narrator.forget()
            _say(news(app, narrator))
        if app.done:
            return


def _changes(app: App, narrator: Narrator) -> list[str]:
    happened = narrator.happened()
    if app.done:
        return happened
    changes = [*narrator.changes(together=True), *narrator.new_prompt()]
    return [*happened, *(line for line in changes if line not in happened)]


def news(app: App, narrator: Narrator) -> list[str]:
    """Return what to print after a command: what has changed, or everything if nothing has."""
    changes = _changes(app, narrator)
    if changes or app.done:
        return changes
    return [*narrator.words, *filter(None, [app.prompt()])]


def _interrupt(lines: list[str]) -> None:
    """Print some news while the prompt is up, and then put the prompt up again."""
    if lines and abilities.is_tty():
        print("", *lines, _PROMPT, sep="\n", end="", flush=True)
    else:
        _say(lines)


def _say(lines: Iterable[str]) -> None:
    print("".join(f"{line}\n" for line in lines), end="", flush=True)


def _commands() -> Iterator[str]:
    """Yield each line of input. A line that is too long is cut just past the limit."""
    prompt = _PROMPT if abilities.is_tty() else ""
    while sys.stdin:
        print(prompt, end="", flush=True)
        line = rest = sys.stdin.readline(LONGEST_LINE + 1)
        while len(rest) > LONGEST_LINE and not rest.endswith("\n"):
            rest = sys.stdin.readline(LONGEST_LINE + 1)
        if not line:
            if prompt:
                print()
            return
        yield line.removeprefix("\ufeff").removesuffix("\n")


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(ascii_letter, error.object[error.start : error.end])), error.end


def _set_encodings() -> None:
    """Set the streams to replace what they cannot encode, so that no letter stops a game."""
    codecs.register_error(_STAND_IN, _stand_in)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace", newline=None)
    if isinstance(sys.stdout, io.TextIOWrapper):
        plain = "ascii" if abilities.encoding() == "ascii" else None
        sys.stdout.reconfigure(encoding=plain, errors=_STAND_IN)


def _discard_output() -> None:
    """Send further output nowhere, or Python would complain of the closed pipe at exit."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

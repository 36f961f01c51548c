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
    """What is worth saying after a command. Silence would be no answer, so then it is all."""
    if (told := _changes(app, narrator)) or app.done:
        return told
    return [*narrator.words, *filter(None, [app.prompt()])]


def _interrupt(lines: list[str]) -> None:
    """Speak while the prompt is up, and put it up again."""
    if lines and abilities.is_tty():
        print("", *lines, _PROMPT, sep="\n", end="", flush=True)
    else:
        _say(lines)


def _say(lines: Iterable[str]) -> None:
    print("".join(f"{line}\n" for line in lines), end="", flush=True)


def _commands() -> Iterator[str]:
    """Each line of input. Of one that is too long, only enough is kept to tell that it is."""
    prompt = _PROMPT if abilities.is_tty() else ""
    while sys.stdin:
        print(prompt, end="", flush=True)
        line = rest = sys.stdin.readline(LONGEST_LINE + 1)
        while len(rest) > LONGEST_LINE and not rest.endswith("\n"):
            rest = sys.stdin.readline(LONGEST_LINE + 1)
        if not line:
            _say([""] if prompt else [])
            return
        yield line.removeprefix("\ufeff").removesuffix("\n")


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(ascii_letter, error.object[error.start : error.end])), error.end


def _set_encodings() -> None:
    """No byte that comes in, and no letter that goes out, may stop the game."""
    codecs.register_error(_STAND_IN, _stand_in)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace", newline=None)
    if isinstance(sys.stdout, io.TextIOWrapper):
        plain = "ascii" if abilities.encoding() == "ascii" else None
        sys.stdout.reconfigure(encoding=plain, errors=_STAND_IN)


def _discard_output() -> None:
    """Or Python would try the closed pipe once more as it exits, and complain."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

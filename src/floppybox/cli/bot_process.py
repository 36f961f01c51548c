"""Runs a programmer's own bot in a process of its own, so that it can never take a screen down."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from contextlib import redirect_stderr
from typing import Any

from floppybox import games
from floppybox.cli import own_bots
from floppybox.engine.bots import OwnBot
from floppybox.engine.errors import BotFailed, FloppyboxError, IllegalMove, quote
from floppybox.engine.game import Game
from floppybox.engine.names import tidy_name
from floppybox.engine.thought import Thought
from floppybox.kit.sign_in import SEAT_NAME_LIMIT

MOVE_SECONDS = 10.0

_LOAD_SECONDS = 60  # a bot may have a large library and its weights to read
_GLANCE = 0.001  # seconds of waiting between two frames
_SPAWN = multiprocessing.get_context("spawn")


class BotProcess(OwnBot):
    """The bot that `source` names. After a failure, the next move loads it again from its file.

    With `quiet`, what it prints is dropped, since a terminal is showing the game.
    """

    def __init__(self, source: str, move_seconds: float, quiet: bool) -> None:
        super().__init__()
        self.name = tidy_name(own_bots.short_name(source))[:SEAT_NAME_LIMIT] or "Bot"
        self._source = source
        self._move_seconds = move_seconds
        self._quiet = quiet
        self._process: Any = None
        self._pipe: Any = None
        self._asked = 0  # it numbers the questions, since one may be dropped before its answer

    def think(self, game: Game[Any]) -> Thought[str]:
        try:
            if self._process is None:
                yield from self._start()
            self._asked += 1
            self._pipe.send((self._asked, game.record()))
            move = yield from self._answer(self._move_seconds)
            game.copy().play(move)
        except IllegalMove as error:
            raise self._failure(f"it played {quote(move)}: {error}") from None
        except FloppyboxError as error:
            raise self._failure(str(error)) from None
        except (EOFError, OSError):
            raise self._failure("its process died") from None
        return str(move)

    def explain(self, game: Game[Any], move: str) -> str:
        return f"{self.name} played {move}."

    def _start(self) -> Thought[None]:
        self._pipe, far_end = _SPAWN.Pipe()
        arguments = self._source, far_end, self._asked, self._quiet
        self._process = _SPAWN.Process(target=_serve, args=arguments, daemon=True)
        # multiprocessing passes on stderr's descriptor, and the terminal host's stand-in has none.
        with redirect_stderr(sys.__stderr__):
            self._process.start()
        far_end.close()
        yield from self._answer(_LOAD_SECONDS)

    def _answer(self, seconds: float) -> Thought[Any]:
        """Wait for the answer to the latest question, or raise an error that names the cause."""
        deadline = time.monotonic() + seconds
        while True:
            if self._pipe.poll(_GLANCE):
                number, answer, fault = self._pipe.recv()
                if fault:
                    raise FloppyboxError(fault)
                if number == self._asked:
                    return answer
            elif time.monotonic() > deadline:
                raise FloppyboxError(f"it took longer than {seconds:g} s")
            yield

    def _failure(self, cause: str) -> BotFailed:
        self.close()
        return BotFailed(f"the bot {self.name} failed: {cause}")

    def close(self) -> None:
        """End the process, if it is running."""
        if self._process is not None:
            self._process.kill()
            self._process.join()
            self._pipe.close()
            self._process = None


def end_with_parent() -> None:
    """Make a child process end when its parent does, even if it is stuck in a bot's code."""

    def watch() -> None:
        parent = multiprocessing.parent_process()
        if parent:
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def _serve(source: str, pipe: Any, number: int, quiet: bool) -> None:
    """Load the bot, and answer each game that comes with a move or a fault."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the game to answer
    end_with_parent()
    sys.dont_write_bytecode = True  # or a file mended within a second might be read as it was
    if quiet:
        sys.stderr = open(os.devnull, "w")  # noqa: PTH123, SIM115 (it stays open to the end)
    sys.stdout = sys.stderr
    try:
        bot = own_bots.load(source)()
        pipe.send((number, None, ""))
        while True:
            number, saved = pipe.recv()
            move = bot.choose(games.from_record(saved, "the game"))
            pipe.send((number, move, ""))
    except EOFError:
        return
    except (Exception, SystemExit) as error:
        pipe.send((number, None, own_bots.fault(error).removeprefix("FloppyboxError: ")))

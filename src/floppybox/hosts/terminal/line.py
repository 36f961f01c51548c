"""Reads from a terminal and writes to it, on systems other than Windows."""

import codecs
import os
import select
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import cast

from textual import constants
from textual._ansi_sequences import ANSI_SEQUENCES_KEYS
from textual._xterm_parser import XTermParser
from textual.message import Message

# Keypad 5 without NumLock, on the Linux console and in an xterm's application mode.
_KEYPAD_5 = dict.fromkeys(("\x1b[G", "\x1bOE", "\x1b[E"), "5")
_GLANCE = 0.01  # seconds between looks at a sequence that may turn out to be a lone Esc


class Input:
    """Bytes in the locale's encoding, made into events by Textual's parser.

    `more` adds to its table of sequences: a letter for each, or a tuple that holds a key.
    """

    def __init__(self, encoding: str, more: Mapping[str, object] | None = None) -> None:
        cast(dict[str, object], ANSI_SEQUENCES_KEYS).update(_KEYPAD_5, **(more or {}))
        readable = "utf-8" if encoding == "ascii" else encoding
        self._decode = codecs.getincrementaldecoder(readable)("ignore").decode
        self._parser = XTermParser()
        self._unsure_until = 0.0

    def read(self, wait: float | None) -> list[Message]:
        """Return the events that come within `wait` seconds. A closed line raises `EOFError`."""
        if time.monotonic() < self._unsure_until:
            wait = _GLANCE if wait is None else min(wait, _GLANCE)
        if not select.select([0], [], [], wait)[0]:
            return list(self._parser.tick())
        try:
            data = os.read(0, 4096)
        except OSError as error:
            raise EOFError from error
        if not data:
            raise EOFError
        self._unsure_until = time.monotonic() + 2 * constants.ESCAPE_DELAY
        text = self._decode(data)
        return list(self._parser.feed(text)) if text else []


class Output:
    """Standard output. What is sent to a terminal that has hung up is dropped."""

    def __init__(self, encoding: str) -> None:
        self._encoding = encoding

    def send(self, data: bytes) -> None:
        with suppress(OSError):
            while data:
                select.select([], [1], [])  # another program may have left it non-blocking
                with suppress(BlockingIOError):
                    data = data[os.write(1, data) :]

    def write(self, text: str) -> None:
        self.send(text.encode(self._encoding, "replace"))

    def flush(self) -> None:
        """Do nothing, since `write` holds nothing back."""

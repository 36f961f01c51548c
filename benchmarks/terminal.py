"""The terminal host in a real pseudo-terminal, beside the least that Textual can do."""

import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path

from benchmarks.measure import Row
from floppybox.games.cmaze.rules.scoring import NORMAL_SPEED
from tests.hosts.terminal.pseudo import FLOPPYBOX, LOOK, PATIENCE, Pseudo, autosaved, skip_guides

STARTS, KEYS, ROLLING_SECONDS, IDLE_SECONDS = 5, 40, 10, 3
FIRST_PAINT, KEY_TO_SCREEN = 0.6, 16  # seconds; milliseconds
_QUIET = 0.06  # seconds with no output, after which a frame is taken to be whole

BARE = """
from textual.app import App
from textual.widgets import Static
class Bare(App):
    def compose(self):
        yield Static("Bare")
    def on_key(self, event):
        self.query_one(Static).update(event.key * 9, layout=False)
Bare().run()
"""
TEXTUAL = (sys.executable, "-c", BARE)
CMAZE = (*FLOPPYBOX, "cmaze", "--maze", "pinball", "--seed", "1")
UNRANK = "5\x15y"  # a first undo asks before it makes the game assisted


@contextmanager
def started(command: Sequence[str]) -> Iterator[Pseudo]:
    with tempfile.TemporaryDirectory() as folder:
        skip_guides(folder)
        with Pseudo(*command, fresh=True, FLOPPYBOX_DATA=folder, COLORTERM="truecolor") as terminal:
            terminal.folder = folder
            yield terminal


def first_paint(command: Sequence[str], sign: str) -> float:
    """Seconds from starting the process until the sign has been sent."""
    with started(command) as terminal:
        seen = b""
        while sign.encode() not in seen and time.monotonic() < terminal.started + PATIENCE:
            seen += terminal.receive(1)
        return time.monotonic() - terminal.started


def last_byte(terminal: Pseudo, quiet: float) -> float:
    """When the output stopped."""
    last = time.perf_counter()
    while terminal.receive(quiet):
        last = time.perf_counter()
    return last


def key_to_screen(
    command: Sequence[str], sign: str, first: str, keys: Sequence[str]
) -> list[float]:
    """Milliseconds from each key until the frame that answers it has been sent."""
    with started(command) as terminal:
        terminal.see(sign).send(first)
        last_byte(terminal, LOOK)
        times = []
        for key in islice(cycle(keys), KEYS):
            sent = time.perf_counter()
            if not terminal.send(key).receive(2):
                raise RuntimeError(f"{key!r} changed nothing")
            times.append(1000 * (last_byte(terminal, 0.015) - sent))
            last_byte(terminal, _QUIET)
        return times


def cpu_seconds(terminal: Pseudo) -> float:
    threads = Path(f"/proc/{terminal.process.pid}/task").iterdir()
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def share_of_a_core(terminal: Pseudo, seconds: float, each: Callable[[bytes], object]) -> float:
    before, end = cpu_seconds(terminal), time.monotonic() + seconds
    while (left := end - time.monotonic()) > 0:
        each(terminal.receive(left))
    return 100 * (cpu_seconds(terminal) - before) / seconds


def rolling() -> Iterator[Row]:
    with started(CMAZE) as terminal:
        frames: list[bytes] = []
        terminal.see("Ready").send("9")
        busy = share_of_a_core(terminal, ROLLING_SECONDS, frames.append)
        terminal.send(" \x03\x03").status()
        rate = len(autosaved("cmaze", terminal.folder)) / ROLLING_SECONDS
    held = abs(rate / NORMAL_SPEED - 1) < 0.02
    yield Row("CMAZE, ticks a second", rate, "/s", str(NORMAL_SPEED), held)
    yield Row("CMAZE rolling, share of a core", busy, "%")
    yield Row("CMAZE rolling, sent to the terminal", len(b"".join(frames)) / ROLLING_SECONDS, "B/s")


def idle() -> Row:
    with started((*FLOPPYBOX, "chase")) as terminal:
        last_byte(terminal.see("Round"), 1)
        share = share_of_a_core(terminal, IDLE_SECONDS, len)
    return Row("Chase waiting for a key, share of a core", share, "%", "under 2", share < 2)


def rows() -> Iterator[Row]:
    for what, command, sign in [
        ("a bare Textual app", TEXTUAL, "Bare"),
        ("the shelf", FLOPPYBOX, "Baggetta"),
        ("CMAZE", CMAZE, "Ready"),
    ]:
        seconds = statistics.median(first_paint(command, sign) for _ in range(STARTS))
        target = () if command is TEXTUAL else (f"within {FIRST_PAINT}", seconds <= FIRST_PAINT)
        yield Row(f"First paint, {what}", seconds, "s", *target)
    for what, command, sign, first, keys in [
        ("a bare Textual app", TEXTUAL, "Bare", "", "ab"),
        ("the shelf", FLOPPYBOX, "Baggetta", "", ["\x1b[C"]),
        (
            "Chase, a move or its undo",
            (*FLOPPYBOX, "chase", "--seed", "1"),
            "Round",
            UNRANK,
            "5\x15",
        ),
        ("Peanut Butter, a new portrait", (*FLOPPYBOX, "peanut"), "Baggetta", " mug\r", "\r"),
    ]:
        median = statistics.median(key_to_screen(command, sign, first, keys))
        target = () if command is TEXTUAL else (f"under {KEY_TO_SCREEN}", median < KEY_TO_SCREEN)
        yield Row(f"Key to screen, {what}", median, "ms", *target)
    yield from rolling()
    yield idle()

"""What tests in several folders need."""

import os
import random
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

import floppybox
from floppybox import games

ROOT = Path(__file__).resolve().parent.parent
CASES = ROOT / "tests" / "cases"
GOLDEN = ROOT / "tests" / "golden"
EVERY_GAME = [*games.NAMES, "tricks"]  # the last needs the `example` fixture
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="it needs POSIX")


def need(program):
    """The program's path. Where it is missing the test is skipped, but in CI it fails."""
    if path := shutil.which(program):
        return path
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")


@contextmanager
def virtual_display():
    command = [need("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp"]
    with subprocess.Popen([*command, "-noreset"], stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def original(name):
    """One of Lee Bradley's own files. They have no licence, so they are not in the repository."""
    path = ROOT.parent / "shared" / "cases" / "cmaze-original" / name
    if not path.exists():
        pytest.skip(f"the author's {name} is not here")
    return path


def played(name, moves=30, seed=1, level="random", **options):
    """A game after this many of a computer's moves, or at its end."""
    game = floppybox.new(name, seed=seed, **options)
    bot = floppybox.bot(name, level, seed=seed)
    while not game.over and len(game.history) < moves:
        game.play(bot.choose(game))
    return game


def mutations(data, count, seed=0):
    """Seeded damage to a file: cut short, overwritten, doubled, shuffled or with odd values."""
    chance = random.Random(seed)
    odd = [b"null", b"[]", b"{}", b"-1", b"1e999", b"true", b'"\\ud800"', b"9" * 5000, b"[" * 5000]
    odd += [b"\0", b"\xff\xfe", b"\n", b"\r", b"\x1a", b'"', b" ", "٣".encode(), b"NaN"]
    words = [found.span() for found in re.finditer(rb'"[^"\n]*"|[\w.-]+', data)]
    for _ in range(count):
        start, end = sorted(chance.choices(range(len(data) + 1), k=2))
        first, last = chance.choice(words)
        lines = data.split(b"\n")
        chance.shuffle(lines)
        yield chance.choice(
            [
                data[:start],
                data[:start] + data[end:],
                data[:end] + data[start:],
                data[:start] + chance.randbytes(3) + data[start + 3 :],
                b"\n".join(lines),
                *[data[:first] + chance.choice(odd) + data[last:]] * 5,
            ]
        )

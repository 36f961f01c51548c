"""Plays tunes. With no sound device it stays silent."""

import ctypes
import math
import os
import random
import sys
from array import array
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path

import pygame

from floppybox.ui.sound import Tune, Wave

RATE = 22050
_STDERR = 2
_TABLE = 1024  # samples in one period of a wave
_NOISE_PERIODS = 32
_ATTACK = 60  # samples; a note that starts at once clicks
_FULL = 9000  # leaves room for a chord


@cache
def _period(wave: Wave) -> list[float]:
    phases = [step / _TABLE for step in range(_TABLE)]
    if wave == "noise":
        hiss = random.Random(0)
        levels = [hiss.uniform(-1, 1) for _ in range(_NOISE_PERIODS * 16)]
        return [level for level in levels for _ in range(_TABLE // 16)]
    if wave == "square":
        return [0.5 if phase < 0.5 else -0.5 for phase in phases]
    if wave == "triangle":
        return [4 * abs((phase + 0.75) % 1 - 0.5) - 1 for phase in phases]
    return [math.sin(math.tau * phase) for phase in phases]


def samples(tune: Tune) -> "array[int]":
    """Return a tune as 16-bit mono samples."""
    notes, period = tune.score(), _period(tune.wave)
    mixed = [0.0] * (2 + int(RATE * max((n.start + n.seconds for n in notes), default=0)))
    for start, seconds, hertz in notes:
        first, count, stride = int(start * RATE), int(seconds * RATE), hertz * _TABLE / RATE
        for n in range(count):
            loudness = min(n / _ATTACK, 1 - n / count)
            mixed[first + n] += period[int(n * stride) % len(period)] * loudness
    gain = 2 * _FULL * tune.volume
    return array("h", (max(min(int(sample * gain), 32767), -32768) for sample in mixed))


@lru_cache(64)
def _sound(tune: Tune) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(buffer=samples(tune).tobytes())


@contextmanager
def _no_complaints() -> Iterator[None]:
    """Silence the standard error, to which ALSA writes a screenful if it has no device."""
    if sys.platform != "linux":  # a Windows program with no console has no standard error
        yield
        return
    kept = os.dup(_STDERR)
    try:
        with Path(os.devnull).open("w") as nowhere:
            os.dup2(nowhere.fileno(), _STDERR)
        yield
    finally:
        os.dup2(kept, _STDERR)
        os.close(kept)


def _open_device() -> None:
    """Open the sound device, or raise an error if there is none.

    On Windows, SDL would wait eight seconds for a missing one and hold Python's lock, so ask first.
    """
    if sys.platform == "win32" and not ctypes.windll.winmm.waveOutGetNumDevs():
        raise OSError("there is no sound device")
    with _no_complaints():
        pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)


class Speaker:
    """Plays tunes on a thread, since opening the device and making a sound both take time."""

    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(1)
        self._silent = False

    def play(self, tune: Tune, volume: float) -> None:
        if not self._silent:
            self._worker.submit(self._play, tune, volume)

    def _play(self, tune: Tune, volume: float) -> None:
        try:
            if not self._silent and not pygame.mixer.get_init():
                _open_device()
            sound = _sound(tune)
            sound.set_volume(volume)
            sound.play()
        except (pygame.error, NotImplementedError, OSError):
            self._silent = True

    def hush(self) -> None:
        if not self._silent and pygame.mixer.get_init():
            pygame.mixer.stop()

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)

"""The bitmaps that frames are made of. Each is made once, and only while a frame has time."""

import io
import math
import os
import time
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial

import pygame
from pygame import Surface

Size = tuple[int, int]

_PIXELS_KEPT = 48_000_000
_LEAST_MADE = 3  # in a frame, however late it is
_LARGE = 40_000  # pixels
_ROUGH = 5  # the side of a pixel in a rough copy
# SDL lets go of Python's lock while it draws an SVG. One core is left for the frames.
_workers = ThreadPoolExecutor(max((os.cpu_count() or 1) - 1, 1))


def _load(drawing: str, size: Size) -> Surface:
    image = pygame.image.load_sized_svg(io.BytesIO(drawing.encode()), size)
    return image if image.size == size else pygame.transform.smoothscale(image, size)


def _native(image: Surface) -> Surface:
    """In the byte order that blits fastest."""
    return image.convert(Surface((1, 1), pygame.SRCALPHA))


def rasterise(drawing: str, width: int, height: int) -> Surface:
    return _native(_load(drawing, (width, height)))


class Bitmaps:
    """Whatever cannot be had by the deadline is None, and counts as `missing`."""

    def __init__(self) -> None:
        self.missing = self._made = 0
        self._deadline = math.inf
        self._kept: dict[Hashable, Surface] = {}  # the longest unused first
        self._pixels = 0
        self._ordered: dict[tuple[str, Size], Future[Surface]] = {}
        self._wanted: set[tuple[str, Size]] = set()

    def begin(self, seconds: float) -> None:
        """A new frame has so long. Drawings that the last one did not want are given up."""
        for order in self._ordered.keys() - self._wanted:
            self._ordered.pop(order).cancel()
        self._deadline, self._wanted = time.perf_counter() + seconds, set()
        self.missing = self._made = 0

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface | None:
        image = self._kept.pop(key, None)
        if image is None:
            if self._made >= _LEAST_MADE and time.perf_counter() > self._deadline:
                self.missing += 1
                return None
            image, self._made = make(), self._made + 1
            self._pixels += image.width * image.height
            while self._pixels > _PIXELS_KEPT and self._kept:
                oldest = self._kept.pop(next(iter(self._kept)))
                self._pixels -= oldest.width * oldest.height
        self._kept[key] = image
        return image

    def drawing(self, svg: str, size: Size) -> Surface | None:
        """One drawing can take longer than a frame, so with a deadline a worker makes it."""
        order = svg, size
        if order in self._kept or self._deadline == math.inf:
            return self.get(order, lambda: rasterise(svg, *size))
        self._wanted.add(order)
        if order in self._ordered and self._ordered[order].done():
            return self.get(order, lambda: _native(self._ordered.pop(order).result()))
        self.missing += 1
        return None

    def stand_in(self, svg: str, size: Size) -> Surface | None:
        """The drawing stretched from another size. A large one gets a rough copy first."""
        found = (key for key in reversed(self._kept) if isinstance(key, tuple) and key[0] == svg)
        other = self._kept.get(next(found, None))
        if math.prod(size) < _LARGE:
            return other and pygame.transform.scale(other, size)
        rough = other or self.drawing(svg, (size[0] // _ROUGH + 1, size[1] // _ROUGH + 1))
        return rough and self.get((rough, size), partial(pygame.transform.smoothscale, rough, size))

    def wait(self) -> bool:
        """Set the workers going. True if they finish in time, and then the count begins again."""
        for order in sorted(self._wanted, key=lambda order: math.prod(order[1])):
            if order not in self._ordered and order not in self._kept:
                self._ordered[order] = _workers.submit(_load, *order)
        left = self._deadline - time.perf_counter()
        if not self._ordered or left <= 0 or wait(self._ordered.values(), left).not_done:
            return False
        self.missing = 0
        return True

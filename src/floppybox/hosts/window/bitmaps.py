"""Makes bitmaps from SVG drawings, and keeps the bitmaps that frames are made of."""

import io
from collections.abc import Callable, Hashable

import pygame
from pygame import Surface

Size = tuple[int, int]

_PIXELS_KEPT = 48_000_000


def rasterise(drawing: str, width: int, height: int) -> Surface:
    """Draw an SVG text as a bitmap of exactly this size."""
    image = pygame.image.load_sized_svg(io.BytesIO(drawing.encode()), (width, height))
    if image.size != (width, height):
        image = pygame.transform.smoothscale(image, (width, height))
    return image.convert(Surface((1, 1), pygame.SRCALPHA))  # this byte order blits fastest


class Bitmaps:
    """A cache of bitmaps that is limited by their pixels, and drops the longest unused first."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, Surface] = {}  # in the order of their last use
        self._pixels = 0

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        """Return the bitmap that is kept under a key, making it first if there is none."""
        image = self._kept.pop(key, None)
        if image is None:
            image = make()
            self._pixels += image.width * image.height
            self._make_room()
        self._kept[key] = image
        return image

    def _make_room(self) -> None:
        while self._pixels > _PIXELS_KEPT and self._kept:
            oldest = self._kept.pop(next(iter(self._kept)))
            self._pixels -= oldest.width * oldest.height

"""Encodes a picture for `page/frames.js`, as one list of numbers and one of strings.

Numbers go as raw bytes, since printing them would take most of a frame's time. A drawing, a layer
or a crowd's places go once, and then by number until the page is told to forget them.
"""

from array import array
from binascii import b2a_base64
from collections.abc import Hashable, Iterator, Sequence
from itertools import chain, count

from floppybox.engine.checks import Json
from floppybox.ui.picture import Art, Group, Item, Picture, Poly, Rect, Sprites, Text

RECT, TEXT, ART, SPRITES, POLY, CLIP, LAYER = range(7)
_DRAWINGS_KEPT, _LAYERS_KEPT, _CROWDS_KEPT = 600, 40, 100


def base64(data: bytes) -> str:
    """Return bytes as Base64 text."""
    return b2a_base64(data, newline=False).decode()


class _Sent:
    """Numbers the things of one kind that the page holds, and keeps the most recently used."""

    def __init__(self, most: int, fresh: Iterator[int]) -> None:
        self._most, self._fresh = most, fresh
        self._numbers: dict[Hashable, int] = {}

    def number(self, key: Hashable) -> tuple[int, bool]:
        """Return a thing's number, and whether the thing has yet to be sent."""
        known = self._numbers.pop(key, None)
        number = next(self._fresh) if known is None else known
        self._numbers[key] = number
        return number, known is None

    def surplus(self) -> list[int]:
        """Drop the longest unused things that are over the limit, and return their numbers."""
        extra = len(self._numbers) - self._most
        return [self._numbers.pop(next(iter(self._numbers))) for _ in range(extra)]


class Encoder:
    """Encodes one frame after another. It sends each drawing once, and then only its number."""

    def __init__(self) -> None:
        fresh = count()
        self._drawings, self._layers = _Sent(_DRAWINGS_KEPT, fresh), _Sent(_LAYERS_KEPT, fresh)
        self._crowds = _Sent(_CROWDS_KEPT, fresh)
        self._numbers: list[float] = []
        self._strings: list[str] = []

    def frame(self, picture: Picture) -> Json:
        self._numbers, self._strings = [], []
        self._items(picture.items)
        return {
            "width": picture.viewport.width,
            "height": picture.viewport.height,
            "back": picture.theme.back,
            "numbers": base64(array("f", self._numbers).tobytes()),
            "strings": self._strings,
            "old": self._drawings.surplus() + self._layers.surplus() + self._crowds.surplus(),
        }

    def _items(self, items: Sequence[Item]) -> None:
        numbers, strings = self._numbers, self._strings
        numbers.append(len(items))
        for item in items:
            if isinstance(item, Rect):
                numbers += (RECT, *item.box, item.radius, item.width)
                strings += (item.fill, item.stroke)
            elif isinstance(item, Text):
                numbers += (TEXT, item.x, item.baseline, item.size)
                strings += (item.text, item.colour, item.font, item.align)
            elif isinstance(item, Art):
                numbers += (ART, *item.box, item.opacity, item.angle, item.grain)
                self._drawing(item.svg)
            elif isinstance(item, Sprites):
                numbers += (SPRITES, item.w, item.h, item.opacity, item.grain, *item.origin)
                number, new = self._crowds.number(item.centres)
                numbers += (number, new)
                if new:
                    numbers += (len(item.centres), *chain.from_iterable(item.centres))
                self._drawing(item.svg)
            elif isinstance(item, Poly):
                numbers += (POLY, item.width, len(item.points))
                numbers += chain.from_iterable(item.points)
                strings += (item.fill, item.stroke)
            else:
                self._group(item)

    def _drawing(self, svg: str) -> None:
        number, new = self._drawings.number(svg)
        self._numbers += (number, new)
        if new:
            self._strings.append(svg)

    def _group(self, group: Group) -> None:
        number, new = self._layers.number(group.serial) if group.serial else (0, True)
        self._numbers += (LAYER, number, new) if group.serial else (CLIP,)
        if new:
            self._numbers += group.box
            self._items(group.items)

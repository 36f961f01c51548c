"""Paints a picture on a pygame surface, by turning each of its items into marks.

Every frame is painted whole before it is shown. Smooth shapes are drawn as SVG.
"""

import math
from collections.abc import Hashable, Iterable, Iterator
from functools import lru_cache, partial

import pygame
from pygame import Rect as Area
from pygame import Surface

from floppybox.hosts.window.bitmaps import Bitmaps, Size, rasterise
from floppybox.hosts.window.lettering import ascent, lettering
from floppybox.hosts.window.marks import Mark, repaint
from floppybox.ui.geometry import Box, Point
from floppybox.ui.picture import Art, Group, Item, Picture, Poly, Rect, Sprites, Text, svg
from floppybox.ui.theme import Colour

_ALIGN = {"left": 0, "centre": 0.5, "right": 1}


def _paint(attribute: str, colour: Colour) -> str:
    if not colour:
        return f'{attribute}="none"'
    return f'{attribute}="{colour[:7]}" {attribute}-opacity="{pygame.Color(colour).a / 255:.3f}"'


def _rounded(size: Size, radius: float, width: float, fill: Colour, stroke: Colour) -> Surface:
    w, h = size
    body = (
        f'<rect x="{width / 2}" y="{width / 2}" width="{w - width}" height="{h - width}" '
        f'rx="{max(radius - width / 2, 0)}" stroke-width="{width}" '
        f"{_paint('fill', fill)} {_paint('stroke', stroke)}/>"
    )
    return rasterise(svg(w, h, body), w, h)


def _slices(start: int, length: int, corner: int) -> list[tuple[int, int, int, int]]:
    """Cut a box into corner, edge and corner along one axis.

    Each part is its start and length in the tile, and then its start and length on the screen.
    """
    if length <= 2 * corner:
        return [(0, length, start, length)]
    return [
        (0, corner, start, corner),
        (corner, 1, start + corner, length - 2 * corner),
        (corner + 1, corner, start + length - corner, corner),
    ]


def _rim(tile: Surface, corner: int, area: Area) -> Mark:
    """Stretch the corners and edges of a small tile into the rim of a box of any size."""
    blits = (
        (pygame.transform.scale(tile.subsurface(u, v, du, dv), (w, h)), (x, y))
        for u, du, x, w in _slices(area[0], area[2], corner)
        for v, dv, y, h in _slices(area[1], area[3], corner)
        if (u, v) != (corner, corner)
    )
    return Mark(area, "", list(blits))


def _coarse(image: Surface, pixels: Size) -> Surface:
    return pygame.transform.scale(pygame.transform.scale(image, pixels), image.size)


@lru_cache(64)
def _bounds(points: tuple[Point, ...]) -> tuple[float, float, float, float]:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _placed(image: Surface, x: int, y: int, opacity: float = 1) -> Mark:
    return Mark(Area((x, y), image.size), "", [(image, (x, y))], opacity)


class Painter:
    """Paints one frame after another, and repaints only what has changed."""

    def __init__(self) -> None:
        self._bitmaps = Bitmaps()
        self._canvas: tuple[Surface, Size, float] | None = None
        self._scale = 1.0
        self._shown: list[Mark] = []
        # Each item's marks, so that an item that has not changed is not painted again.
        self._last_frame: dict[Hashable, list[Mark]] = {}
        self._this_frame: dict[Hashable, list[Mark]] = {}

    def forget(self) -> None:
        """Paint all of the next frame, since the surface may no longer hold the last."""
        self._shown = []

    def paint(self, surface: Surface, picture: Picture) -> None:
        """Make the surface show the picture. On the same surface, only changes are painted."""
        self._scale = surface.width / picture.viewport.width
        canvas = (surface, surface.size, self._scale)
        if canvas != self._canvas:
            self._canvas = canvas
            self._shown = []
            self._this_frame = {}
        self._last_frame = self._this_frame
        self._this_frame = {}
        screen = Box(0, 0, surface.width / self._scale, surface.height / self._scale)
        back = Rect(screen, picture.theme.back, 0, "", 0)
        marks = self._items([back, *picture.items], surface.get_rect())
        repaint(surface, self._shown, marks)
        self._shown = marks

    def _items(self, items: Iterable[Item], clip: Area) -> list[Mark]:
        """Return the marks of some items. An item that was in the last frame keeps its marks."""
        marks = []
        where = tuple(clip)
        for item in items:
            if isinstance(item, Group) and not item.serial:
                marks += self._clipped_marks(item, clip)
                continue
            key = (item.serial if isinstance(item, Group) else item, where)
            made = self._last_frame.get(key)
            if made is None:
                made = self._clipped_marks(item, clip)
            self._this_frame[key] = made
            marks += made
        return marks

    def _clipped_marks(self, item: Item, clip: Area) -> list[Mark]:
        marks = [mark for mark in self._marks(item, clip) if mark.area.colliderect(clip)]
        for mark in marks:
            mark.area = mark.area.clip(clip)
        return marks

    def _marks(self, item: Item, clip: Area) -> Iterable[Mark]:
        match item:
            case Rect():
                return self._rect(item)
            case Text():
                return self._text(item)
            case Art():
                return self._art(item)
            case Sprites():
                return self._sprites(item)
            case Poly():
                return self._poly(item)
        return self._items(item.items, clip.clip(self._area(item.box)))

    def _area(self, box: Box) -> Area:
        """Return a box in pixels. Its edges are rounded, so that neighbours meet with no gap."""
        scale = self._scale
        x, y = round(box.x * scale), round(box.y * scale)
        w, h = round(box.right * scale) - x, round(box.bottom * scale) - y
        return Area(x, y, max(w, 1), max(h, 1))

    def _size(self, w: float, h: float) -> Size:
        return max(round(w * self._scale), 1), max(round(h * self._scale), 1)

    def _rect(self, rect: Rect) -> Iterator[Mark]:
        x, y, w, h = self._area(rect.box)
        radius = round(rect.radius * self._scale, 1)
        width = max(round(rect.width * self._scale * 2) / 2, 1) if rect.stroke else 0
        if not radius and not width:
            if rect.fill:
                yield Mark(Area(x, y, w, h), rect.fill)
            return
        if rect.radius * 2 >= max(rect.box.w, rect.box.h):  # a circle stays round as it moves
            w, h = self._size(rect.box.w, rect.box.h)
        corner = math.ceil(max(radius, width)) + 1
        if rect.fill and min(w, h) > 2 * corner:
            yield Mark(Area(x + corner, y + corner, w - 2 * corner, h - 2 * corner), rect.fill)
        least = min(w, 2 * corner + 1), min(h, 2 * corner + 1)
        look = least, radius, width, rect.fill, rect.stroke
        tile = self._bitmaps.get(look, lambda: _rounded(*look))
        yield _rim(tile, corner, Area(x, y, w, h))

    def _text(self, text: Text) -> Iterator[Mark]:
        size = max(round(text.size * self._scale, 1), 1)
        look = text.text, text.font, size, text.colour[:7]
        image = self._bitmaps.get(look, lambda: lettering(*look))
        x = round(text.x * self._scale - image.width * _ALIGN[text.align])
        y = round(text.baseline * self._scale) - ascent(size)
        yield _placed(image, x, y, pygame.Color(text.colour).a / 255)

    def _drawing(self, item: Art | Sprites, w: float, h: float) -> Surface:
        size = self._size(w, h)
        image = self._bitmaps.get((item.svg, size), lambda: rasterise(item.svg, *size))
        if item.grain:
            pixels = math.ceil(w / item.grain), math.ceil(h / item.grain)
            return self._bitmaps.get((image, "coarse", pixels), partial(_coarse, image, pixels))
        return image

    def _art(self, art: Art) -> Iterator[Mark]:
        image = self._drawing(art, art.box.w, art.box.h)
        angle = round(art.angle, 1)
        if angle:
            turn = partial(pygame.transform.rotozoom, image, -angle, 1)
            image = self._bitmaps.get((image, angle), turn)
        x = round(art.box.cx * self._scale - image.width / 2)
        y = round(art.box.cy * self._scale - image.height / 2)
        yield _placed(image, x, y, art.opacity)

    def _sprites(self, sprites: Sprites) -> Iterator[Mark]:
        image = self._drawing(sprites, sprites.w, sprites.h)
        w, h = image.size
        scale = self._scale
        centres = sprites.centres
        dx = sprites.origin[0] * scale - w / 2 + 0.5
        dy = sprites.origin[1] * scale - h / 2 + 0.5
        blits = [(image, (x * scale + dx, y * scale + dy)) for x, y in centres]
        left, top, right, bottom = _bounds(centres)
        x, y = int(left * scale + dx), int(top * scale + dy)
        area = Area(x, y, int(right * scale + dx) + w - x, int(bottom * scale + dy) + h - y)
        yield Mark(area, "", blits, sprites.opacity)

    def _poly(self, poly: Poly) -> Iterator[Mark]:
        scale = self._scale
        margin = math.ceil(poly.width * scale / 2) + 1
        xs = [x * scale for x, _ in poly.points]
        ys = [y * scale for _, y in poly.points]
        left, top = math.floor(min(xs)) - margin, math.floor(min(ys)) - margin
        w, h = math.ceil(max(xs)) + margin - left, math.ceil(max(ys)) + margin - top
        points = " ".join(f"{x - left:.1f},{y - top:.1f}" for x, y in zip(xs, ys, strict=True))
        body = (
            f'<{"polygon" if poly.fill else "polyline"} points="{points}" '
            f'{_paint("fill", poly.fill)} {_paint("stroke", poly.stroke)} stroke-linecap="round" '
            f'stroke-linejoin="round" stroke-width="{poly.width * scale:.2f}"/>'
        )
        image = self._bitmaps.get(body, lambda: rasterise(svg(w, h, body), w, h))
        yield _placed(image, left, top)

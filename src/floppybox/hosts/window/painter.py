"""Paints a display list, by turning each item into marks. Smooth shapes are drawn as SVG."""

import math
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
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

# Seconds into a frame after which no bitmap is made.
_PATIENCE, _PATIENCE_AT_A_NEW_SIZE = 0.004, 0.05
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
    """Along one axis: where each part begins in the tile and its length, and then on the screen."""
    if length <= 2 * corner:
        return [(0, length, start, length)]
    return [
        (0, corner, start, corner),
        (corner, 1, start + corner, length - 2 * corner),
        (corner + 1, corner, start + length - corner, corner),
    ]


def _rim(tile: Surface, corner: int, area: Area) -> Mark:
    """That of a box of any size, from the corners and edges of the smallest."""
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
    def __init__(self, hurried: bool = False) -> None:
        """A `hurried` one leaves to later frames the bitmaps that it has no time to make."""
        self._hurried, self._bitmaps = hurried, Bitmaps()
        self._canvas: tuple[Surface, Size, float] | None = None
        self._scale = 1.0
        self._shown: list[Mark] = []
        # The marks of the last frame's items, and of this one's.
        self._known: dict[Hashable, list[Mark]] = {}
        self._seen: dict[Hashable, list[Mark]] = {}

    @property
    def unfinished(self) -> bool:
        """Whether the last frame lacked something, and so has to be painted again."""
        return bool(self._bitmaps.missing)

    def forget(self) -> None:
        """The surface may no longer hold the last frame."""
        self._shown = []

    def paint(self, surface: Surface, picture: Picture, spent: float = 0) -> None:
        """On the same surface it paints only what has changed. The frame has `spent` seconds."""
        self._scale, patience = surface.width / picture.viewport.width, _PATIENCE
        if self._canvas != (canvas := (surface, surface.size, self._scale)):
            self._canvas, self._shown, self._seen = canvas, [], {}
            patience = _PATIENCE_AT_A_NEW_SIZE
        self._bitmaps.begin(patience - spent if self._hurried else math.inf)
        marks = self._frame(surface, picture)
        if self.unfinished and self._bitmaps.wait():
            marks = self._frame(surface, picture)
        repaint(surface, self._shown, marks)
        self._shown = marks

    def _frame(self, surface: Surface, picture: Picture) -> list[Mark]:
        self._known, self._seen = self._seen, {}
        screen = Box(0, 0, surface.width / self._scale, surface.height / self._scale)
        back = Rect(screen, picture.theme.back, 0, "", 0)
        return self._items([back, *picture.items], surface.get_rect())

    def _items(self, items: Iterable[Item], clip: Area) -> list[Mark]:
        """An item that the last frame had whole keeps its marks."""
        marks, where = [], tuple(clip)
        for item in items:
            name = item.serial if isinstance(item, Group) else item
            if (made := self._known.get((name, where))) is None:
                missing = self._bitmaps.missing
                made = [mark for mark in self._marks(item, clip) if mark.area.colliderect(clip)]
                for mark in made:
                    mark.area = mark.area.clip(clip)
                name = missing == self._bitmaps.missing and name
            if name:
                self._seen[name, where] = made
            marks += made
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
        """Edges are rounded, not sizes, so that neighbours meet without a gap."""
        scale = self._scale
        x, y = round(box.x * scale), round(box.y * scale)
        w, h = round(box.right * scale) - x, round(box.bottom * scale) - y
        return Area(x, y, max(w, 1), max(h, 1))

    def _size(self, w: float, h: float) -> Size:
        return max(round(w * self._scale), 1), max(round(h * self._scale), 1)

    def _rect(self, rect: Rect) -> Iterator[Mark]:
        (x, y, w, h), radius = self._area(rect.box), round(rect.radius * self._scale, 1)
        width = max(round(rect.width * self._scale * 2) / 2, 1) if rect.stroke else 0
        if not radius and not width:
            yield from [Mark(Area(x, y, w, h), rect.fill)] * bool(rect.fill)
            return
        if rect.radius * 2 >= max(rect.box.w, rect.box.h):  # a circle stays round as it moves
            w, h = self._size(rect.box.w, rect.box.h)
        corner = math.ceil(max(radius, width)) + 1
        if rect.fill and min(w, h) > 2 * corner:
            yield Mark(Area(x + corner, y + corner, w - 2 * corner, h - 2 * corner), rect.fill)
        least = min(w, 2 * corner + 1), min(h, 2 * corner + 1)
        look = least, radius, width, rect.fill, rect.stroke
        if tile := self._bitmaps.get(look, lambda: _rounded(*look)):
            yield _rim(tile, corner, Area(x, y, w, h))

    def _text(self, text: Text) -> Iterator[Mark]:
        size = max(round(text.size * self._scale, 1), 1)
        look = text.text, text.font, size, text.colour[:7]
        if image := self._bitmaps.get(look, lambda: lettering(*look)):
            x = round(text.x * self._scale - image.width * _ALIGN[text.align])
            y = round(text.baseline * self._scale) - ascent(size)
            yield _placed(image, x, y, pygame.Color(text.colour).a / 255)

    def _drawing(self, item: Art | Sprites, w: float, h: float) -> Surface | None:
        size = self._size(w, h)
        image = self._bitmaps.drawing(item.svg, size)
        if not image:
            return self._bitmaps.stand_in(item.svg, size)
        if item.grain:
            pixels = math.ceil(w / item.grain), math.ceil(h / item.grain)
            return self._bitmaps.get((image, "coarse", pixels), partial(_coarse, image, pixels))
        return image

    def _art(self, art: Art) -> Iterator[Mark]:
        image = self._drawing(art, art.box.w, art.box.h)
        if image and (angle := round(art.angle, 1)):
            turn = partial(pygame.transform.rotozoom, image, -angle, 1)
            image = self._bitmaps.get((image, angle), turn) or image
        w, h = image.size if image else self._size(art.box.w, art.box.h)
        x, y = round(art.box.cx * self._scale - w / 2), round(art.box.cy * self._scale - h / 2)
        if image:
            yield _placed(image, x, y, art.opacity)
        else:  # what was in its place stays for now, so that a changing face does not blink
            yield from [replace(old) for old in self._shown if old.area == Area(x, y, w, h)][-1:]

    def _sprites(self, sprites: Sprites) -> Iterator[Mark]:
        if not (image := self._drawing(sprites, sprites.w, sprites.h)):
            return
        scale, (w, h), centres = self._scale, image.size, sprites.centres
        dx, dy = sprites.origin[0] * scale - w / 2 + 0.5, sprites.origin[1] * scale - h / 2 + 0.5
        blits = [(image, (x * scale + dx, y * scale + dy)) for x, y in centres]
        left, top, right, bottom = _bounds(centres)
        x, y = int(left * scale + dx), int(top * scale + dy)
        area = Area(x, y, int(right * scale + dx) + w - x, int(bottom * scale + dy) + h - y)
        yield Mark(area, "", blits, sprites.opacity)

    def _poly(self, poly: Poly) -> Iterator[Mark]:
        scale = self._scale
        margin = math.ceil(poly.width * scale / 2) + 1
        xs, ys = ([point[axis] * scale for point in poly.points] for axis in (0, 1))
        left, top = math.floor(min(xs)) - margin, math.floor(min(ys)) - margin
        w, h = math.ceil(max(xs)) + margin - left, math.ceil(max(ys)) + margin - top
        points = " ".join(f"{x - left:.1f},{y - top:.1f}" for x, y in zip(xs, ys, strict=True))
        body = (
            f'<{"polygon" if poly.fill else "polyline"} points="{points}" '
            f'{_paint("fill", poly.fill)} {_paint("stroke", poly.stroke)} stroke-linecap="round" '
            f'stroke-linejoin="round" stroke-width="{poly.width * scale:.2f}"/>'
        )
        if image := self._bitmaps.get(body, lambda: rasterise(svg(w, h, body), w, h)):
            yield _placed(image, left, top)

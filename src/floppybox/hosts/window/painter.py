"""Paints a display list. Smooth shapes are drawn once as SVG, and kept as bitmaps."""

import io
import math
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from threading import Thread

import pygame
from pygame import Surface

from floppybox.hosts.window.lettering import lettering
from floppybox.ui.geometry import Box
from floppybox.ui.picture import Art, Group, Item, Picture, Poly, Rect, Sprites, Text, svg
from floppybox.ui.theme import Colour

_PIXELS_KEPT = 48_000_000
_LARGE = 100_000  # pixels: a drawing that can take much of a frame
_ROUGH = 5  # the side of a pixel in its stand-in
_ALIGN = {"left": 0, "centre": 0.5, "right": 1}


def _paint(attribute: str, colour: Colour) -> str:
    if not colour:
        return f'{attribute}="none"'
    return f'{attribute}="{colour[:7]}" {attribute}-opacity="{pygame.Color(colour).a / 255:.3f}"'


def _load(drawing: str, size: tuple[int, int]) -> Surface:
    return pygame.image.load_sized_svg(io.BytesIO(drawing.encode()), size)


def rasterise(drawing: str, width: int, height: int) -> Surface:
    return _fitted(_load(drawing, (width, height)), width, height)


def _fitted(image: Surface, width: int, height: int) -> Surface:
    if image.size != (width, height):
        image = pygame.transform.smoothscale(image, (width, height))
    return image.convert_alpha() if pygame.display.get_surface() else _native(image)


def _native(image: Surface) -> Surface:
    """In the byte order that blits fastest, where there is no display to ask."""
    return image.convert(Surface((1, 1), pygame.SRCALPHA))


class _Loading(Thread):
    """One drawing, made beside the frames. SDL lets go of Python's lock meanwhile."""

    def __init__(self, drawing: str, size: tuple[int, int]) -> None:
        super().__init__()
        self.wanted, self.image = (drawing, size), Surface((0, 0))
        self.start()

    def run(self) -> None:
        with suppress(pygame.error):  # its stand-in fails too, where the error is seen
            self.image = _load(*self.wanted)


class Painter:
    def __init__(self, hurried: bool = False) -> None:
        """A `hurried` one waits for no large drawing, and shows it blurred until it is made."""
        pygame.font.init()
        self._hurried = hurried
        self._loading: _Loading | None = None
        self._loaded: dict[tuple[str, tuple[int, int]], Surface] = {}
        self.stand_ins = 0  # in the last frame, which then has to be painted again
        self._kept: dict[Hashable, Surface] = {}
        self._pixels = 0
        self._scale = 1.0
        self._left = self._top = 0  # where the surface in hand lies on the screen

    def paint(self, surface: Surface, picture: Picture) -> None:
        self._scale = surface.width / picture.viewport.width
        self._loaded, self.stand_ins = {}, 0
        if (loading := self._loading) and not loading.is_alive():
            self._loaded, self._loading = {loading.wanted: loading.image}, None
        surface.fill(picture.theme.back)
        self._items(surface, picture.items)

    def _keep(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        image = self._kept.pop(key, None)
        if image is None:
            stand_ins, image = self.stand_ins, make()
            if self.stand_ins > stand_ins:
                return image
            self._pixels += image.width * image.height
            while self._pixels > _PIXELS_KEPT and self._kept:
                oldest = self._kept.pop(next(iter(self._kept)))
                self._pixels -= oldest.width * oldest.height
        self._kept[key] = image
        return image

    def _area(self, box: Box) -> pygame.Rect:
        """Edges are rounded, not sizes, so that neighbours meet without a gap."""
        scale = self._scale
        x, y = round(box.x * scale), round(box.y * scale)
        w, h = round(box.right * scale) - x, round(box.bottom * scale) - y
        return pygame.Rect(x - self._left, y - self._top, max(w, 1), max(h, 1))

    def _size(self, w: float, h: float) -> tuple[int, int]:
        return max(round(w * self._scale), 1), max(round(h * self._scale), 1)

    def _items(self, surface: Surface, items: Iterable[Item]) -> None:
        for item in items:
            if isinstance(item, Rect):
                self._rect(surface, item)
            elif isinstance(item, Text):
                self._text(surface, item)
            elif isinstance(item, Art):
                self._art(surface, item)
            elif isinstance(item, Sprites):
                self._sprites(surface, item)
            elif isinstance(item, Poly):
                self._poly(surface, item)
            else:
                self._group(surface, item)

    def _rect(self, surface: Surface, rect: Rect) -> None:
        area, radius = self._area(rect.box), round(rect.radius * self._scale, 1)
        width = max(round(rect.width * self._scale * 2) / 2, 1) if rect.stroke else 0
        corner = math.ceil(max(radius, width)) + 1
        if not radius and not width:
            self._fill(surface, area, rect.fill)
        elif min(area.size) <= 2 * corner or area.w * area.h < 20_000:
            if rect.radius * 2 >= max(rect.box.w, rect.box.h):  # a circle stays round as it moves
                area.size = self._size(rect.box.w, rect.box.h)
            surface.blit(self._rounded(area.size, radius, width, rect), area)
        else:
            tile = self._rounded((2 * corner + 1, 2 * corner + 1), radius, width, rect)
            self._stretch(surface, area, tile, corner)
            self._fill(surface, area.inflate(-2 * corner, -2 * corner), rect.fill)

    def _rounded(self, size: tuple[int, int], radius: float, width: float, rect: Rect) -> Surface:
        def make() -> Surface:
            w, h = size
            body = (
                f'<rect x="{width / 2}" y="{width / 2}" width="{w - width}" height="{h - width}" '
                f'rx="{max(radius - width / 2, 0)}" stroke-width="{width}" '
                f"{_paint('fill', rect.fill)} {_paint('stroke', rect.stroke)}/>"
            )
            return rasterise(svg(w, h, body), w, h)

        return self._keep((size, radius, width, rect.fill, rect.stroke), make)

    @staticmethod
    def _stretch(surface: Surface, area: pygame.Rect, tile: Surface, corner: int) -> None:
        """The rim of a large box, from the corners and edges of a small one."""
        across = ((0, corner, 0), (corner, 1, corner), (corner + 1, corner, area.w - corner))
        down = ((0, corner, 0), (corner, 1, corner), (corner + 1, corner, area.h - corner))
        for column, (u, w, x) in enumerate(across):
            for row, (v, h, y) in enumerate(down):
                if (column, row) != (1, 1):
                    size = (area.w - 2 * corner, h) if column == 1 else (w, h)
                    size = (w, area.h - 2 * corner) if row == 1 else size
                    part = pygame.transform.scale(tile.subsurface(u, v, w, h), size)
                    surface.blit(part, (area.x + x, area.y + y))

    def _fill(self, surface: Surface, area: pygame.Rect, colour: Colour) -> None:
        area = area.clip(surface.get_clip())
        if len(colour) == len("#rrggbb"):
            surface.fill(colour, area)
        elif colour and area:
            veil = self._keep(
                ("veil", surface.size), lambda: Surface(surface.size, pygame.SRCALPHA)
            )
            veil.fill(colour, area)
            surface.blit(veil, area, area)

    def _text(self, surface: Surface, text: Text) -> None:
        size = max(round(text.size * self._scale, 1), 1)
        image, ascent = lettering(text.text, text.font, size, text.colour)
        x = round(text.x * self._scale - image.width * _ALIGN[text.align]) - self._left
        surface.blit(image, (x, round(text.baseline * self._scale) - ascent - self._top))

    def _without_waiting(self, drawing: str, size: tuple[int, int]) -> Surface:
        if (drawing, size) in self._loaded:
            return _fitted(self._loaded[drawing, size], *size)
        self._loading = self._loading or _Loading(drawing, size)
        small = max(size[0] // _ROUGH, 1), max(size[1] // _ROUGH, 1)
        image = self._keep(
            ("stand-in", drawing, size),
            lambda: pygame.transform.smoothscale(rasterise(drawing, *small), size),
        )
        self.stand_ins += 1
        return image

    def _drawing(self, item: Art | Sprites, w: float, h: float, turned: bool = False) -> Surface:
        size = self._size(w, h)

        def make() -> Surface:
            hurry = self._hurried and not turned and math.prod(size) > _LARGE
            image = self._without_waiting(item.svg, size) if hurry else rasterise(item.svg, *size)
            if item.grain:
                coarse = math.ceil(w / item.grain), math.ceil(h / item.grain)
                image = pygame.transform.scale(pygame.transform.scale(image, coarse), size)
            return image

        image = self._keep((item.svg, size, item.grain), make)
        image.set_alpha(round(255 * min(item.opacity, 1)))
        return image

    def _art(self, surface: Surface, art: Art) -> None:
        image = self._drawing(art, art.box.w, art.box.h, turned=bool(art.angle))
        if art.angle:
            upright, angle = image, round(art.angle, 1)
            key = (art.svg, image.size, art.grain, angle)
            image = self._keep(key, lambda: pygame.transform.rotozoom(upright, -angle, 1))
            image.set_alpha(upright.get_alpha())
        x, y = (
            art.box.cx * self._scale - image.width / 2,
            art.box.cy * self._scale - image.height / 2,
        )
        surface.blit(image, (round(x) - self._left, round(y) - self._top))

    def _sprites(self, surface: Surface, sprites: Sprites) -> None:
        image, scale = self._drawing(sprites, sprites.w, sprites.h), self._scale
        dx, dy = image.width / 2 + self._left - 0.5, image.height / 2 + self._top - 0.5
        surface.fblits([(image, (x * scale - dx, y * scale - dy)) for x, y in sprites.centres])

    def _poly(self, surface: Surface, poly: Poly) -> None:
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
        image = self._keep(body, lambda: rasterise(svg(w, h, body), w, h))
        surface.blit(image, (left - self._left, top - self._top))

    def _group(self, surface: Surface, group: Group) -> None:
        area = self._area(group.box)
        if group.serial:
            key = (group.serial, self._scale)
            surface.blit(self._keep(key, lambda: self._layer(area, group)), area)
            return
        outer = surface.get_clip()
        surface.set_clip(area.clip(outer))
        self._items(surface, group.items)
        surface.set_clip(outer)

    def _layer(self, area: pygame.Rect, group: Group) -> Surface:
        image, left, top = Surface(area.size, pygame.SRCALPHA), self._left, self._top
        self._left, self._top = left + area.x, top + area.y
        self._items(image, group.items)
        self._left, self._top = left, top
        return image

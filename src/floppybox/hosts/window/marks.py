"""A frame as fills and blits, and the painting of only those places where two frames differ."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from floppybox.ui.theme import Colour

Area = tuple[int, int, int, int]  # x, y, width and height, in pixels

_MOST_PATCHES = 32  # beyond so many, one patch round them all is quicker


class Mark(NamedTuple):
    area: Area  # it changes nothing outside this
    fill: Colour = ""
    blits: tuple[tuple[Surface, tuple[float, float]], ...] = ()
    opacity: float = 1  # of the first blit's bitmap

    @property
    def solid(self) -> bool:
        return len(self.fill) == len("#rrggbb")


def _changed(before: list[Mark], after: list[Mark]) -> list[Area]:
    """Where marks have come, gone, or changed places with others."""
    numbers = {mark: number for number, mark in enumerate(before)}
    gone, come, last = dict(enumerate(before)), [], -1
    for mark in after:
        if (number := numbers.get(mark, -1)) > last:
            last = number
            del gone[number]
        else:
            come.append(mark)
    return [mark.area for mark in (*gone.values(), *come)]


def _patches(areas: list[Area]) -> list[Rect]:
    """Rectangles that cover these, and do not overlap."""
    patches: list[Rect] = []
    for patch in map(Rect, areas):
        while (met := patch.collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(met))
        patches.append(patch)
    return [patches[0].unionall(patches)] if len(patches) > _MOST_PATCHES else patches


def _apply(surface: Surface, mark: Mark) -> None:
    if mark.solid:
        surface.fill(mark.fill)
    elif mark.fill:
        tint = pygame.Color(mark.fill).premul_alpha()
        surface.fill([255 - tint.a] * 3, special_flags=pygame.BLEND_RGB_MULT)
        surface.fill(tint, special_flags=pygame.BLEND_RGB_ADD)
    else:
        mark.blits[0][0].set_alpha(round(255 * min(mark.opacity, 1)))
        surface.fblits(mark.blits)


def repaint(surface: Surface, before: list[Mark], after: list[Mark]) -> None:
    """Make a surface that shows `before` show `after`, whose first mark must fill it."""
    areas = [Rect(mark.area) for mark in after]
    for patch in _patches(_changed(before, after)):
        over = patch.collidelistall(areas)
        floor = max(n for n in over if after[n].solid and areas[n].contains(patch))
        for number in over[over.index(floor) :]:
            surface.set_clip(patch.clip(areas[number]))
            _apply(surface, after[number])
    surface.set_clip(None)

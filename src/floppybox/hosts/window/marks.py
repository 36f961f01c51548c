"""Holds a frame as fills and blits, and paints only the places where two frames differ."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from floppybox.ui.theme import Colour

_MOST_PATCHES = 32  # beyond so many, one patch round them all is quicker
_CACHED = 1_000_000  # pixels that a processor can be expected to hold


@dataclass(eq=False, slots=True)
class Mark:
    """One fill, or some blits. A mark that is the same object in the next frame is unchanged."""

    area: Rect  # it changes nothing outside this
    fill: Colour = ""
    blits: Sequence[tuple[Surface, tuple[float, float]]] = ()
    opacity: float = 1  # of the first blit's bitmap

    @property
    def solid(self) -> bool:
        return len(self.fill) == len("#rrggbb")


def _changed(before: list[Mark], after: list[Mark]) -> list[Rect]:
    """Return the areas of the marks that have come, gone, or changed their order."""
    numbers = {mark: number for number, mark in enumerate(before)}
    gone = dict(enumerate(before))
    come = []
    last = -1
    for mark in after:
        number = numbers.get(mark, -1)
        if number > last:
            last = number
            del gone[number]
        else:
            come.append(mark)
    return [mark.area for mark in (*gone.values(), *come)]


def _patches(areas: list[Rect]) -> list[Rect]:
    """Return rectangles that cover these areas and do not overlap each other."""
    patches: list[Rect] = []
    for patch in map(Rect, areas):
        while (met := patch.collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(met))
        patches.append(patch)
    return [patches[0].unionall(patches)] if len(patches) > _MOST_PATCHES else patches


def _apply(surface: Surface, mark: Mark) -> None:
    if mark.solid and math.prod(surface.get_clip().size) > _CACHED:
        surface.fill(mark.fill)
    elif mark.solid:  # a plain fill empties the processor's cache, which slows all that goes on top
        surface.fill(mark.fill, special_flags=pygame.BLEND_RGBA_MIN)
        surface.fill(mark.fill, special_flags=pygame.BLEND_RGBA_MAX)
    elif mark.fill:
        tint = pygame.Color(mark.fill).premul_alpha()
        surface.fill([255 - tint.a] * 3, special_flags=pygame.BLEND_RGB_MULT)
        surface.fill(tint, special_flags=pygame.BLEND_RGB_ADD)
    else:
        mark.blits[0][0].set_alpha(round(255 * min(mark.opacity, 1)))
        surface.fblits(mark.blits)


def repaint(surface: Surface, before: list[Mark], after: list[Mark]) -> None:
    """Make a surface that shows `before` show `after`, whose first mark must fill it."""
    areas = [mark.area for mark in after]
    for patch in _patches(_changed(before, after)):
        over = patch.collidelistall(areas)
        floor = max(n for n in over if areas[n].contains(patch) and after[n].solid)
        for number in over[over.index(floor) :]:
            surface.set_clip(patch.clip(areas[number]))
            _apply(surface, after[number])
    surface.set_clip(None)

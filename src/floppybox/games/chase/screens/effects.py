"""Keeps and draws the effects that linger after a move: explosions and rings."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from floppybox.games.chase.art import drawings
from floppybox.games.chase.rules.field import Spot
from floppybox.games.chase.screens.camera import Camera
from floppybox.kit.beats import B, Beats
from floppybox.ui.geometry import between, ease
from floppybox.ui.picture import Picture
from floppybox.ui.sound import Tune
from floppybox.ui.theme import Colour

EffectKind = Literal["crash", "shock", "beacon", "lull", "death"]

_SECONDS: dict[EffectKind, float] = {
    "crash": 0.45,
    "shock": 0.45,
    "beacon": 0.7,
    "lull": 0.6,
    "death": 0.9,
}
_LARGEST_UNIT = 28  # the height of a cell, beyond which rings and blasts grow no more
_MANY_CRASHES = 12  # so many at once are drawn smaller, or they would hide the field
_RING_STEP = 6  # a host draws each size of a ring anew, so there are few sizes
_FLAMES_LAST = 0.6  # the part of an explosion's time for which a terminal shows it


@dataclass
class Effect:
    """One effect, on one or more cells."""

    kind: EffectKind
    spots: Sequence[Spot]
    age: float = 0  # below 0 until it begins

    @property
    def progress(self) -> float:
        """How far it has got, from 0 to 1."""
        return self.age / _SECONDS[self.kind]


class FieldAnimation(Beats[B]):
    """An animation with effects, and with a man who faces the way that he last went."""

    def __init__(self, sound: Callable[[Tune], object], still: bool) -> None:
        super().__init__()
        self.sound = sound
        self.still = still
        self.effects: list[Effect] = []
        self.faces_left = False

    def face(self, start: Spot, end: Spot) -> None:
        """Turn the man the way of a move, unless it is straight up or down."""
        if end[0] != start[0]:
            self.faces_left = end[0] < start[0]

    def tick(self, seconds: float) -> None:
        for effect in self.effects:
            effect.age += seconds
        self.effects = [effect for effect in self.effects if effect.progress < 1]
        super().tick(seconds)

    def wake(self) -> float | None:
        """Return the seconds until the screen next changes, or None for never."""
        if not self.still and (self.beat or self.effects):
            return 0
        return self.time_left

    def settle(self) -> None:
        """Finish all motion at once, since time stands still under a page."""
        self.skip()
        self.effects.clear()

    @property
    def progress(self) -> float:
        return 1 if self.still else super().progress

    @property
    def flames(self) -> list[Spot]:
        """The cells that a terminal shows as burning."""
        spots: list[Spot] = []
        for effect in self.effects:
            if effect.kind == "crash" and effect.progress < _FLAMES_LAST:
                spots += effect.spots
        return spots


def draw(p: Picture, camera: Camera, effects: Sequence[Effect], *kinds: EffectKind) -> None:
    """Draw those effects of these kinds that have begun."""
    for effect in effects:
        if effect.kind in kinds and effect.age >= 0:
            _draw_one(p, camera, effect)


def _draw_one(p: Picture, camera: Camera, effect: Effect) -> None:
    paints = drawings.paints(p.theme)
    gone = effect.progress
    centres = camera.centres(effect.spots)
    opacity = min(2.5 * (1 - gone), 1)
    unit = min(camera.high, _LARGEST_UNIT)

    def ring(colour: Colour, across: float, width: float) -> None:
        side = round(across / _RING_STEP) * _RING_STEP
        p.sprites(drawings.ring(colour, width), side, side, centres, opacity)

    if effect.kind == "beacon":
        ring(paints.suit, between(7 * unit, 1.7 * camera.high, ease(gone)), 3)
    elif effect.kind == "shock":
        ring(paints.flame, between(camera.high, 3 * camera.high + unit, math.sqrt(gone)), 9)
    elif effect.kind == "lull":
        ring(paints.eye, between(camera.high, 5 * camera.high, ease(gone)), 3)
    elif p.theme.name == "original":
        star = drawings.letter("*", paints.flame, paints.floor)
        p.sprites(star, *camera.sprite(), centres, opacity)
    else:
        if effect.kind == "death":
            side = unit * 4.5
        elif len(effect.spots) < _MANY_CRASHES:
            side = camera.high * 1.8
        else:
            side = camera.high * 1.1
        blast = drawings.blast(p.theme, int(gone * drawings.BLAST_FRAMES))
        p.sprites(blast, side, side, centres, opacity)

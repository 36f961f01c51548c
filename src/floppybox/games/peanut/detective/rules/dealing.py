"""Deals the suspects of a case. A seed's cases are fixed for good, so no draw here may change."""

from functools import lru_cache

from floppybox.engine.chance import Chance
from floppybox.games.peanut.detective.rules.line_up import Cast, LineUp
from floppybox.games.peanut.detective.rules.par import par_for, way_within
from floppybox.games.peanut.detective.rules.questions import PLAIN
from floppybox.games.peanut.rules.gangs import draw_suspects

_CASTS = 2**48


def deal(size: int, chance: Chance, earlier: LineUp | None = None) -> LineUp:
    """Deal new suspects among whom plain traits can make par. None has an `earlier` one's name."""
    names = earlier.cast.names(earlier.cast.everyone) if earlier else []
    return _fair_line_up(size, chance.below(_CASTS), tuple(names))


@lru_cache(maxsize=32)  # an undo or a replay deals the same cases again
def _fair_line_up(size: int, number: int, not_named: tuple[str, ...]) -> LineUp:
    chance = Chance(f"cast {number}")
    while True:
        line_up = LineUp.of(Cast(draw_suspects(size, chance, not_named)))
        if way_within(line_up, par_for(size), PLAIN) is not None:
            return line_up

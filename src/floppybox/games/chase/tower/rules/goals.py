"""Declares the Tower's goals. A point is a robot, so a score tells how far its run got."""

from floppybox.engine.goals import Goal, Goals, Results
from floppybox.games.chase.tower.rules.plans import (
    POINTS_PER_SPARE_USE,
    TABLE,
    TOP_FLOOR,
    WIN_POINTS,
    robots_below,
)

_LEAST_WIN = robots_below(TOP_FLOOR + 1) + WIN_POINTS
_SPARE_USES = 8


def _best(results: Results) -> int:
    best = results.bests.get(TABLE.key)
    return best.score if best else 0


def _scoring(text: str, points: int) -> Goal:
    return Goal(text, lambda results: _best(results) >= points)


GOALS = Goals(
    lambda results: f"{_best(results):,} points" if results.bests else "",
    [
        _scoring("Reach floor 5", robots_below(5)),
        _scoring("Clear the Tower", _LEAST_WIN),
        _scoring(
            f"Win with {_SPARE_USES} uses to spare",
            _LEAST_WIN + _SPARE_USES * POINTS_PER_SPARE_USE,
        ),
    ],
)

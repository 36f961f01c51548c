"""Goals at any number of bombs. A point is a robot, so a score tells how far its game got."""

from floppybox.engine.goals import Goal, Goals, Results
from floppybox.games.chase.rules.levels import ROBOTS_PER_ROUND, TABLES

_AUTHORS_SCORE = 1500


def _best(results: Results) -> int:
    return max((entry.score for entry in results.bests.values()), default=0)


def _round(number: int) -> Goal:
    robots_before = ROBOTS_PER_ROUND * sum(range(number))
    return Goal(f"Reach round {number}", lambda results: _best(results) >= robots_before)


GOALS = Goals(
    lambda results: f"Best {_best(results):,}" if results.bests else "",
    [
        _round(5),
        _round(9),
        Goal(f"Score {_AUTHORS_SCORE:,}", lambda results: _best(results) >= _AUTHORS_SCORE),
    ],
    list(TABLES.values()),
)

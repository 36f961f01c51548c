"""Declares Chase's goals. A point is a robot, so a score tells how far its game got."""

from floppybox.engine.goals import Goal, Goals, Results
from floppybox.engine.medals import Medal
from floppybox.engine.phrases import counted
from floppybox.games.chase.rules.levels import PUZZLE_KINDS, ROBOTS_PER_ROUND, TABLES

_AUTHORS_SCORE = 1500
_PARS_WANTED = 20  # more than the lessons alone can give


def _best(results: Results) -> int:
    return max((entry.score for entry in results.bests.values()), default=0)


def _round(number: int) -> Goal:
    robots_before = ROBOTS_PER_ROUND * sum(range(number))
    return Goal(f"Reach round {number}", lambda results: _best(results) >= robots_before)


def _pars_made(results: Results) -> int:
    return sum(1 for best in results.puzzles if best.medal == Medal.GOLD)


def _best_in_words(results: Results) -> str:
    if results.bests:
        return f"{_best(results):,} points"
    stars = sum(best.medal for best in results.puzzles)
    return counted(stars, "star") if stars else ""


GOALS = Goals(
    _best_in_words,
    [
        _round(5),
        Goal(
            f"Make par in {_PARS_WANTED} puzzles",
            lambda results: _pars_made(results) >= _PARS_WANTED,
        ),
        _round(9),
        Goal(f"Score {_AUTHORS_SCORE:,}", lambda results: _best(results) >= _AUTHORS_SCORE),
    ],
    list(TABLES.values()),
    PUZZLE_KINDS,
)

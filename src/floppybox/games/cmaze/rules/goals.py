"""CMAZE's goals, which count the medals won on the bundled mazes at any speed."""

from floppybox.engine.goals import Goal, Goals, Results
from floppybox.engine.medals import Medal, medal_named
from floppybox.engine.phrases import counted

NUMBERED_KEY = "number"  # a numbered maze's score tables have keys such as "number12-sweep-12"

_MAZES = 14  # those of the first release, so that a goal once reached stays so


def _mazes_with(results: Results, least: Medal) -> set[str]:
    """Return the mazes that have given this medal or a better one."""
    mazes = set()
    for key, best in results.bests.items():
        medal = medal_named(best.note)
        if medal is not None and medal >= least:
            mazes.add(key.partition("-")[0])
    return mazes


def _bundled_with(results: Results, least: Medal) -> int:
    """Count the bundled mazes that have given this medal or a better one."""
    return len([maze for maze in _mazes_with(results, least) if not maze.startswith(NUMBERED_KEY)])


def _numbered_gold(results: Results) -> bool:
    return any(maze.startswith(NUMBERED_KEY) for maze in _mazes_with(results, Medal.GOLD))


def _best(results: Results) -> str:
    """Word the best result for the shelf. A gold medal brings silver and bronze with it."""
    medals = sum(len(_mazes_with(results, medal)) for medal in Medal)
    if medals:
        return counted(medals, "medal")
    if results.bests:
        return f"Best {max(best.score for best in results.bests.values()):,}"
    return ""


GOALS = Goals(
    _best,
    [
        Goal("Win a medal", lambda results: bool(_mazes_with(results, Medal.BRONZE))),
        Goal("Silver in five mazes", lambda results: len(_mazes_with(results, Medal.SILVER)) >= 5),
        Goal(
            f"Medals in all {_MAZES} mazes",
            lambda results: _bundled_with(results, Medal.BRONZE) >= _MAZES,
        ),
        Goal("Gold in a numbered maze", _numbered_gold),
    ],
)

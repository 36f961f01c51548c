"""Goals at any speed. A table's key begins with its maze's name, and a note is a medal."""

from floppybox.engine.goals import Goal, Goals, Results
from floppybox.engine.phrases import counted

_MAZES = 14  # those of the first release, so that a goal once reached stays so


def _mazes_with(results: Results, *medals: str) -> int:
    won = (key for key, entry in results.bests.items() if entry.note in medals)
    return len({key.partition("-")[0] for key in won})


def _medals(results: Results) -> int:
    return _mazes_with(results, "bronze", "silver", "gold")


def _best(results: Results) -> str:
    if medals := _medals(results):
        return counted(medals, "medal")
    return f"Best {max(entry.score for entry in results.bests.values()):,}" if results.bests else ""


GOALS = Goals(
    _best,
    [
        Goal("Win a medal", lambda results: _medals(results) > 0),
        Goal("Silver in five mazes", lambda found: _mazes_with(found, "silver", "gold") >= 5),
        Goal(f"Medals in all {_MAZES} mazes", lambda results: _medals(results) >= _MAZES),
    ],
)

"""Goals at any speed. A table's key begins with its maze's name, and a note is a medal."""

from floppybox.engine.goals import Goal, Goals, Results
from floppybox.engine.phrases import counted

_MEDALS = ("bronze", "silver", "gold")
_MAZES = 14  # those of the first release, so that a goal once reached stays so


def _mazes_with(results: Results, least: str) -> int:
    good = _MEDALS[_MEDALS.index(least) :]
    return len(
        {key.partition("-")[0] for key, entry in results.bests.items() if entry.note in good}
    )


def _best(results: Results) -> str:
    """As in the Tour, gold brings silver and bronze with it."""
    if medals := sum(_mazes_with(results, medal) for medal in _MEDALS):
        return counted(medals, "medal")
    return f"Best {max(entry.score for entry in results.bests.values()):,}" if results.bests else ""


GOALS = Goals(
    _best,
    [
        Goal("Win a medal", lambda results: _mazes_with(results, "bronze") > 0),
        Goal("Silver in five mazes", lambda found: _mazes_with(found, "silver") >= 5),
        Goal(
            f"Medals in all {_MAZES} mazes",
            lambda results: _mazes_with(results, "bronze") >= _MAZES,
        ),
    ],
)

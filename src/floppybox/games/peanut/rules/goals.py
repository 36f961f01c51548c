"""Any fortune is the first goal. Easy mode does not count towards the others."""

from floppybox.engine.goals import Goal, Goals, Results
from floppybox.engine.phrases import counted


def _fewest(results: Results, easy: bool = False) -> int | None:
    return min(
        (e.score for key, e in results.bests.items() if ("easy" in key) == easy), default=None
    )


def _within(most: int) -> Goal:
    return Goal(f"A fortune in {most} cases", lambda found: (_fewest(found) or most + 1) <= most)


def _best(results: Results) -> str:
    if fewest := _fewest(results):
        return f"Best {counted(fewest, 'case')}"
    return f"Easy: {counted(easy, 'case')}" if (easy := _fewest(results, easy=True)) else ""


GOALS = Goals(
    _best,
    [Goal("Make your fortune", lambda results: bool(results.bests)), _within(15), _within(10)],
)

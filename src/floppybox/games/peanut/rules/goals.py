"""Any fortune is the first goal. Easy mode does not count towards the others."""

from floppybox.engine.goals import Goal, Goals, Results
from floppybox.engine.phrases import counted


def _within(most: int) -> Goal:
    def reached(results: Results) -> bool:
        return any(e.score <= most for key, e in results.bests.items() if "easy" not in key)

    return Goal(f"A fortune in {most} cases", reached)


def _best(results: Results) -> str:
    fewest = min((entry.score for entry in results.bests.values()), default=None)
    return "" if fewest is None else f"Best {counted(fewest, 'case')}"


GOALS = Goals(
    _best,
    [Goal("Make your fortune", lambda results: bool(results.bests)), _within(15), _within(10)],
)

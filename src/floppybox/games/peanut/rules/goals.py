"""The goals: any fortune, and then a fortune in few cases. Easy mode counts only for the first."""

from floppybox.engine.goals import Goal, Goals, Results
from floppybox.engine.phrases import counted
from floppybox.games.peanut.rules.tables import table_for


def _fewest_cases(results: Results, easy: bool) -> int | None:
    keys = [table_for(new_gang, easy).key for new_gang in (False, True)]
    return min((results.bests[key].score for key in keys if key in results.bests), default=None)


def _within(most: int) -> Goal:
    def reached(results: Results) -> bool:
        fewest = _fewest_cases(results, easy=False)
        return fewest is not None and fewest <= most

    return Goal(f"A fortune in {most} cases", reached)


def _best(results: Results) -> str:
    fewest = _fewest_cases(results, easy=False)
    if fewest:
        return f"Best {counted(fewest, 'case')}"
    fewest = _fewest_cases(results, easy=True)
    if fewest:
        return f"Easy: {counted(fewest, 'case')}"
    return ""


GOALS = Goals(
    _best,
    [Goal("Make your fortune", lambda results: bool(results.bests)), _within(15), _within(10)],
)

"""The goals, which are the three medals. The shelf loads this, so it imports no other rules."""

from floppybox.engine.goals import Goal, Goals, Results
from floppybox.engine.medals import Medal
from floppybox.engine.scores import ScoreTable

PAR = 11  # 3, 4 and 4 questions, for 8, 12 and 16 suspects
MOST_QUESTIONS = 14
MEDALS = {Medal.BRONZE: MOST_QUESTIONS, Medal.SILVER: PAR + 1, Medal.GOLD: PAR}
TABLE = ScoreTable("questions", "Three cases in the fewest questions", "Questions", low_wins=True)


def _goal(text: str, medal: Medal) -> Goal:
    def reached(results: Results) -> bool:
        best = results.bests.get(TABLE.key)
        return best is not None and best.score <= MEDALS[medal]

    return Goal(text, reached)


def _best(results: Results) -> str:
    best = results.bests.get(TABLE.key)
    return f"Best {best.score} questions" if best else ""


GOALS = Goals(
    _best,
    [
        _goal("Catch all three thieves", Medal.BRONZE),
        _goal("Earn a detective's silver", Medal.SILVER),
        _goal("Make a detective's par", Medal.GOLD),
    ],
)

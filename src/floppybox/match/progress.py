"""What the stored results add up to: a disk's best and its goals, and the daily streak."""

from datetime import date
from typing import NamedTuple

from floppybox import games
from floppybox.engine.goals import Entry, Goals, Results
from floppybox.store.history import level_in, streak_of
from floppybox.store.store import Store


class Progress(NamedTuple):
    best: str
    goals: dict[str, bool]  # whether each has been reached


def progress(store: Store, name: str, goals: Goals, without: str | None = None) -> Progress:
    """`without` is the identity of a game to leave out, to see what that game added."""
    bests = {}
    for table, scores in store.scores.tables(name, goals.tables):
        for score in [each for each in scores if not without or without not in each.replay][:1]:
            bests[table.key] = Entry(score.score, score.note)
    fair = [end for end in store.history.read(name) if not end.assisted and end.id != without]
    wins = [
        [level for loser in end.players if loser not in end.winners and (level := level_in(loser))]
        for end in fair
        if not (end.won_elsewhere or all(map(level_in, end.winners)))
    ]
    results = Results(bests, wins)
    return Progress(goals.best(results), {goal.text: goal.reached(results) for goal in goals.goals})


def streak(store: Store, today: date) -> int:
    """Days running on which any disk's daily game was finished."""
    return streak_of([end for name in games.NAMES for end in store.history.read(name)], today)

"""Works out a game's best result and its goals from what is stored."""

from typing import NamedTuple

from floppybox.engine.goals import Goals, Results, TopScore
from floppybox.engine.solved import Best, bests_in
from floppybox.store.history import Finish
from floppybox.store.store import Store


class Progress(NamedTuple):
    """How far a player has come in one game."""

    best: str
    goals: dict[str, bool]  # whether each has been reached

    @property
    def next_goal(self) -> str:
        """The first goal that is still to reach, or an empty string."""
        return next((goal for goal, reached in self.goals.items() if not reached), "")


def progress(store: Store, name: str, goals: Goals) -> Progress:
    """Judge a game's goals by the results that are stored."""
    bests = {}
    for table, scores in store.scores.tables(name, goals.tables):
        if scores:
            bests[table.key] = TopScore(scores[0].score, scores[0].note)
    fair = [end for end in store.history.read(name) if not end.assisted]
    wins = [_levels_beaten(end) for end in fair if _won_here(end)]
    puzzles: list[Best] = []
    for kind in goals.puzzle_kinds:
        puzzles += bests_in(store.settings.get(f"{name}.best.{kind}")).values()
    results = Results(bests, wins, puzzles)
    return Progress(goals.best(results), {goal.text: goal.reached(results) for goal in goals.goals})


def _won_here(end: Finish) -> bool:
    """Return whether a person at this screen was among a game's winners."""
    a_person_won = any(end.levels[seat] is None for seat in end.winning_seats)
    return a_person_won and not end.won_elsewhere


def _levels_beaten(end: Finish) -> list[str]:
    losers = [level for seat, level in enumerate(end.levels) if seat not in end.winning_seats]
    return [level for level in losers if level]

"""Works out a numbered maze's par, which is the score that earns gold.

Par is the median of nine games with fixed seeds, played as the `normal` computer player plays.
It is never stored, so every machine finds the same one. A screen works it out a little in each
frame, and whoever needs it sooner finishes the same search.
"""

from functools import lru_cache
from statistics import median_low

from floppybox.engine.chance import Chance
from floppybox.engine.thought import Thought
from floppybox.games.cmaze.rules.aiming import HUMAN_GAP, aim_at
from floppybox.games.cmaze.rules.compass import COAST
from floppybox.games.cmaze.rules.routes import routes_of
from floppybox.games.cmaze.rules.rules import Cmaze

SEEDS = range(9)

_TICKS_BETWEEN_RESTS = 16


class ParSearch:
    """The search for one maze's par. `found` is None until it has ended."""

    def __init__(self, number: int) -> None:
        self.found: int | None = None
        self._steps = self._search(Cmaze({"number": number}))

    def advance(self) -> None:
        """Search for about a millisecond."""
        next(self._steps, None)

    def finish(self) -> int:
        """Search to the end, and return par."""
        while self.found is None:
            next(self._steps)
        return self.found

    def _search(self, rules: Cmaze) -> Thought[None]:
        yield from routes_of(rules.maze).survey()
        scores = []
        for seed in SEEDS:
            score = yield from _play(rules, Chance(seed))
            scores.append(score)
        self.found = median_low(scores)
        yield


def _play(rules: Cmaze, chance: Chance) -> Thought[int]:
    """Play one game at a person's rate of keys, and return its score."""
    state = rules.start(chance)
    next_key_at = 0
    while not rules.over(state):
        key = COAST
        if state.moves_used >= next_key_at and rules.steerable(state):
            key = aim_at(rules.maze, rules.sweep, rules.best_targets(state)).key(state, HUMAN_GAP)
        if key != COAST:
            next_key_at = state.moves_used + HUMAN_GAP
        state = rules.play(state, key, chance)
        if state.moves_used % _TICKS_BETWEEN_RESTS == 0:
            yield
    return state.score


@lru_cache(maxsize=64)
def search(number: int) -> ParSearch:
    """Return the search for a maze's par, as far as it has got."""
    return ParSearch(number)

"""Replays another run on the same maze, for the player to race against."""

from typing import NamedTuple

from floppybox.engine.view import GameView
from floppybox.games.cmaze.rules.rules import State, rules_in
from floppybox.games.cmaze.screens.animation import Spot, spot_of
from floppybox.ui.geometry import between

LONGEST = 10_000  # ticks: to play a longer run through would hold up the start of a game


class Ghost(NamedTuple):
    """Where another run's ball was drawn, and what it had scored, after each number of ticks."""

    rival: str  # whose run it is, or empty for the player's own best
    spots: list[Spot]
    scores: list[int]

    @staticmethod
    def of(game: GameView[State], rival: str = "") -> "Ghost":
        maze = rules_in(game).maze
        ghost = Ghost(rival, [(maze.row, maze.col)], [0])
        for step in game.steps():
            if not step.after.stopped:
                ghost.spots.append(spot_of(maze, step.before, step.after))
                ghost.scores.append(step.after.score)
        return ghost

    @property
    def whose(self) -> str:
        """The run's name inside a sentence."""
        return f"{self.rival}'s run" if self.rival else "your best run"

    def spot(self, tick: int, progress: float = 1) -> Spot | None:
        """Return where the ghost is on its way into a tick, or None if its run had ended."""
        if tick >= len(self.spots):
            return None
        last_row, last_col = self.spots[max(tick - 1, 0)]
        row, col = self.spots[tick]
        return between(last_row, row, progress), between(last_col, col, progress)

    def score(self, tick: int) -> int:
        return self.scores[min(tick, len(self.scores) - 1)]

"""The best run on a maze, to be raced against."""

from typing import NamedTuple

from floppybox.engine.view import GameView
from floppybox.games.cmaze.rules.rules import State, rules_in
from floppybox.games.cmaze.screens.animation import Spot, spot_of
from floppybox.ui.geometry import between

LONGEST = 10_000  # ticks: to play a longer run through would hold up the start of a game


class Ghost(NamedTuple):
    """Where its ball was drawn, and what it had scored, after each number of ticks."""

    spots: list[Spot]
    scores: list[int]

    @staticmethod
    def of(game: GameView[State]) -> "Ghost":
        maze = rules_in(game).maze
        ghost = Ghost([(maze.row, maze.col)], [0])
        for step in game.steps():
            if not step.after.stopped:
                ghost.spots.append(spot_of(maze, step.before, step.after))
                ghost.scores.append(step.after.score)
        return ghost

    def spot(self, tick: int, progress: float = 1) -> Spot | None:
        """On its way into this tick. A run that was stopped early has gone."""
        if tick >= len(self.spots):
            return None
        (last_row, last_col), (row, col) = self.spots[max(tick - 1, 0)], self.spots[tick]
        return between(last_row, row, progress), between(last_col, col, progress)

    def score(self, tick: int) -> int:
        return self.scores[min(tick, len(self.scores) - 1)]

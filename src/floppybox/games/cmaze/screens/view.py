"""What the picture, the cells and the words of a game are made from."""

from typing import Literal, NamedTuple

from floppybox.games.cmaze.rules.maze import Maze
from floppybox.games.cmaze.rules.rules import State
from floppybox.games.cmaze.screens.animation import Animation
from floppybox.games.cmaze.screens.ghost import Ghost

Phase = Literal["ready", "rolling", "paused", "watched", "over"]


class View(NamedTuple):
    maze: Maze
    state: State
    animation: Animation
    phase: Phase
    title: str
    sweep: bool
    speed: int
    best: int | None
    ghost: Ghost | None
    may_retry: bool
    randomness: int  # as the player has set it, though the ball may not have rolled since
    medals: dict[str, int]  # empty where there are none to win
    wake: str  # empty for none
    lasting: bool
    statistics: bool
    trapped: bool
    goal: tuple[int, int] | None
    hint: str | None
    keys: dict[str, str]  # the key to print for each direction
    still: bool

    @property
    def left(self) -> int:
        return self.maze.ticks - self.state.moves_used

    @property
    def clock(self) -> str:
        """The time that is left, such as "0:42"."""
        minutes, seconds = divmod(-(-self.left // self.speed), 60)
        return f"{minutes}:{seconds:02}"

    @property
    def lit(self) -> int:
        return len(self.maze.targets) - self.state.dark.bit_count()

    @property
    def lead(self) -> int | None:
        """Over what the best run had scored by now."""
        return self.state.score - self.ghost.score(self.state.moves_used) if self.ghost else None

    @property
    def mode(self) -> str:
        return "Sweep" if self.sweep else "Classic"

    @property
    def figures(self) -> dict[str, int]:
        """The original's statistics."""
        state = self.state
        return {
            "Score": state.score,
            "Moves": state.moves_used,
            "X": state.col,
            "Y": state.row,
            "XD": state.dcol,
            "YD": state.drow,
            "Randomness": self.randomness,
        }

    @property
    def waiting(self) -> bool:
        return self.phase in ("ready", "paused")

    @property
    def notice(self) -> tuple[str, str] | None:
        """A headline and a line of advice, when the ball is not simply rolling."""
        if self.phase == "ready" and self.ghost:
            return "Ready", "The ghost is your best run."
        if self.phase == "ready":
            return (
                "Ready",
                "Hit every $, and they all light again." if self.sweep else "Every $ scores 1.",
            )
        if self.phase == "paused":
            return "Paused", ""
        if self.phase == "over":
            return "Game over", ""
        if self.trapped and self.phase == "rolling":
            return "Trapped", "The ball cannot get out. End the game."
        return (self.animation.cheer, "") if self.animation.cheer else None

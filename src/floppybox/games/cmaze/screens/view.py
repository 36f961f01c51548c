"""Gathers all that a game's picture, cells and words are made from."""

from collections.abc import Mapping
from math import ceil
from typing import Literal, NamedTuple

from floppybox.games.cmaze.rules.maze import Maze
from floppybox.games.cmaze.rules.rules import State
from floppybox.games.cmaze.screens import commands
from floppybox.games.cmaze.screens.animation import Animation
from floppybox.games.cmaze.screens.ghost import Ghost
from floppybox.games.cmaze.screens.won import Medals
from floppybox.ui.commands import Command
from floppybox.ui.stats import Stat

Phase = Literal["ready", "rolling", "paused", "watched", "over"]

SCORE, LIT, RANDOMNESS, RUN, LEAD, BEST = "score", "lit", "randomness", "run", "lead", "best"


def clock(ticks: int, speed: int) -> str:
    """Return the time that some ticks take at a speed, such as "0:42"."""
    minutes, seconds = divmod(ceil(ticks / speed), 60)
    return f"{minutes}:{seconds:02}"


class View(NamedTuple):
    """One moment of a game, as every kind of screen shows it."""

    maze: Maze
    colours: Mapping[int, str]  # of a numbered maze's targets
    state: State
    animation: Animation
    phase: Phase
    title: str
    sweep: bool
    speed: int
    best: int | None
    ghost: Ghost | None
    offered: tuple[Command, ...]  # besides those that every game has
    randomness: int  # as the player has set it, though the ball may not have rolled since
    medals: Medals
    wake: str  # empty for none
    lasting: bool
    shows_statistics: bool
    trapped: bool
    hidden: bool  # a numbered maze is covered during a pause
    goal: tuple[int, int] | None
    hint: str | None
    keys: dict[str, str]  # the key to print for each direction
    still: bool

    @property
    def scenery(self) -> Maze:
        """The maze whose walls are to be drawn, which is a bare one while this one is hidden."""
        return Maze() if self.hidden else self.maze

    @property
    def left(self) -> int:
        """The ticks that are left."""
        return self.maze.ticks - self.state.moves_used

    @property
    def clock(self) -> str:
        return clock(self.left, self.speed)

    @property
    def lit(self) -> int:
        """The number of lit targets."""
        return len(self.maze.targets) - self.state.dark.bit_count()

    @property
    def lead(self) -> int | None:
        """How far the score is ahead of the ghost's at this tick."""
        if self.ghost is None:
            return None
        return self.state.score - self.ghost.score(self.state.moves_used)

    @property
    def mode(self) -> str:
        return "Sweep" if self.sweep else "Classic"

    @property
    def pause(self) -> Command:
        """The command that stops or starts the ball, worded for this moment."""
        return commands.PAUSE if self.phase == "rolling" else commands.ROLL

    @property
    def scores(self) -> list[Stat]:
        """The figures that are always shown."""
        state = self.state
        scores = [Stat(SCORE, "Score", f"{state.score:,}")]
        if self.colours:
            scores.append(Stat(RUN, "Next", f"+{state.run.next_points}"))
        elif self.sweep:
            scores.append(Stat(LIT, "Lit", str(self.lit)))
        else:
            scores.append(Stat(RANDOMNESS, "Random", str(self.randomness)))
        if self.ghost and self.phase != "ready":
            label = "Vs rival" if self.ghost.rival else "Vs best"
            scores.append(Stat(LEAD, label, f"{self.lead:+}" if self.lead else "0"))
        elif self.ghost and self.ghost.rival:
            scores.append(Stat(BEST, "To beat", f"{self.ghost.scores[-1]:,}"))
        elif self.best is not None:
            scores.append(Stat(BEST, "Best", f"{self.best:,}"))
        return scores

    @property
    def statistics(self) -> list[Stat]:
        """The figures that the original showed on request."""
        state = self.state
        return [
            Stat(SCORE, "Score", str(state.score)),
            Stat("moves", "Moves", str(state.moves_used)),
            Stat("col", "X", str(state.col)),
            Stat("row", "Y", str(state.row)),
            Stat("dcol", "XD", str(state.dcol)),
            Stat("drow", "YD", str(state.drow)),
            Stat(RANDOMNESS, "Randomness", str(self.randomness)),
        ]

    @property
    def waiting(self) -> bool:
        """Whether the ball stands until the player rolls it."""
        return self.phase in ("ready", "paused")

    @property
    def notice(self) -> tuple[str, str] | None:
        """A headline and a line of advice, when the ball is not simply rolling."""
        if self.phase == "ready":
            return "Ready", self._first_advice
        if self.phase == "paused":
            return "Paused", "The maze is hidden." if self.hidden else ""
        if self.phase == "over":
            return "Game over", ""
        if self.trapped and self.phase == "rolling":
            return "Trapped", "The ball cannot get out. End the game."
        if self.animation.cheer:
            return self.animation.cheer, ""
        return None

    @property
    def _first_advice(self) -> str:
        if self.ghost:
            return f"The ghost is {self.ghost.whose}."
        if self.colours:
            return "Keep to one colour: 1, 2, then 3 a hit."
        if self.sweep:
            return "Hit every $, and they all light again."
        return "Every $ scores 1."

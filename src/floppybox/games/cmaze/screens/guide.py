"""Writes the guide, a captioned replay that teaches the game in its first minute."""

from dataclasses import replace

from floppybox.games.cmaze.rules import dta
from floppybox.games.cmaze.rules.maze import TARGET, Maze, cell_at
from floppybox.games.cmaze.rules.rules import SWEEP
from floppybox.kit.disk import Guide, Lesson


def _practice_maze() -> Maze:
    walls = {cell_at(5, col): "=" for col in range(30, 52)}
    walls |= {cell_at(row, 66): "#" for row in range(6, 15)}
    targets = {cell_at(*place): TARGET for place in ((10, 30), (10, 52), (15, 46))}
    return replace(Maze().painted(walls | targets), row=10, col=6, drow=0, dcol=1, moves=181)


def guide() -> Guide:
    """Return CMAZE's guide."""
    lessons = (
        Lesson("The ball rolls by itself. Each $ that it hits scores 1.", "6" * 24 + "5" + "4" * 4),
        Lesson(
            "Steer with the number pad or the arrows, or point at where it should go.",
            "9" * 2 + "6" * 12 + "9" * 3 + "5" + "3" * 4 + "6" * 8 + "5" + "4" * 2,
            by_controller="Steer with the D-pad or the stick, in any of eight directions.",
        ),
        Lesson("Left alone, it bounces off walls, and now and then it swerves.", "9" + "5" * 33),
        Lesson(
            "In Sweep, a $ stays dark until you have hit them all.",
            "1" * 9 + "4" * 8 + "5" + "6" * 2,
        ),
        Lesson(
            "Score all you can before the time runs out. Space pauses.",
            "9" * 4 + "8" + "5" * 3,
            by_controller="Score all you can before the time runs out. A pauses.",
        ),
        Lesson("In a numbered maze, keep to one colour: hits in a row score 1, 2, then 3."),
    )
    options = {"maze": "Practice", "maze_text": dta.write(_practice_maze()), "mode": SWEEP}
    return Guide(lessons, seed=7, options=options)

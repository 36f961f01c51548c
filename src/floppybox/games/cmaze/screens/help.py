"""The help pages and the first-minute guide."""

from dataclasses import replace

from floppybox.games.cmaze.data import mazes
from floppybox.games.cmaze.rules import dta
from floppybox.games.cmaze.rules.maze import TARGET, Maze, cell_at
from floppybox.games.cmaze.rules.rules import SWEEP
from floppybox.games.cmaze.screens import words
from floppybox.kit.disk import Guide, Lesson
from floppybox.kit.services import Services
from floppybox.ui.blocks import Block, Heading, Paragraph, Table
from floppybox.ui.input import direction_labels


def _keys(services: Services) -> Table:
    if services.words_only:
        return Table(list(words.COMMANDS.items()), keys=True)
    pad = direction_labels(services.preset)
    keys = {
        " ".join(pad[digit] for digit in "789"): "North-west, north, north-east",
        " ".join(pad[digit] for digit in "46"): "West, east",
        " ".join(pad[digit] for digit in "123"): "South-west, south, south-east",
        "Arrows": "Steer. In a window or a browser, hold two for a diagonal",
        "Click or tap": "Head for that spot, until the ball bounces",
        "< and >": "Less and more randomness",
        "0": "Show or hide the statistics",
        "Space": "Pause, and roll again",
        "X": "End the game now",
    }
    return Table(list(keys.items()), keys=True)


def help_pages(services: Services) -> list[Block]:
    shares, timed = mazes.MEDALS, not services.words_only
    return [
        Paragraph(
            "The ball rolls by itself, and you set its direction. Each time it hits a $ the bell "
            "rings and you score 1. Score all you can before the moves run out."
        ),
        Heading("Keys"),
        _keys(services),
        Heading("A crazy ball"),
        Paragraph(
            "Now and then the ball swerves, or stops dead. Randomness says how often: 1 is one "
            "tick in ten, and 0 is never. The ball dips into a wall as it bounces, so a key "
            "pressed at just that instant takes it straight through."
        ),
        Heading("Sweep"),
        Paragraph(
            "In Classic you may shuttle on one $ for the whole game. In Sweep a $ that you hit "
            "goes dark until you have hit them all, no key takes the ball through a wall, and "
            f"randomness stays at 1. Par earns gold, {shares['silver']}% of it silver and "
            f"{shares['bronze']}% bronze."
            + " If the ball is too quick, lower the speed: each has its own scores."
            * timed
        ),
        Heading("Your own mazes"),
        Paragraph(
            "Draw one in the editor, key one in as in 1991, or open a DTA file. A file called "
            f"{mazes.LOCAL_FILE} in the current folder is played at once."
        ),
    ]


def _practice_maze() -> Maze:
    walls = {cell_at(5, col): "=" for col in range(30, 52)}
    walls |= {cell_at(row, 66): "#" for row in range(6, 15)}
    targets = {cell_at(*place): TARGET for place in ((10, 30), (10, 52), (15, 46))}
    return replace(Maze().painted(walls | targets), row=10, col=6, drow=0, dcol=1, moves=181)


def guide() -> Guide:
    lessons = (
        Lesson("The ball rolls by itself. Each $ that it hits scores 1.", "6" * 24 + "5" + "4" * 4),
        Lesson(
            "Steer with the number pad or the arrows, or point at where it should go.",
            "9" * 2 + "6" * 12 + "9" * 3 + "5" + "3" * 4 + "6" * 8 + "5" + "4" * 2,
        ),
        Lesson("Left alone, it bounces off walls, and now and then it swerves.", "9" + "5" * 33),
        Lesson(
            "In Sweep, a $ stays dark until you have hit them all.",
            "1" * 9 + "4" * 8 + "5" + "6" * 2,
        ),
        Lesson(
            "Score all you can before the time runs out. Space pauses.", "9" * 4 + "8" + "5" * 3
        ),
    )
    options = {"maze": "Practice", "maze_text": dta.write(_practice_maze()), "mode": SWEEP}
    return Guide(lessons, seed=7, options=options)

"""The help pages."""

from floppybox.games.cmaze import maze_files
from floppybox.games.cmaze.rules import bundled
from floppybox.games.cmaze.screens import words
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


def how_to_play(services: Services) -> list[Block]:
    shares, timed = bundled.MEDALS, not services.words_only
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
            f"{maze_files.LOCAL_FILE} in the current folder is played at once."
        ),
    ]

"""The help pages."""

from floppybox.games.cmaze import maze_files
from floppybox.games.cmaze.rules import bundled
from floppybox.games.cmaze.screens import words
from floppybox.kit.services import Services
from floppybox.ui.blocks import Block, Heading, Paragraph, TextTable
from floppybox.ui.input import direction_labels


def _keys(services: Services) -> TextTable:
    if services.words_only:
        return TextTable(list(words.COMMANDS.items()), keys=True)
    pad = direction_labels(services.preset)
    keys = {
        " ".join(pad[digit] for digit in "789"): "North-west, north, north-east",
        " ".join(pad[digit] for digit in "46"): "West, east",
        " ".join(pad[digit] for digit in "123"): "South-west, south, south-east",
        "Arrows": "Steer. In a window or a browser, hold two for a diagonal",
        "Click or tap": "Head for that spot. Hold to keep on after a bounce",
        "A": "On the Tour, try the maze again at once",
        "< and >": "In Classic, less and more randomness",
        "0": "Show or hide the statistics",
        "Space": "Pause, and roll again",
        "X": "End the game now",
    }
    return TextTable(list(keys.items()), keys=True)


def how_to_play(services: Services) -> list[Block]:
    shares, timed = bundled.MEDALS, not services.words_only
    return [
        Paragraph(
            "The ball rolls by itself, and you set its direction. Each time it hits a $ the bell "
            "rings and you score 1. Score all you can before the moves run out."
        ),
        Heading("Keys"),
        _keys(services),
        Heading("The Tour"),
        Paragraph(
            "The Tour is played in Sweep: a $ that you hit goes dark until you have hit them all. "
            f"Par earns gold, {shares['silver']}% of it silver and {shares['bronze']}% bronze."
            + (
                " A turn holds until the next bounce, and finds a $ that it would just miss. The "
                "ghost is your best run. If the ball is too quick, lower the speed."
            )
            * timed
        ),
        Heading("Classic"),
        Paragraph(
            "As in 1991, every $ scores every time, and now and then the ball swerves or stops "
            "dead. Randomness says how often: 1 is one tick in ten, and 0 is never. The ball dips "
            "into a wall as it bounces, so a key pressed at just that instant takes it through."
        ),
        Heading("Your own mazes"),
        Paragraph(
            "Draw one in the editor, key one in as in 1991, or open a DTA file. A file called "
            f"{maze_files.LOCAL_FILE} in the current folder is played at once."
        ),
    ]

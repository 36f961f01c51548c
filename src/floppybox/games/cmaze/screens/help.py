"""Writes the page that says how to play."""

from floppybox.engine.medals import Medal
from floppybox.games.cmaze import maze_files
from floppybox.games.cmaze.rules.medals import BUNDLED_SHARES
from floppybox.games.cmaze.screens import commands, words
from floppybox.kit.services import Services
from floppybox.ui.blocks import Block, Heading, Paragraph, TextTable
from floppybox.ui.commands import controller_route, key_label
from floppybox.ui.input import direction_labels

_WHAT_COMMANDS_DO = {
    commands.AGAIN: "In Sweep, try the maze again at once",
    commands.CALMER: "In Classic, less randomness",
    commands.WILDER: "In Classic, more randomness",
    commands.STATISTICS: "Show or hide the statistics",
    commands.PAUSE: "Pause, and roll again",
    commands.END: "End the game now",
}


def _buttons() -> TextTable:
    rows = [("D-pad or stick", "Steer, also diagonally")]
    for command, effect in _WHAT_COMMANDS_DO.items():
        rows.append(("A" if command == commands.PAUSE else controller_route(command), effect))
    return TextTable(rows, keys=True)


def _keys(services: Services) -> TextTable:
    if services.words_only:
        return TextTable(list(words.HELP.items()), keys=True)
    if services.by_controller:
        return _buttons()
    pad = direction_labels(services.preset)
    keys = {
        " ".join(pad[digit] for digit in "789"): "North-west, north, north-east",
        " ".join(pad[digit] for digit in "46"): "West, east",
        " ".join(pad[digit] for digit in "123"): "South-west, south, south-east",
        "Arrows": "Steer. In a window or a browser, hold two for a diagonal",
        "Click or tap": "Head for that spot. Hold to keep on after a bounce",
    }
    for command, effect in _WHAT_COMMANDS_DO.items():
        keys[key_label(command.key)] = effect
    return TextTable(list(keys.items()), keys=True)


def how_to_play(services: Services) -> list[Block]:
    """Return the page on how to play, with the keys or the commands of this host."""
    sweep = (
        "A $ that you hit goes dark until you have hit them all. Each of the bundled mazes has a "
        f"score for gold. Silver needs {BUNDLED_SHARES[Medal.SILVER]}% of that, and bronze "
        f"{BUNDLED_SHARES[Medal.BRONZE]}%."
    )
    numbered = (
        "Each number makes its own maze for Sweep, with the $ in three colours: yellow circles "
        "(Y), red triangles (R) and green squares (G). A hit scores 1, the second in a row of one "
        "colour scores 2, and later ones 3. Only a lit $ of another colour ends the run."
    )
    if not services.words_only:
        sweep += (
            " A turn holds until the next bounce, and finds a $ that it would just miss. The "
            "ghost is your best run. If the ball is too quick, lower the speed."
        )
        numbered += " A pause hides the maze, so plan your way before you start."
    return [
        Paragraph(
            "The ball rolls by itself, and you set its direction. Each time it hits a $ the bell "
            "rings and you score. Score all you can before the game ends."
        ),
        Heading("Controls"),
        _keys(services),
        Heading("Sweep"),
        Paragraph(sweep),
        Heading("Numbered mazes"),
        Paragraph(numbered),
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

"""Builds the page on how to play, and the page that asks how many bombs."""

from functools import partial

from floppybox.games.chase.art import drawings
from floppybox.games.chase.rules.levels import ROBOTS_PER_ROUND, ROUNDS, TABLES
from floppybox.games.chase.rules.par import SILVER_MARGIN
from floppybox.games.chase.screens import commands
from floppybox.kit.services import Services
from floppybox.ui.blocks import Block, Button, Choice, Figure, Heading, Paragraph, TextTable
from floppybox.ui.geometry import Box
from floppybox.ui.input import direction_labels
from floppybox.ui.page import Page
from floppybox.ui.picture import Picture

_FIRST_ROUNDS = {1: "1"} | {first: f"{first} (practice)" for first in (5, 10, 20, 50, 100, ROUNDS)}
_RULES = (
    "Each time you move, every robot takes one step straight towards you. If one reaches you, "
    "the game is over. Robots that collide explode and leave a hole, and a robot that walks into "
    "a hole explodes too. Each scores a point.",
    f"Destroy them all to clear the round. Each round has {ROBOTS_PER_ROUND} more robots than the "
    f"last and brings you more bombs; unused ones are kept. Clear round {ROUNDS} to win.",
)
_COMMANDS = {
    commands.TELEPORT: "Teleport to a random cell. Landing on or next to a robot is fatal",
    commands.BOMB: "Bomb: destroy the robots on the eight cells around you",
    commands.LAST_STAND: "Last stand: stay put to the round's end. It asks first if that is fatal",
    commands.WAIT: "Wait until a robot is about to catch you",
}
_TIPS = (
    "Two robots in one row or column will meet when they line up with you. Keep a hole between "
    "you and the rest. Teleport early, while the field is empty, and save bombs for the crowds.",
    "A cross marks each fatal step. A guard refuses those, and a bomb that would hit nothing. "
    "Settings can turn it off.",
    "A puzzle earns three stars in par, which is the fewest moves that solve it, and two stars "
    f"within {SILVER_MARGIN} moves of par. Starting again is free, but an undo or a hint costs "
    "that try its stars.",
)


def _cast(p: Picture, box: Box) -> None:
    pictures = (
        drawings.man(p.theme, "stand"),
        drawings.robot(p.theme, -1, 0, False),
        drawings.hole(p.theme),
    )
    p.rect(box, drawings.paints(p.theme).floor, 12)
    places = Box.around(box.cx, box.cy, min(box.w - 16, 480), box.h).columns(len(pictures))
    for place, drawing, name in zip(places, pictures, ("You", "Robot", "Hole"), strict=True):
        p.art(drawing, Box.around(place.cx - 26, place.cy, 2 * drawings.WIDE, 2 * drawings.HIGH))
        p.text(place.cx + 2, place.cy, name, 17, font="bold")


def _typed() -> list[tuple[str, str]]:
    return [
        ("1 to 9", "Step as on a number pad: 8 is north, 6 east, 2 south, 4 west; 5 stands"),
        ("north, south-east, ne", "Step that way"),
        *((commands.KEYS.key(command, "standard"), text) for command, text in _COMMANDS.items()),
        ("run 6, run east", "Run that way while it is safe"),
        ("preview 6, preview east", "Tell what that step would do"),
        ("robots, holes", "List them all, nearest first"),
        ("map", "Print the field"),
        ("again", "Start a puzzle again"),
    ]


def step_keys(services: Services) -> list[tuple[str, str]]:
    """Return the rows of a help page that say how to step and to stand."""
    if services.by_controller:
        return [("D-pad or stick", "Step, also diagonally"), ("A", "Stand still for one turn")]
    preset = services.preset
    labels = direction_labels(preset)
    pad = " / ".join("".join(labels[digit] for digit in row) for row in ("789", "456", "123"))
    if preset == "standard":
        rows = [(pad, "Step as on a number pad"), ("H J K Y U N", "Step as in vi")]
    else:
        rows = [(pad, "Step; so do the digits")]
    return [
        *rows,
        ("Arrows", "Step; Home, PgUp, End and PgDn are the diagonals"),
        ("Click or tap", "Step towards that place, or stand if it is your own"),
        (f"Space or {labels['5']}", "Stand still for one turn"),
    ]


def _pressed(services: Services) -> list[tuple[str, str]]:
    explained = _COMMANDS | {
        commands.PREVIEW: "Preview: show each step first, as pointing with a mouse does",
        commands.SAFE_CELLS: "Mark the cells that no robot can reach next turn",
        commands.START_AGAIN: "Start a puzzle again",
    }
    if not services.draws_cells:
        explained[commands.ZOOM] = "Zoom in or out"
    rows = step_keys(services)
    if services.by_controller:
        del explained[commands.SAFE_CELLS]  # it has no button, and is in Settings
    else:
        rows.append(("Shift-arrow", "Run while it is safe"))
    for command, text in explained.items():
        rows.append((commands.KEYS.in_help(command, services), text))
    return rows


def how_to_play(services: Services) -> list[Block]:
    """Return the page on how to play, with the keys or the commands of this host."""
    return [
        Figure(76, _cast, words="You are &, a robot is R and a hole is #."),
        *map(Paragraph, _RULES),
        Heading("Moves"),
        TextTable(_typed() if services.words_only else _pressed(services), keys=True),
        Heading("Tactics"),
        *map(Paragraph, _TIPS),
    ]


def choose_bombs(services: Services) -> None:
    """Ask for the number of bombs and the first round, and start a game."""
    options = {"start_round": 1}
    bests = {bombs: services.best(table) for bombs, table in TABLES.items()}

    def start(bombs: int) -> None:
        services.start(options | {"bombs": bombs})

    def level(bombs: int) -> Button:
        best = "no score yet" if bests[bombs] is None else f"best score {bests[bombs]:,}"
        return Button(TABLES[bombs].title, partial(start, bombs), str(bombs), bombs == 1, best)

    def blocks() -> list[Block]:
        change = partial(options.__setitem__, "start_round")
        return [
            Paragraph("More bombs make a longer game. Each level has its own table.", "dim"),
            *map(level, TABLES),
            Choice("First round", _FIRST_ROUNDS, options["start_round"], change),
        ]

    services.open(Page("How many bombs?", blocks))

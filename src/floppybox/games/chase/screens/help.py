"""How to play, and the choice of bombs."""

from functools import partial

from floppybox.games.chase.art import drawings
from floppybox.games.chase.rules.levels import ROBOTS_PER_ROUND, ROUNDS, TABLES
from floppybox.games.chase.screens import keys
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
    keys.JUMP: "Teleport to a random cell. Landing on or next to a robot is fatal",
    keys.BLAST: "Bomb: destroy the robots on the eight cells around you",
    keys.HOLD_OUT: "Last stand: stay put until the round is over. It asks first if that is fatal",
    keys.WAIT: "Wait until a robot is about to catch you",
}
_TIPS = (
    "Two robots in one row or column will meet when they line up with you. Keep a hole between "
    "you and the rest. Teleport early, while the field is empty, and save bombs for the crowds.",
    "A cross marks each fatal step. A guard refuses those, and a bomb that would hit nothing. "
    "Settings can turn it off.",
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
    usual = keys.letters("standard")
    return [
        ("1 to 9", "Step as on a number pad: 8 is north, 6 east, 2 south, 4 west; 5 stands"),
        ("north, south-east, ne", "Step that way"),
        *((usual[action], text) for action, text in _COMMANDS.items()),
        ("run 6, run east", "Run that way while it is safe"),
        ("preview 6, preview east", "Tell what that step would do"),
        ("robots, holes", "List them all, nearest first"),
        ("map", "Print the field"),
        ("again", "Start a puzzle again"),
    ]


def _pressed(services: Services) -> list[tuple[str, str]]:
    letters, labels = keys.letters(services.preset), direction_labels(services.preset)
    pad = " / ".join("".join(labels[digit] for digit in row) for row in ("789", "456", "123"))
    steps = "Step as on a number pad" if services.preset == "standard" else "Step; so do the digits"
    rows = [
        (pad, steps),
        ("Arrows", "Step; Home, PgUp, End and PgDn are the diagonals"),
        *[("H J K Y U N", "Step as in vi")] * (services.preset == "standard"),
        ("Click or tap", "Step towards that place, or stand if it is your own"),
        (f"Space or {labels['5']}", "Stand still for one turn"),
        *((letters[action], text) for action, text in _COMMANDS.items()),
        ("Shift-arrow", "Run while it is safe"),
        (letters[keys.PREVIEW], "Preview: show each step first, as pointing with a mouse does"),
        (letters[keys.OVERLAY], "Mark the cells that no robot can reach next turn"),
        (letters[keys.RESTART], "Start a puzzle again"),
    ]
    return rows if services.draws_cells else [*rows, (letters[keys.ZOOM], "Zoom in or out")]


def how_to_play(services: Services) -> list[Block]:
    return [
        Figure(76, _cast, words="You are &, a robot is R and a hole is #."),
        *map(Paragraph, _RULES),
        Heading("Moves"),
        TextTable(_typed() if services.words_only else _pressed(services), keys=True),
        Heading("Tactics"),
        *map(Paragraph, _TIPS),
    ]


def choose_bombs(services: Services) -> None:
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

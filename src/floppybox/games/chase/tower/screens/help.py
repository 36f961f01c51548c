"""Builds the page on how to play the Tower."""

from functools import partial

from floppybox.games.chase.screens.commands import LAST_STAND, PREVIEW
from floppybox.games.chase.screens.help import step_keys
from floppybox.games.chase.tower.rules.gadgets import AIMED
from floppybox.games.chase.tower.rules.plans import POINTS_PER_SPARE_USE, WIN_POINTS
from floppybox.games.chase.tower.rules.robots import LETTERS
from floppybox.games.chase.tower.screens import picture_board
from floppybox.games.chase.tower.screens.commands import ABOUT_GADGET, GADGET_COMMANDS, KEYS
from floppybox.games.chase.tower.screens.view import CAST, Acquaintance
from floppybox.kit.services import Services
from floppybox.ui.blocks import Block, Figure, Heading, Paragraph, TextTable
from floppybox.ui.geometry import Box
from floppybox.ui.picture import Picture

_RULES = (
    "Clear nine floors without being caught. After each of your moves the robots step towards "
    "you. Those that collide explode and leave a hole, and a hole wrecks any that walk into it.",
    "Nothing in a turn is left to chance, and every floor can be cleared without a gadget. "
    f"A robot scores a point. Winning adds {WIN_POINTS}, and {POINTS_PER_SPARE_USE} for each use "
    "of a gadget that you have left.",
)
_GADGETS = "You start with two teleports, and choose one more gadget after each floor."
_AIMING = " Press a gadget, then pick a cell or a direction. Teleport and Lull take a second press."
_LAST_STAND = "Last stand: stay put until the floor is clear. It asks first if that is fatal"
_TIPS = (
    "Sleepers are as good as holes: lead robots into them. A charger in line runs into whatever "
    "lies between you. Keep one hole for the last robot, and keep away from the corners."
)


def _acquaintance(each: Acquaintance, p: Picture, box: Box) -> None:
    portrait, text = box.cut_left(box.h, 12)
    picture_board.portrait(p, portrait, each.kind, each.asleep)
    p.paragraph(text, each.about, 16, middle=True)


def _cast() -> list[Block]:
    figures: list[Block] = []
    for each in CAST:
        letter = "w4" if each.asleep else LETTERS[each.kind]
        figures.append(Figure(44, partial(_acquaintance, each), words=f"{letter}: {each.about}"))
    return figures


def _gadgets(services: Services) -> list[tuple[str, str]]:
    rows = []
    for gadget, command in GADGET_COMMANDS.items():
        if services.words_only:
            rows.append((f"{gadget} east" if gadget in AIMED else gadget, ABOUT_GADGET[gadget]))
        else:
            key = KEYS.in_help(command, services)
            rows.append((key, f"{command.label}. {ABOUT_GADGET[gadget]}"))
    return rows


def _moves(services: Services) -> list[tuple[str, str]]:
    if services.words_only:
        return [
            ("1 to 9, north, se", "Step as on a number pad: 8 is north and 6 east; 5 stands"),
            ("L", _LAST_STAND),
            ("preview 6, preview leap 6", "Tell what that move would do"),
            ("robots, holes, gadgets", "List them all"),
            ("map", "Print the floor"),
        ]
    return [
        *step_keys(services),
        (KEYS.in_help(LAST_STAND, services), _LAST_STAND),
        (KEYS.in_help(PREVIEW, services), "Preview: show each move before it is made"),
        ("B" if services.by_controller else "Esc", "Put a gadget down unused"),
    ]


def how_to_play(services: Services) -> list[Block]:
    """Return the page on how to play, with the keys or the commands of this host."""
    return [
        *map(Paragraph, _RULES),
        Heading("Robots"),
        *_cast(),
        Heading("Gadgets"),
        Paragraph(_GADGETS if services.words_only else _GADGETS + _AIMING),
        TextTable(_gadgets(services), keys=True),
        Heading("Moves"),
        TextTable(_moves(services), keys=True),
        Heading("Tactics"),
        Paragraph(_TIPS),
    ]

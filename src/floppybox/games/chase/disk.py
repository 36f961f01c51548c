"""All that Chase gives the shell."""

from floppybox.games.chase.screens import guide, help, puzzle_picker, result
from floppybox.games.chase.screens.controls import ChaseControls
from floppybox.kit.disk import Disk, Extra, Setting
from floppybox.ui.blocks import ON_OFF

DISK = Disk(
    controls=ChaseControls,
    help=help.how_to_play,
    guide=guide.guide,
    outcome=result.outcome,
    progress=result.progress,
    settings=[
        Setting("guard", "Refuse fatal steps", ON_OFF, True),
        Setting("framing", "Zoom to the action", ON_OFF, True),
        Setting("preview", "Preview each step", ON_OFF, False),
        Setting("overlay", "Mark safe cells", ON_OFF, False),
    ],
    extras=[
        Extra("Puzzles", "one field, and only your feet to win it", puzzle_picker.choose),
        Extra("More bombs", "a new game with 1 to 5 a round", help.choose_bombs),
    ],
    show={"bombs": 3, "start_round": 4},
)

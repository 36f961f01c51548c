"""All that Chase gives the shell."""

from floppybox.games.chase.screens import guide, help, puzzle_pages, result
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
        Setting("overlay", "Mark safe cells", ON_OFF, False),
    ],
    extras=[
        Extra("More bombs", "a new game with 1 to 5 a round", help.choose_bombs),
        Extra("Puzzles", "one field, and only your feet to win it", puzzle_pages.choose),
    ],
    show={"bombs": 3, "start_round": 4},
)

"""Gives the shell all of Chase's screens."""

from floppybox.games.chase.screens import dialogs, guide, help, puzzle_picker, result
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
        dialogs.GUARD,
        dialogs.PREVIEWS,
        Setting("overlay", "Mark safe cells", ON_OFF, False),
    ],
    extras=[
        Extra("Puzzles", "clear a field on foot, for three stars", puzzle_picker.choose),
        Extra("More bombs", "a new game with 1 to 5 a round", help.choose_bombs),
    ],
    show={"bombs": 3, "start_round": 4},
)

"""Gathers all that CMAZE gives the shell."""

from functools import partial

from floppybox.games.cmaze.rules import scoring
from floppybox.games.cmaze.rules.rules import CLASSIC, SWEEP
from floppybox.games.cmaze.screens import guide, help, result, words
from floppybox.games.cmaze.screens.chooser import choose_maze, open_data, setup
from floppybox.games.cmaze.screens.controls import CmazeControls
from floppybox.games.cmaze.screens.editor.scene import carry_on
from floppybox.games.cmaze.screens.number_page import choose_number
from floppybox.kit.disk import Disk, Extra, Setting
from floppybox.ui.blocks import ON_OFF

DISK = Disk(
    controls=CmazeControls,
    help=help.how_to_play,
    guide=guide.guide,
    outcome=result.outcome,
    progress=words.progress,
    setup=setup,
    arguments=("wake",),
    settings=(
        Setting("speed", "Speed", scoring.SPEEDS, scoring.NORMAL_SPEED),
        Setting("wake", "The ball's wake", {"fades": "Fades", "stays": "Stays"}, "fades"),
        Setting("ghost", "Ghost to race", ON_OFF, True),
    ),
    first=Extra("Sweep", "14 mazes, for medals", partial(choose_maze, options={"mode": SWEEP})),
    extras=(
        Extra("Numbered mazes", "keep to one colour", partial(choose_number, options={})),
        Extra("Classic mode", "the rules of 1991", partial(choose_maze, options={"mode": CLASSIC})),
        Extra("Maze editor", "draw a maze of your own", carry_on),
    ),
    show={"maze": "pinball", "mode": SWEEP},
    lasting_tags=("wake",),
    opens={".dta": open_data},
)

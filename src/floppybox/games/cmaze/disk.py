"""All that CMAZE gives the shell."""

from floppybox.games.cmaze.rules import scoring
from floppybox.games.cmaze.rules.rules import SWEEP
from floppybox.games.cmaze.screens import guide, help, result, words
from floppybox.games.cmaze.screens.chooser import choose_maze, open_data, setup
from floppybox.games.cmaze.screens.controls import CmazeControls
from floppybox.games.cmaze.screens.editor.keying import key_in
from floppybox.games.cmaze.screens.editor.scene import carry_on
from floppybox.kit.disk import Disk, Extra, Setting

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
    ),
    extras=(
        Extra(
            "Choose a maze", "previews, pars and medals", lambda services: choose_maze(services, {})
        ),
        Extra("Maze editor", "draw a maze of your own", carry_on),
        Extra("Key a maze in", "cell by cell, as in 1991", lambda services: key_in(services, {})),
    ),
    show={"maze": "pinball", "mode": SWEEP},
    lasting_tags=("wake",),
    opens={".dta": open_data},
)

"""All that Chase gives the shell."""

from floppybox.engine.phrases import counted
from floppybox.engine.view import GameView
from floppybox.games.chase.rules.state import State
from floppybox.games.chase.screens import guide, help, puzzle_pages, result, view
from floppybox.games.chase.screens.controls import ChaseControls
from floppybox.kit.disk import Disk, Extra, Setting
from floppybox.ui.blocks import ON_OFF


def progress(game: GameView[State]) -> str:
    state = game.state
    if "puzzle" in game.options:
        return f"{view.puzzle_name(game).lower()}, {counted(state.robots_left, 'robot')} left"
    return f"round {state.round}, {counted(state.score, 'point')}"


DISK = Disk(
    controls=ChaseControls,
    help=help.how_to_play,
    guide=guide.guide,
    outcome=result.outcome,
    progress=progress,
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

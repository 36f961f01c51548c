"""All that CMAZE gives the shell."""

from floppybox.engine.checks import Json
from floppybox.engine.errors import BadFile
from floppybox.engine.phrases import counted
from floppybox.engine.scores import Standing
from floppybox.engine.view import GameView
from floppybox.games.cmaze.data import mazes
from floppybox.games.cmaze.editor.keying import key_in
from floppybox.games.cmaze.editor.scene import carry_on
from floppybox.games.cmaze.rules import scoring
from floppybox.games.cmaze.rules.rules import SWEEP, State, rules_in
from floppybox.games.cmaze.screens import help, library, picture
from floppybox.games.cmaze.screens.chooser import choose_maze, open_data
from floppybox.games.cmaze.screens.controls import CmazeControls
from floppybox.kit.disk import Disk, Extra, Outcome, Setting
from floppybox.kit.match import Match
from floppybox.kit.services import Services
from floppybox.ui.blocks import Block, Button, Figure, Paragraph


def setup(services: Services, options: Json) -> None:
    """A maze that is named, else the current folder's CMAZE.DTA, else the player's choice."""
    label = options.get("maze") or services.files.nearby(mazes.LOCAL_FILE)
    try:
        reading = mazes.find(label) if label else None
    except BadFile as error:
        reading = None
        services.notify(str(error))
    if label and reading:
        library.start(services, label, reading, options)
    else:
        choose_maze(services, options)


def progress(game: GameView[State]) -> str:
    rules, state = rules_in(game), game.state
    title = scoring.title_of(rules.maze, scoring.label_of(game))
    left = counted(rules.ticks - state.moves_used, "move")
    return f"{title}, {counted(state.score, 'point')}, {left} left"


def _medal_blocks(medals: dict[str, int], score: int) -> list[Block]:
    missed = [(name, needed) for name, needed in medals.items() if score < needed]
    verdict = f"You made par, which is {medals['gold']}."
    if missed:
        name, needed = missed[0]
        verdict = f"{needed - score} more for {name}. Par is {medals['gold']}."
    row = Figure(58, lambda p, box: picture.podium(p, box, medals, score))
    return [row, Paragraph(verdict)]


def _standing(title: str, score: int, standing: Standing) -> Paragraph:
    best = standing.best
    if standing.place == 0:
        return Paragraph(
            f"A new best for {title}" + (f": it was {best:,}." if best else "."), "good"
        )
    return Paragraph(f"{title}: " + (f"the best is {best:,}." if best else "no best yet."), "dim")


def outcome(services: Services, match: Match[State], standing: Standing) -> Outcome:
    game, (table, score, medal, *_) = match.game, standing.verdict
    medals, points = scoring.medals_of(game), counted(score, "point")
    ending = "Stopped" if game.state.stopped else "Out of moves"
    options = {"mode": game.options["mode"], "wake": game.tags.get("wake")}
    blocks = _medal_blocks(medals, score) if medals else []
    if table and not match.trial:
        blocks.append(_standing(table.title, score, standing))
    other_mazes = Button("Other mazes", lambda: choose_maze(services, options), "m")
    headline = f"{medal.title()} medal: {points}" if medal else f"{ending}: {points}"
    return Outcome(headline, blocks, [] if match.trial else [other_mazes])


DISK = Disk(
    controls=CmazeControls,
    help=help.help_pages,
    guide=help.guide,
    outcome=outcome,
    progress=progress,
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

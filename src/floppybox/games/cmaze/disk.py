"""All that CMAZE gives the shell."""

from floppybox.engine.checks import Json
from floppybox.engine.errors import BadFile
from floppybox.engine.game import Game
from floppybox.games.cmaze.data import mazes
from floppybox.games.cmaze.editor.keying import key_in
from floppybox.games.cmaze.editor.scene import carry_on
from floppybox.games.cmaze.rules import scoring
from floppybox.games.cmaze.rules.rules import SWEEP, State, rules_in
from floppybox.games.cmaze.screens import help, library, picture
from floppybox.games.cmaze.screens.chooser import choose_maze, open_data
from floppybox.games.cmaze.screens.controls import CmazeControls
from floppybox.kit.disk import Disk, Extra, Outcome, Setting
from floppybox.kit.services import Match, Services
from floppybox.ui.blocks import Block, Button, Figure, Paragraph
from floppybox.ui.text import counted

_DAILY_STRIDE = 5  # shares no factor with the number of mazes, so hard days do not come in a row
_DAILY_MAZES = 14  # fixed, so that adding a maze does not change what a date means


def setup(services: Services, options: Json) -> None:
    """A maze that is named, else the current folder's CMAZE.DTA, else the player's choice."""
    label = options.get("maze") or services.nearby(mazes.LOCAL_FILE)
    try:
        reading = mazes.find(label) if label else None
    except BadFile as error:
        reading = None
        services.notify(str(error))
    if label and reading:
        library.start(services, label, reading, options)
    else:
        choose_maze(services, options)


def daily(day: int) -> Json:
    return {"maze": list(mazes.bundled())[day * _DAILY_STRIDE % _DAILY_MAZES], "mode": SWEEP}


def progress(game: Game[State]) -> str:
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


def _standing(title: str, score: int, best: int | None, assisted: bool) -> Paragraph:
    if score > (best or 0) and not assisted:
        return Paragraph(
            f"A new best for {title}" + (f": it was {best:,}." if best else "."), "good"
        )
    return Paragraph(f"{title}: " + (f"the best is {best:,}." if best else "no best yet."), "dim")


def outcome(services: Services, match: Match[State]) -> Outcome:
    game = match.game
    rules, score, medals = rules_in(game), game.state.score, scoring.medals_of(game)
    table, medal = scoring.table_of(game, scoring.speed_of(game)), mazes.medal_for(medals, score)
    points = counted(score, "point")
    ending = "Stopped" if game.state.stopped else "Out of moves"
    options = {"mode": rules.options["mode"], "wake": game.tags.get("wake")}
    blocks = (
        [] if match.trial else [_standing(table.title, score, services.best(table), game.assisted)]
    )
    other_mazes = Button("Other mazes", lambda: choose_maze(services, options), "m")
    return Outcome(
        headline=f"{medal.title()} medal: {points}" if medal else f"{ending}: {points}",
        blocks=[*(_medal_blocks(medals, score) if medals else ()), *blocks],
        table=table,
        score=score,
        note=medal or "",
        share=f"{table.title}: {points}" + (f", {medal} medal" if medal else ""),
        buttons=[] if match.trial else [other_mazes],
    )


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
    daily=daily,
    show={"maze": "pinball", "mode": SWEEP},
    undo=False,
    opens={".dta": open_data},
)

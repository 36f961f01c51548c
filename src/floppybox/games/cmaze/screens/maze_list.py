"""Lists the mazes that a player can choose from, and starts or keeps one."""

import re
from collections.abc import Callable
from pathlib import PurePath
from typing import NamedTuple

from floppybox.engine.checks import Json
from floppybox.engine.errors import BadFile, FloppyboxError
from floppybox.engine.medals import MedalScores
from floppybox.engine.phrases import counted
from floppybox.engine.view import GameView
from floppybox.games.cmaze import maze_files
from floppybox.games.cmaze.rules import bundled, dta
from floppybox.games.cmaze.rules.maze import Maze
from floppybox.games.cmaze.rules.rules import MODES, SWEEP, State
from floppybox.games.cmaze.rules.scoring import BY_COMMAND
from floppybox.kit.services import Services
from floppybox.ui.blocks import Block, Button, Paragraph, Row, TextField
from floppybox.ui.input import TypedLine
from floppybox.ui.page import Page

FOLDER = "mazes"
OPENED = "./"  # begins the editor's label for a maze that is not in the list
MODE_NAMES = {mode: mode.title() for mode in MODES}
PLAIN_WALLS = 'A saved maze holds only ASCII, and no ". Its other walls become #.'

_LONGEST_NAME = 24


class Listed(NamedTuple):
    """One maze in the chooser: a bundled one, or one of the player's own."""

    label: str  # what the game's option `maze` will say
    title: str
    difficulty: str
    about: str
    maze: Maze
    medals: MedalScores

    @property
    def is_own(self) -> bool:
        return not self.medals


def own(label: str, maze: Maze) -> Listed:
    """Describe one of the player's own mazes."""
    about = f"{counted(len(maze.targets), 'target')} and {counted(maze.moves, 'move')}."
    return Listed(label, label.removesuffix(dta.SUFFIX), "yours", about, maze, {})


def listed(services: Services) -> list[Listed]:
    """Return the bundled mazes, then the player's own. A damaged one gets a notice instead."""
    found = [
        Listed(entry.name, entry.title, entry.difficulty, entry.about, entry.maze, entry.medals)
        for entry in bundled.by_name().values()
    ]
    for name in services.files.names(FOLDER):
        if name.upper().endswith(dta.SUFFIX):
            try:
                data = services.files.read(f"{FOLDER}/{name}", dta.SIZE_LIMIT)
                found.append(own(name, maze_files.read_data(data, name).maze))
            except BadFile as error:
                services.notify(str(error))
    return found


def speed_at(services: Services) -> int:
    """Return the speed at which the player plays on this host."""
    return BY_COMMAND if services.listening else int(services.setting("speed"))


def last_mode(services: Services) -> str:
    """Return the mode that the player chose last time, or else Sweep."""
    mode = services.recall("mode")
    return str(mode) if mode in MODES else SWEEP


def options_of(game: GameView[State]) -> Json:
    """Return the options that pass from a game to the next one on another maze."""
    return {"mode": game.options["mode"], "wake": game.tags.get("wake")}


def own_file(label: str) -> str:
    """Return the player's own file that an editor's label stands for, or an empty name."""
    return label if label.upper().endswith(dta.SUFFIX) and not label.startswith(OPENED) else ""


def stem_of(label: str) -> str:
    """Return the name of the file that a label stands for, without its suffix."""
    return PurePath(label).stem if label.upper().endswith(dta.SUFFIX) else ""


def tags_for(options: Json) -> dict[str, str]:
    """Return a new game's tags, which hold the wake if one was asked for."""
    if options.get("wake") is None:
        return {}
    return {"wake": str(options["wake"])[:1]}


def options_for(label: str, maze: Maze, options: Json) -> Json:
    """Return the options that the rules need for a game on a maze."""
    return {"maze": label, "maze_text": dta.write(maze), "mode": options.get("mode")}


def start(services: Services, label: str, reading: dta.Reading, options: Json) -> None:
    """Play a maze that has been read. `options` may hold `mode` and `wake`."""
    services.remember("maze", label)
    services.start(options_for(label, reading.maze, options), tags=tags_for(options))
    if reading.warnings:
        services.notify(" ".join(f"{warning}." for warning in reading.warnings))


def file_name(typed: str) -> str:
    """Return the file for a typed name, or raise if the name is not a plain one."""
    stem = re.sub(r"(?i)\.dta$", "", typed.strip())
    if not re.fullmatch(r"\w[\w '’&!(),-]*", stem):
        raise FloppyboxError("Give the maze a name of letters, digits, spaces and ' & ! ( ) , -")
    return stem + dta.SUFFIX


def offer_to_save(
    services: Services, maze: Maze, label: str, saved: Callable[[str], object], *others: Button
) -> None:
    """Open a page that keeps a maze in the player's list, or hands it over as a file."""
    line = TypedLine(stem_of(label) or "My maze", _LONGEST_NAME, selected=True)

    def keep(file: str) -> None:
        where = services.files.write(f"{FOLDER}/{file}", dta.export(maze))
        services.close()
        saved(file)
        services.notify(f"Saved {where}")

    def save() -> None:
        file = file_name(line.text)
        alike = [n for n in services.files.names(FOLDER) if n.casefold() == file.casefold()]
        taken = alike[0] if alike and file not in alike else file
        if alike and taken != own_file(label):
            text = f"You already have a maze called {taken.removesuffix(dta.SUFFIX)}."
            services.confirm("Replace it?", text, "Replace", lambda: keep(taken))
        else:
            keep(taken)

    export = Button(
        "Export a file", lambda: services.files.export(file_name(line.text), dta.export(maze))
    )
    note = "It joins your list of mazes. Named CMAZE.DTA, the file plays in the game of 1991 too."
    buttons = Row(Button("Save", save, primary=True), export, *others)
    blocks: list[Block] = [TextField("Name", line, first=True), Paragraph(note, "dim"), buttons]
    if dta.as_saved(maze) != maze:
        blocks.insert(1, Paragraph(PLAIN_WALLS, "accent"))
    services.open(Page("Save this maze", blocks))

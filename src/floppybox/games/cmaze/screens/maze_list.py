"""The mazes that a player can choose from, and starting or keeping one."""

import re
from collections.abc import Callable
from pathlib import PurePath
from typing import NamedTuple

from floppybox.engine.checks import Json
from floppybox.engine.errors import BadFile, FloppyboxError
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
SUFFIX = ".DTA"
OPENED = "./"  # begins the editor's label for a maze that is not in the list
MODE_NAMES = {mode: mode.title() for mode in MODES}

_LONGEST_NAME = 24


class Listed(NamedTuple):
    label: str  # what the game's option `maze` will say
    title: str
    difficulty: str
    about: str
    maze: Maze
    medals: dict[str, int]

    @property
    def is_own(self) -> bool:
        return not self.medals


def own(label: str, maze: Maze) -> Listed:
    about = f"{counted(len(maze.targets), 'target')} and {counted(maze.moves, 'move')}."
    return Listed(label, label.removesuffix(SUFFIX), "yours", about, maze, {})


def listed(services: Services) -> list[Listed]:
    """The bundled mazes, then the player's own. One that cannot be read is named and left."""
    found = [
        Listed(entry.name, entry.title, entry.difficulty, entry.about, entry.maze, entry.medals)
        for entry in bundled.by_name().values()
    ]
    for name in services.files.names(FOLDER):
        if name.upper().endswith(SUFFIX):
            try:
                data = services.files.read(f"{FOLDER}/{name}", dta.SIZE_LIMIT)
                found.append(own(name, maze_files.read_data(data, name).maze))
            except BadFile as error:
                services.notify(str(error))
    return found


def speed_at(services: Services) -> int:
    return BY_COMMAND if services.words_only else int(services.setting("speed"))


def last_mode(services: Services) -> str:
    mode = services.recall("mode")
    return str(mode) if mode in MODES else SWEEP


def options_of(game: GameView[State]) -> Json:
    """What passes from a game to the next one on another maze."""
    return {"mode": game.options["mode"], "wake": game.tags.get("wake")}


def own_file(label: str) -> str:
    """The player's own file that the editor's label stands for, if there is one."""
    return label if label.upper().endswith(SUFFIX) and not label.startswith(OPENED) else ""


def stem_of(label: str) -> str:
    """The name of the file that a label stands for, without its suffix."""
    return PurePath(label).stem if label.upper().endswith(SUFFIX) else ""


def options_and_tags(label: str, maze: Maze, options: Json) -> tuple[Json, dict[str, str]]:
    """A game's options and tags. `options` may hold `mode` and `wake`."""
    tags = {} if options.get("wake") is None else {"wake": str(options["wake"])[:1]}
    return {"maze": label, "maze_text": dta.write(maze), "mode": options.get("mode")}, tags


def start(services: Services, label: str, reading: dta.Reading, options: Json) -> None:
    services.remember("maze", label)
    for_rules, tags = options_and_tags(label, reading.maze, options)
    services.start(for_rules, tags=tags)
    if reading.warnings:
        services.notify(" ".join(f"{warning}." for warning in reading.warnings))


def file_name(typed: str) -> str:
    stem = re.sub(r"(?i)\.dta$", "", typed.strip())
    if not re.fullmatch(r"\w[\w '’&!(),-]*", stem):
        raise FloppyboxError("Give the maze a name of letters, digits, spaces and ' & ! ( ) , -")
    return stem + SUFFIX


def offer_to_save(
    services: Services, maze: Maze, label: str, saved: Callable[[str], object], *others: Button
) -> None:
    """A page that keeps a maze in the player's list, or hands it over as a file."""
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
            text = f"You already have a maze called {taken.removesuffix(SUFFIX)}."
            services.confirm("Replace it?", text, "Replace", lambda: keep(taken))
        else:
            keep(taken)

    export = Button(
        "Export a file", lambda: services.files.export(file_name(line.text), dta.export(maze))
    )
    note = "It joins your list of mazes. Named CMAZE.DTA, the file plays in the game of 1991 too."
    buttons = Row(Button("Save", save, primary=True), export, *others)
    blocks: list[Block] = [TextField("Name", line, first=True), Paragraph(note, "dim"), buttons]
    services.open(Page("Save this maze", blocks))

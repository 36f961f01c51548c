"""The mazes that a player can choose from, and starting or keeping one."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from floppybox.engine.checks import Json
from floppybox.engine.errors import BadFile, FloppyboxError
from floppybox.engine.phrases import counted
from floppybox.games.cmaze import maze_files
from floppybox.games.cmaze.rules import bundled, dta
from floppybox.games.cmaze.rules.maze import Maze
from floppybox.games.cmaze.rules.rules import CLASSIC, MODES
from floppybox.games.cmaze.rules.scoring import BY_COMMAND
from floppybox.kit.services import Services
from floppybox.ui.blocks import Block, Button, Entry, Paragraph, Row
from floppybox.ui.input import Line
from floppybox.ui.page import Page

FOLDER = "mazes"
SUFFIX = ".DTA"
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
    return str(mode) if mode in MODES else CLASSIC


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
    if not re.fullmatch(r"\w[\w -]*", stem):
        raise FloppyboxError("Give the maze a name of letters, digits, spaces and hyphens.")
    return stem + SUFFIX


def ask_to_delete(services: Services, entry: Listed) -> None:
    if not entry.is_own:
        raise FloppyboxError("only a maze of your own can be deleted")
    delete = partial(services.files.remove, f"{FOLDER}/{entry.label}")
    services.confirm("Delete this maze?", f"{entry.title} will be gone for good.", "Delete", delete)


def offer_to_save(
    services: Services, maze: Maze, name: str, saved: Callable[[str], object], *others: Button
) -> None:
    """A page that keeps a maze in the player's list, or hands it over as a file."""
    line = Line(name.removesuffix(SUFFIX) or "My maze", _LONGEST_NAME, selected=True)

    def keep(file: str) -> None:
        where = services.files.write(f"{FOLDER}/{file}", dta.export(maze))
        services.close()
        saved(file)
        services.notify(f"Saved {where}")

    def save() -> None:
        file = file_name(line.text)
        taken = {other.casefold(): other for other in services.files.names(FOLDER)}.get(
            file.casefold()
        )
        if taken and taken != name:
            text = f"You already have a maze called {taken.removesuffix(SUFFIX)}."
            services.confirm("Replace it?", text, "Replace", lambda: keep(taken))
        else:
            keep(file)

    export = Button(
        "Export a file", lambda: services.files.export(maze_files.LOCAL_FILE, dta.export(maze))
    )
    note = "It joins your list of mazes, as a DTA file. The CMAZE of 1991 can play it too."
    buttons = Row(Button("Save", save, primary=True), export, *others)
    blocks: list[Block] = [Entry("Name", line, first=True), Paragraph(note, "dim"), buttons]
    services.open(Page("Save this maze", blocks))

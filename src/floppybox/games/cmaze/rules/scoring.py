"""Judges a game: its table, of which each maze, mode and speed has one, and its medal."""

import hashlib
from datetime import date
from pathlib import PurePath
from typing import NamedTuple

from floppybox.engine.game import Game
from floppybox.engine.medals import Medal, MedalScores, medal_for
from floppybox.engine.phrases import counted
from floppybox.engine.scores import Deal, ScoreTable, Scoring, Verdict, seed_of
from floppybox.engine.view import GameView
from floppybox.games.cmaze.rules import bundled, dta, par
from floppybox.games.cmaze.rules.goals import NUMBERED_KEY
from floppybox.games.cmaze.rules.maze import Maze
from floppybox.games.cmaze.rules.medals import NUMBERED_SHARES, scores_for
from floppybox.games.cmaze.rules.rules import State, rules_in

NORMAL_SPEED = 12  # ticks a second
SPEEDS = {6: "Slow", 9: "Relaxed", NORMAL_SPEED: "Normal", 18: "Fast", 24: "Frantic"}
BY_COMMAND = 0  # the speed of a game in which no time passes
SPEED_NAMES = {BY_COMMAND: "By command", **SPEEDS}


class MazeName(NamedTuple):
    """What a maze is called: `key` in stored results, and `title` on the screen."""

    key: str
    title: str

    def table(self, mode: str, speed: int) -> ScoreTable:
        """Return the maze's score table for a mode and a speed."""
        title = f"{self.title}, {mode.title()}, {SPEED_NAMES[speed].lower()}"
        return ScoreTable(f"{self.key}-{mode}-{speed}", title)


def name_by_contents(maze: Maze, label: str) -> MazeName:
    """Name a maze by what it holds, so that a file keeps its scores when it is renamed."""
    entry = bundled.identify(maze)
    if entry:
        return MazeName(entry.name, entry.title)
    digest = hashlib.sha256(dta.write(maze).encode("utf-8", "replace")).hexdigest()[:12]
    if label == bundled.CUSTOM:
        return MazeName(digest, "Your maze")
    path = PurePath(label)
    return MazeName(digest, path.stem if path.suffix.upper() == dta.SUFFIX else path.name)


def name_by_number(number: int) -> MazeName:
    """Name a numbered maze."""
    return MazeName(f"{NUMBERED_KEY}{number}", f"Maze {number}")


def name_of(game: GameView[State]) -> MazeName:
    """Name the maze that a game is played on."""
    rules = rules_in(game)
    if rules.number is not None:
        return name_by_number(rules.number)
    return name_by_contents(rules.maze, label_of(game))


def label_of(game: GameView[State]) -> str:
    """Return the bundled name or the path by which a game's maze was asked for."""
    return str(game.options.get("maze", bundled.CUSTOM))


def speed_of(game: GameView[State]) -> int:
    """Return the slowest speed at which any of a game was played."""
    speeds = {str(speed): speed for speed in SPEED_NAMES}
    return speeds.get(game.tags.get("speed", ""), NORMAL_SPEED)


def speed_with(game: GameView[State], speed: int) -> int:
    """Return what `speed_of` becomes if the game goes on at this speed."""
    return min(speed, speed_of(game)) if game.history else speed


def table_of(game: GameView[State], speed: int) -> ScoreTable:
    """Return the table of a game's maze and mode, at a speed."""
    return name_of(game).table(game.options["mode"], speed)


def medals_of(game: GameView[State]) -> MedalScores:
    """Return the score for each medal. Only numbered mazes, and bundled ones in Sweep, have any.

    On a numbered maze this finishes the search for par, which can take a good part of a second.
    """
    rules = rules_in(game)
    if rules.number is not None:
        return scores_for(par.search(rules.number).finish(), NUMBERED_SHARES)
    entry = bundled.identify(rules.maze)
    if entry and rules.sweep:
        return entry.medals
    return {}


def verdict(game: Game[State]) -> Verdict:
    """Judge a game. It earns a medal only once it is over, and only without help."""
    view = GameView(game, None)
    score = game.state.score
    table = table_of(view, speed_of(view))
    medals = medals_of(view) if game.over else {}
    medal = None if game.assisted else medal_for(medals, score)
    share = counted(score, "point")
    if medals:
        share += f", gold at {medals[Medal.GOLD]}"
    if speed_of(view) != NORMAL_SPEED:
        share += f" ({SPEED_NAMES[speed_of(view)].lower()})"
    return Verdict(table, score, medal.word if medal else "", share=share, medal=medal)


def daily(day: date) -> Deal:
    """Deal a day's game, on the maze whose number is the digits of the date."""
    return Deal({"number": seed_of(day)}, seed_of(day))


SCORING = Scoring(verdict, daily=daily)

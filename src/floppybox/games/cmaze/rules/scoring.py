"""Which table a score belongs in: there is one for each maze, mode and speed."""

import hashlib
from datetime import date
from pathlib import PurePath

from floppybox.engine.game import Game
from floppybox.engine.phrases import counted
from floppybox.engine.scores import Deal, ScoreTable, Scoring, Verdict, seed_of
from floppybox.engine.view import GameView
from floppybox.games.cmaze.rules import bundled, dta
from floppybox.games.cmaze.rules.maze import Maze
from floppybox.games.cmaze.rules.rules import SWEEP, State, rules_in

NORMAL_SPEED = 12  # ticks a second
SPEEDS = {6: "Slow", 9: "Relaxed", NORMAL_SPEED: "Normal", 18: "Fast", 24: "Frantic"}
BY_COMMAND = 0  # the speed of a game in which no time passes

_DAILY_STRIDE = 5  # shares no factor with the number of mazes, so hard days do not come in a row
_DAILY_MAZES = 14  # fixed, so that adding a maze does not change what a date means
_SPEED_NAMES = {BY_COMMAND: "By command", **SPEEDS}


def speed_of(game: GameView[State]) -> int:
    """The slowest speed at which any of a game was played."""
    speeds = {str(speed): speed for speed in _SPEED_NAMES}
    return speeds.get(game.tags.get("speed", ""), NORMAL_SPEED)


def speed_with(game: GameView[State], speed: int) -> int:
    """What `speed_of` becomes if the game goes on at this speed."""
    return min(speed, speed_of(game)) if game.history else speed


def title_of(maze: Maze, label: str) -> str:
    entry = bundled.identify(maze)
    return (
        entry.title if entry else "Your maze" if label == bundled.CUSTOM else PurePath(label).name
    )


def table(maze: Maze, label: str, mode: str, speed: int) -> ScoreTable:
    """A maze is known by what it holds, so a file keeps its scores when it is renamed."""
    entry = bundled.identify(maze)
    digest = hashlib.sha256(dta.write(maze).encode("utf-8", "replace")).hexdigest()[:12]
    title = f"{title_of(maze, label)}, {mode.title()}, {_SPEED_NAMES[speed].lower()}"
    return ScoreTable(f"{entry.name if entry else digest}-{mode}-{speed}", title)


def label_of(game: GameView[State]) -> str:
    return str(game.rules.options.get("maze", bundled.CUSTOM))


def table_of(game: GameView[State], speed: int) -> ScoreTable:
    rules = rules_in(game)
    return table(rules.maze, label_of(game), rules.options["mode"], speed)


def medals_of(game: GameView[State]) -> dict[str, int]:
    """The score for each medal. Only Sweep on a bundled maze has any."""
    rules = rules_in(game)
    entry = bundled.identify(rules.maze)
    return entry.medals if entry and rules.sweep else {}


def verdict(game: Game[State]) -> Verdict:
    view, score = GameView(game, None), game.state.score
    ranking, medal = table_of(view, speed_of(view)), bundled.medal_for(medals_of(view), score)
    share = f"{ranking.title}: {counted(score, 'point')}" + (f", {medal} medal" if medal else "")
    return Verdict(ranking, score, medal or "", share=share)


def daily(day: date) -> Deal:
    maze = list(bundled.by_name())[day.toordinal() * _DAILY_STRIDE % _DAILY_MAZES]
    return Deal({"maze": maze, "mode": SWEEP}, seed_of(day))


SCORING = Scoring(verdict, daily=daily)

"""Plays CMAZE in plain sentences. Here no time passes: the ball moves when it is told to."""

import re
from collections.abc import Iterator

from floppybox.engine.errors import IllegalMove, quote
from floppybox.engine.phrases import counted
from floppybox.engine.view import GameView
from floppybox.games.cmaze.rules import compass, scoring
from floppybox.games.cmaze.rules.compass import COAST, STEERING
from floppybox.games.cmaze.rules.maze import cell_at, on_board, place_of
from floppybox.games.cmaze.rules.rules import STOP, State, rules_in
from floppybox.games.cmaze.rules.runs import COLOURS
from floppybox.games.cmaze.screens import commands
from floppybox.games.cmaze.screens.steering import key_towards
from floppybox.games.cmaze.screens.view import View, clock
from floppybox.ui.commands import Command

MAP = "map"
TYPED = {
    "a": commands.AGAIN,
    "again": commands.AGAIN,
    "editor": commands.TO_EDITOR,
    "0": commands.STATISTICS,
    "stats": commands.STATISTICS,
    "statistics": commands.STATISTICS,
}

HELP = {
    "1 to 9": "one tick, steered as on a number pad; 5 or an empty line lets the ball roll",
    "east 12": "steer that way for up to 12 ticks, stopping at a bounce; also ne 12, or 9 12",
    "roll 20": "leave the ball alone for 20 ticks",
    "to 7 40": "head for row 7, column 40, stopping at a bounce",
    "66699": "several keys, one in each tick",
    "< and >": "less and more randomness",
    "map": "print the board",
    "0": "show or hide the statistics",
    "again": "in Sweep, start the maze afresh",
    "x": "end the game",
}

_TARGETS_TOLD = 3


def _ways() -> dict[str, str]:
    """Return each way to type a direction, with its key."""
    ways = {"roll": COAST, "wait": COAST, COAST: COAST}
    for key, direction in STEERING.items():
        name = compass.name(*direction)
        initials = "".join(word[0] for word in name.split("-"))
        for spelling in (key, name, name.replace("-", ""), initials):
            ways[spelling] = key
    return ways


_WAYS = _ways()


def key_named(text: str) -> str:
    """Return the key for a direction such as `9`, `ne` or `north east`, or an empty one."""
    return _WAYS.get(text.strip().lower().replace(" ", "-"), "")


def progress(game: GameView[State]) -> str:
    """Say how an unfinished game stands."""
    ticks = rules_in(game).ticks - game.state.moves_used
    speed = scoring.speed_of(game)
    left = counted(ticks, "move") if speed == scoring.BY_COMMAND else clock(ticks, speed)
    return f"{scoring.name_of(game).title}, {counted(game.state.score, 'point')}, {left} left"


def hit(state: State, swept: bool) -> str:
    """Tell of the hit that led to a state."""
    target = f"{state.run.colour} $" if state.run.colour else "$"
    told = f"Bell! The {target} at row {state.row}, column {state.col} makes {state.score}."
    if swept:
        told += " That was the last one, and they all light again."
    return told


def _ball(view: View) -> str:
    state = view.state
    way = compass.name(state.drow, state.dcol)
    inside = ", in mid-bounce" if view.maze.occupied(state.row, state.col) else ""
    going = f"heading {way}" if way else "at rest"
    return f"The ball is at row {state.row}, column {state.col}{inside}, {going}."


def _ahead(view: View) -> str:
    """Say what the ball will meet if it does not swerve."""
    state, maze = view.state, view.maze
    row, col = state.row + state.drow, state.col + state.dcol
    if not (state.drow or state.dcol) or not on_board(row, col):
        return ""
    ticks = 1
    while not maze.occupied(row, col):
        row += state.drow
        col += state.dcol
        ticks += 1
    cell = cell_at(row, col)
    if cell not in maze.cells_of(~state.dark):
        thing = "wall"
    elif view.colours:
        thing = f"a {view.colours[cell]} $"
    else:
        thing = "a $"
    return f" Ahead: {thing} in {counted(ticks, 'tick')}."


def _nearest(state: State, cells: list[int], count: int) -> str:
    """Say where the nearest few of some cells are."""
    places = [place_of(cell) for cell in cells]
    places.sort(key=lambda at: max(abs(at[0] - state.row), abs(at[1] - state.col)))
    return "; ".join(
        f"{compass.offset(row - state.row, col - state.col)} (row {row}, column {col})"
        for row, col in places[:count]
    )


def _targets(view: View) -> list[str]:
    lit = view.maze.cells_of(~view.state.dark)
    if not lit:
        return ["This maze has no $."]
    if not view.colours:
        return [f"Nearest $: {_nearest(view.state, lit, _TARGETS_TOLD)}."]
    run = view.state.run
    lines: list[str] = []
    for colour in COLOURS:
        cells = [cell for cell in lit if view.colours[cell] == colour]
        if cells and colour == run.colour:
            nearest = _nearest(view.state, cells, _TARGETS_TOLD)
            lines.insert(
                0, f"Your run is {colour}, for {run.next_points} next. Nearest: {nearest}."
            )
        elif cells:
            lines.append(f"Nearest {colour} $, of {len(cells)}: {_nearest(view.state, cells, 1)}.")
    return lines


def _introduction(view: View) -> str:
    sentences = [f"{view.title}, {view.mode}. Steer the ball into the dollar signs."]
    if view.colours:
        sentences.append("Hits of one colour in a row score 1, 2, then 3 each.")
    for medal, score in view.medals.needed.items():
        sentences.append(f"{medal.word.title()} at {score}.")
    return " ".join(sentences)


def tell(view: View) -> list[str]:
    """Describe the game as it stands."""
    state = view.state
    lit = f", {view.lit} of {len(view.maze.targets)} $ lit" if view.sweep else ""
    lines = [_introduction(view)] if view.phase == "ready" else []
    lines.append(f"Score {state.score}, {counted(view.left, 'move')} left{lit}.")
    lines.append(_ball(view) + _ahead(view))
    lines += _targets(view)
    if view.ghost and state.moves_used:
        lines.append(f"By now {view.ghost.whose} had {view.ghost.score(state.moves_used)}.")
    if view.shows_statistics:
        lines.append(", ".join(f"{stat.label} {stat.value}" for stat in view.statistics) + ".")
    if view.trapped:
        lines.append("The ball is trapped in the wall for good.")
    return lines


def prompt(offered: tuple[Command, ...]) -> str:
    """List what can be typed, in a game that offers these commands."""
    typed = {command: word for word, command in TYPED.items()}
    others = [typed.get(command, command.key) for command in offered]
    choices = ["1 to 9", "east 12", "roll 20", "to ROW COLUMN", *others, MAP]
    return f"Type {', '.join(choices)}, 0 or x to end."


def moves_for(line: str, game: GameView[State]) -> Iterator[str]:
    """Yield the moves that a typed line stands for. Play each before asking for the next."""
    for move in _moves(line.strip().lower(), game):
        if game.over:
            return
        yield move


def _moves(text: str, game: GameView[State]) -> Iterator[str]:
    if re.fullmatch(r"[1-9<>,.x]*", text):
        return iter(text.upper() or COAST)
    if text in ("end", "stop"):
        return iter(STOP)
    goal = re.fullmatch(r"to +([0-9]{1,9})[ ,]+([0-9]{1,9})", text)
    if goal:
        return _head_for(game, int(goal[1]), int(goal[2]))
    held = re.fullmatch(r"(.+?)(?: +([0-9]{1,9}))?", text)
    if held and key_named(held[1]):
        return _hold(game, key_named(held[1]), int(held[2] or 1))
    raise IllegalMove(f"{quote(text)} is not a command; try 6, east 12, roll 20 or to 7 40")


def _bounced(game: GameView[State]) -> bool:
    return rules_in(game).maze.occupied(game.state.row, game.state.col)


def _out_of_the_wall(game: GameView[State]) -> Iterator[str]:
    """Let a ball in mid-bounce come out first, since in Sweep a key would be wasted."""
    if not rules_in(game).steerable(game.state):
        yield COAST


def _hold(game: GameView[State], key: str, ticks: int) -> Iterator[str]:
    """Yield one key for some ticks. A steering key stops at a bounce."""
    if key != COAST:
        yield from _out_of_the_wall(game)
    for _ in range(ticks):
        yield key
        if key != COAST and _bounced(game):
            return


def _head_for(game: GameView[State], row: int, col: int) -> Iterator[str]:
    """Yield the keys that lead to a cell, until the ball arrives or bounces."""
    if not on_board(row, col):
        raise IllegalMove("the board has rows 1 to 19 and columns 1 to 79")
    if _bounced(game):
        yield COAST
    while (game.state.row, game.state.col) != (row, col) and not _bounced(game):
        yield key_towards(rules_in(game).maze, game.state, (row, col))

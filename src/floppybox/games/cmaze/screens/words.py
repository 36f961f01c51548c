"""CMAZE in plain sentences. Here no time passes: the ball moves when it is told to."""

import re
from collections.abc import Iterator

from floppybox.engine.errors import IllegalMove, quote
from floppybox.engine.phrases import counted
from floppybox.engine.view import GameView
from floppybox.games.cmaze.rules import compass, scoring
from floppybox.games.cmaze.rules.compass import COAST, STEERING
from floppybox.games.cmaze.rules.maze import cell_at, on_board, place_of
from floppybox.games.cmaze.rules.rules import STOP, State, rules_in
from floppybox.games.cmaze.screens.steering import key_towards
from floppybox.games.cmaze.screens.view import View

MAP = "map"
AGAIN_WORDS = ("a", "again")
STATISTICS_WORDS = ("0", "stats", "statistics")

COMMANDS = {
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
_WAYS = {"roll": COAST, "wait": COAST, COAST: COAST} | {
    spelling: key
    for key, way in STEERING.items()
    for name in [compass.name(*way)]
    for spelling in (key, name, name.replace("-", ""), "".join(w[0] for w in name.split("-")))
}


def key_named(text: str) -> str:
    """The key for a direction such as `9`, `ne` or `north east`, or nothing."""
    return _WAYS.get(text.strip().lower().replace(" ", "-"), "")


def progress(game: GameView[State]) -> str:
    rules, state = rules_in(game), game.state
    title = scoring.title_of(rules.maze, scoring.label_of(game))
    left = counted(rules.ticks - state.moves_used, "move")
    return f"{title}, {counted(state.score, 'point')}, {left} left"


def hit(state: State, swept: bool) -> str:
    again = " That was the last one, and they all light again." if swept else ""
    return f"Bell! The $ at row {state.row}, column {state.col} makes {state.score}.{again}"


def _ball(view: View) -> str:
    state = view.state
    way = compass.name(state.drow, state.dcol)
    inside = ", in mid-bounce" if view.maze.occupied(state.row, state.col) else ""
    going = f"heading {way}" if way else "at rest"
    return f"The ball is at row {state.row}, column {state.col}{inside}, {going}."


def _ahead(view: View) -> str:
    state, maze = view.state, view.maze
    row, col, ticks = state.row + state.drow, state.col + state.dcol, 1
    if not (state.drow or state.dcol) or not on_board(row, col):
        return ""
    while not maze.occupied(row, col):
        row, col, ticks = row + state.drow, col + state.dcol, ticks + 1
    scores = maze.targets.get(cell_at(row, col), 0) & ~state.dark
    return f" Ahead: {'a $' if scores else 'wall'} in {counted(ticks, 'tick')}."


def _targets(view: View) -> str:
    state = view.state
    lit = [place_of(cell) for cell, bit in view.maze.targets.items() if not bit & state.dark]
    lit.sort(key=lambda at: max(abs(at[0] - state.row), abs(at[1] - state.col)))
    told = [
        f"{compass.offset(row - state.row, col - state.col)} (row {row}, column {col})"
        for row, col in lit[:_TARGETS_TOLD]
    ]
    return f"Nearest $: {'; '.join(told)}." if told else "This maze has no $."


def tell(view: View) -> list[str]:
    lit = f", {view.lit} of {len(view.maze.targets)} $ lit" if view.sweep else ""
    lines = [f"Score {view.state.score}, {counted(view.left, 'move')} left{lit}."]
    if view.phase == "ready":
        medals = "".join(f" {name.title()} at {score}." for name, score in view.medals.items())
        lines.insert(0, f"{view.title}, {view.mode}. Steer the ball into the dollar signs.{medals}")
    lines += [_ball(view) + _ahead(view), _targets(view)]
    if view.ghost and view.state.moves_used:
        lines.append(f"Your best run had {view.ghost.score(view.state.moves_used)} by now.")
    if view.statistics:
        lines.append(", ".join(f"{name} {value}" for name, value in view.figures.items()) + ".")
    if view.trapped:
        lines.append("The ball is trapped in the wall for good.")
    return lines


def prompt(sweep: bool, may_retry: bool) -> str:
    dials = "" if sweep else " <, >,"
    again = " again," * may_retry
    return f"Type 1 to 9, east 12, roll 20, to ROW COLUMN,{dials}{again} map, 0 or x to end."


def moves_for(line: str, game: GameView[State]) -> Iterator[str]:
    """The moves that a command stands for. Play each before asking for the next."""
    for move in _moves(line.strip().lower(), game):
        if game.over:
            return
        yield move


def _moves(text: str, game: GameView[State]) -> Iterator[str]:
    if re.fullmatch(r"[1-9<>,.x]*", text):
        return iter(text or COAST)
    if text in ("end", "stop"):
        return iter(STOP)
    if goal := re.fullmatch(r"to +([0-9]{1,9})[ ,]+([0-9]{1,9})", text):
        return _head_for(game, int(goal[1]), int(goal[2]))
    run = re.fullmatch(r"(.+?)(?: +([0-9]{1,9}))?", text)
    if run and (key := key_named(run[1])):
        return _hold(game, key, int(run[2] or 1))
    raise IllegalMove(f"{quote(text)} is not a command; try 6, east 12, roll 20 or to 7 40")


def _bounced(game: GameView[State]) -> bool:
    return rules_in(game).maze.occupied(game.state.row, game.state.col)


def _out_of_the_wall(game: GameView[State]) -> Iterator[str]:
    """In Sweep a key would be wasted on a ball in mid-bounce, so first let it come out."""
    if not rules_in(game).steerable(game.state):
        yield COAST


def _hold(game: GameView[State], key: str, ticks: int) -> Iterator[str]:
    if key != COAST:
        yield from _out_of_the_wall(game)
    for _ in range(ticks):
        yield key
        if key != COAST and _bounced(game):
            return


def _head_for(game: GameView[State], row: int, col: int) -> Iterator[str]:
    if not on_board(row, col):
        raise IllegalMove("the board has rows 1 to 19 and columns 1 to 79")
    if _bounced(game):
        yield COAST
    while (game.state.row, game.state.col) != (row, col) and not _bounced(game):
        yield key_towards(rules_in(game).maze, game.state, (row, col))

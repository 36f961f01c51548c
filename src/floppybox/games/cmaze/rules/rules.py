"""The rules of CMAZE: how a tick steers, rolls and bounces the ball."""

from typing import NamedTuple, Protocol, cast

from floppybox.engine import checks
from floppybox.engine.chance import Chance
from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError, IllegalMove, quote
from floppybox.engine.options import Option
from floppybox.engine.rules import Rules
from floppybox.games.cmaze.rules import dta
from floppybox.games.cmaze.rules.maze import (
    COLS,
    EMPTY,
    HEADINGS,
    MOVES,
    ROWS,
    STRIDE,
    Maze,
    cell_at,
    place_of,
)

CLASSIC, SWEEP = MODES = ("classic", "sweep")

# The number pad: each key's drow and dcol.
STEERING = {
    "1": (1, -1),
    "2": (1, 0),
    "3": (1, 1),
    "4": (0, -1),
    "6": (0, 1),
    "7": (-1, -1),
    "8": (-1, 0),
    "9": (-1, 1),
}
COAST, CALMER, WILDER, STOP = "5", "<", ">", "X"
KEYS = (*"123456789", CALMER, WILDER, STOP)

TENTHS = 10
FIRST_RANDOMNESS = 1

_SPELLINGS = {key: key for key in KEYS} | {",": CALMER, ".": WILDER, "x": STOP}
_RANDOMNESS_STEPS = {CALMER: -1, WILDER: 1}


class State(NamedTuple):
    row: int
    col: int
    drow: int
    dcol: int
    score: int
    moves_used: int
    randomness: int
    drawn: int  # the last empty cell, where the ball stays drawn
    dark: int = 0  # in Sweep, the set of targets that have been hit
    stopped: bool = False

    @property
    def cell(self) -> int:
        return cell_at(self.row, self.col)


def on_board(row: int, col: int) -> bool:
    return row in ROWS and col in COLS


def rebound(maze: Maze, cell: int, drow: int, dcol: int) -> tuple[int, int]:
    """The ball's direction once it has entered an occupied cell."""
    beside = maze.chars[cell - dcol] != EMPTY
    behind = maze.chars[cell - drow * STRIDE] != EMPTY
    if beside == behind:
        return -drow, -dcol
    return (-drow, dcol) if beside else (drow, -dcol)


def darken(maze: Maze, dark: int, target: int) -> int:
    """The dark targets after a hit in Sweep. The last one lights them all again."""
    dark |= target
    return 0 if dark == maze.all_targets else dark


def _any_direction(chance: Chance) -> tuple[int, int]:
    return chance.pick(HEADINGS), chance.pick(HEADINGS)


class Cmaze(Rules[State]):
    name = "cmaze"
    real_time = True
    declared = (
        Option("maze", str, None, "A bundled maze's name, or the path of a DTA file."),
        Option("mode", str, CLASSIC, "In sweep, a $ goes dark until all have been hit.", MODES),
        Option("maze_text", str, None, "The maze itself, as DTA text.", internal=True),
        Option("maze_label", str, None, "The maze that maze_text was read from.", internal=True),
    )

    def __init__(self, options: Json, position: Json | None = None) -> None:
        if position is not None and "maze" in position:
            options = options | {"maze_text": checks.text(position["maze"], "the position's maze")}
        super().__init__(options)
        self.maze_text = checks.text(self.options.get("maze_text"), "maze_text")
        self.maze = dta.read(self.maze_text).maze
        self.sweep: bool = self.options["mode"] == SWEEP
        self.ticks = self.maze.ticks

    def start(self, chance: Chance) -> State:
        maze = self.maze
        drawn = cell_at(maze.row, maze.col)
        return State(maze.row, maze.col, maze.drow, maze.dcol, 0, 0, FIRST_RANDOMNESS, drawn)

    def moves(self, state: State) -> list[str]:
        return [] if self.over(state) else list(KEYS)

    def read(self, state: State, text: str) -> str:
        if self.over(state):
            raise IllegalMove("the game is over")
        move = _SPELLINGS.get(text.strip())
        if move is None:
            raise IllegalMove(f"{quote(text)} is not a move; the moves are 1 to 9, <, > and X")
        return move

    def steerable(self, state: State) -> bool:
        """In Sweep, a ball in an occupied cell is left to bounce."""
        return not (self.sweep and self.maze.occupied(state.row, state.col))

    def play(self, state: State, move: str, chance: Chance) -> State:
        if move == STOP:
            return state._replace(stopped=True)
        row, col, drow, dcol, score, used, randomness, drawn, dark, _ = state
        if move in STEERING and self.steerable(state):
            drow, dcol = STEERING[move]
        elif move in _RANDOMNESS_STEPS and not self.sweep:
            randomness = min(max(randomness + _RANDOMNESS_STEPS[move], 0), TENTHS)

        while not on_board(row + drow, col + dcol):
            drow, dcol = _any_direction(chance)
        row, col = row + drow, col + dcol

        maze, cell = self.maze, cell_at(row, col)
        if maze.chars[cell] == EMPTY:
            drawn = cell
            if chance.below(TENTHS) < randomness:
                drow, dcol = _any_direction(chance)
        else:
            drow, dcol = rebound(maze, cell, drow, dcol)
            if target := maze.targets.get(cell, 0) & ~dark:
                score += 1
                dark = darken(maze, dark, target) if self.sweep else 0
        return State(row, col, drow, dcol, score, used + 1, randomness, drawn, dark)

    def over(self, state: State) -> bool:
        return state.stopped or state.moves_used >= self.ticks

    def result(self, state: State) -> Json:
        return {"score": state.score, "moves_used": state.moves_used, "stopped": state.stopped}

    def measures(self, state: State) -> dict[str, float | bool]:
        return {"score": state.score}

    def position(self, state: State) -> Json:
        targets = self.maze.targets.items()
        return {
            "row": state.row,
            "col": state.col,
            "drow": state.drow,
            "dcol": state.dcol,
            "score": state.score,
            "moves_used": state.moves_used,
            "randomness": state.randomness,
            "drawn": list(place_of(state.drawn)),
            "dark": [list(place_of(cell)) for cell, bit in targets if bit & state.dark],
            "stopped": state.stopped,
            "maze": self.maze_text,
        }

    def restore(self, position: Json, chance: Chance) -> State:
        def whole(key: str, choices: range) -> int:
            return checks.whole(position.get(key), key, choices[0], choices[-1])

        row, col = whole("row", ROWS), whole("col", COLS)
        randomness = whole("randomness", range(TENTHS + 1))
        if self.sweep and randomness != FIRST_RANDOMNESS:
            raise checks.refuse("randomness", f"{FIRST_RANDOMNESS} in Sweep", randomness)
        drawn = _cell(position.get("drawn", [row, col]), "drawn")
        return State(
            row,
            col,
            whole("drow", HEADINGS),
            whole("dcol", HEADINGS),
            whole("score", range(MOVES.stop)),
            whole("moves_used", range(self.ticks + 1)),
            randomness,
            drawn if self.maze.occupied(row, col) else cell_at(row, col),
            self._dark(position.get("dark", [])),
            checks.flag(position.get("stopped", False), "stopped"),
        )

    def _dark(self, places: object) -> int:
        dark = 0
        for place in checks.listing(places, "dark"):
            target = self.maze.targets.get(_cell(place, "each of dark"))
            if target is None:
                raise checks.refuse("each of dark", "the [row, col] of a $", place)
            dark |= target
        if dark and not self.sweep:
            raise FloppyboxError("a $ goes dark only in Sweep: give the option mode='sweep'")
        if dark and dark == self.maze.all_targets:
            raise FloppyboxError("dark cannot hold every $: the last hit lights them all again")
        return dark


def _cell(value: object, what: str) -> int:
    place = checks.listing(value, what)
    if len(place) != 2:
        raise checks.refuse(what, "[row, col]", value)
    row = checks.whole(place[0], f"the row of {what}", ROWS[0], ROWS[-1])
    return cell_at(row, checks.whole(place[1], f"the column of {what}", COLS[0], COLS[-1]))


class _Played(Protocol):
    @property
    def rules(self) -> Rules[State]: ...


def rules_in(game: _Played) -> Cmaze:
    """The rules of a game of CMAZE, which the engine knows only as some game's rules."""
    return cast(Cmaze, game.rules)


RULES = Cmaze

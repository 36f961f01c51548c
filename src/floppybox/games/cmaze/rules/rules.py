"""The rules of CMAZE: how a tick steers, rolls and bounces the ball."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol, cast

from floppybox.engine import checks
from floppybox.engine.chance import Chance
from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError, IllegalMove, quote
from floppybox.engine.options import Option
from floppybox.engine.rules import Rules
from floppybox.games.cmaze.rules import dta, numbered
from floppybox.games.cmaze.rules.ball import rebound
from floppybox.games.cmaze.rules.compass import STEERING, Direction
from floppybox.games.cmaze.rules.maze import (
    COLS,
    EMPTY,
    HEADINGS,
    MOVES,
    ROWS,
    Maze,
    cell_at,
    on_board,
    place_of,
)
from floppybox.games.cmaze.rules.runs import COLOURS, Run

CLASSIC, SWEEP = MODES = ("classic", "sweep")

CALMER, WILDER, STOP = "<", ">", "X"
KEYS = (*"123456789", CALMER, WILDER, STOP)

TENTHS = 10  # randomness is the chance of a swerve, in tenths
FIRST_RANDOMNESS = 1

_SPELLINGS = {key: key for key in KEYS} | {",": CALMER, ".": WILDER, "x": STOP}
_RANDOMNESS_STEPS = {CALMER: -1, WILDER: 1}


class State(NamedTuple):
    """The ball, the score and the clock between two ticks."""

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
    run: Run = Run()  # only on a numbered maze

    @property
    def cell(self) -> int:
        return cell_at(self.row, self.col)


def darken(maze: Maze, dark: int, target: int) -> int:
    """Return the dark targets after a hit in Sweep. The last one lights them all again."""
    dark |= target
    return 0 if dark == maze.all_targets else dark


def _any_direction(chance: Chance) -> Direction:
    return chance.pick(HEADINGS), chance.pick(HEADINGS)


class Cmaze(Rules[State]):
    """CMAZE on one maze, in Classic or in Sweep. A numbered maze is Sweep with colour runs."""

    name = "cmaze"
    real_time = True
    declared = (
        Option("maze", str, None, "A bundled maze's name, or the path of a DTA file."),
        Option("mode", str, CLASSIC, "In sweep, a $ goes dark until all have been hit.", MODES),
        Option("number", int, None, "A numbered maze, with colour runs.", numbered.NUMBERS),
        Option("maze_text", str, None, "The maze itself, as DTA text.", internal=True),
        Option("maze_label", str, None, "The maze that maze_text was read from.", internal=True),
    )

    def __init__(self, options: Json, position: Json | None = None) -> None:
        position = position or {}
        if "number" in position:
            first, last = numbered.NUMBERS[0], numbered.NUMBERS[-1]
            options = options | {"number": checks.whole(position["number"], "number", first, last)}
        if options.get("number") is not None:
            options = _numbered_options(options)
        elif "maze" in position:
            options = options | {"maze_text": checks.text(position["maze"], "the position's maze")}
        super().__init__(options)
        self.sweep: bool = self.options["mode"] == SWEEP
        self.number: int | None = self.options.get("number")
        self.colours: Mapping[int, str] = {}  # by each target's cell, on a numbered maze
        if self.number is None:
            self.maze_text = checks.text(self.options.get("maze_text"), "maze_text")
            self.maze = dta.read(self.maze_text).maze
        else:
            self.maze, self.colours = numbered.deal(self.number)
            self.maze_text = dta.write(self.maze)
        self.ticks = self.maze.ticks
        self.targets_by_colour: dict[str, int] = {}
        for cell, colour in self.colours.items():
            earlier = self.targets_by_colour.get(colour, 0)
            self.targets_by_colour[colour] = earlier | self.maze.targets[cell]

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
        """Return whether a key can turn the ball. In Sweep it cannot in mid-bounce."""
        return not (self.sweep and self.maze.occupied(state.row, state.col))

    def lit(self, state: State) -> int:
        """Return the set of targets that would score."""
        return self.maze.all_targets & ~state.dark

    def best_targets(self, state: State) -> int:
        """Return the lit targets that would carry on the run, or all the lit ones if none would."""
        lit = self.lit(state)
        if state.run.colour is None:
            return lit
        of_the_run = lit & self.targets_by_colour[state.run.colour]
        return of_the_run or lit

    def play(self, state: State, move: str, chance: Chance) -> State:
        if move == STOP:
            return state._replace(stopped=True)
        row, col, drow, dcol, score, used, randomness, drawn, dark, _, run = state
        if move in STEERING and self.steerable(state):
            drow, dcol = STEERING[move]
        elif move in _RANDOMNESS_STEPS and not self.sweep:
            randomness = min(max(randomness + _RANDOMNESS_STEPS[move], 0), TENTHS)

        while not on_board(row + drow, col + dcol):
            drow, dcol = _any_direction(chance)
        row += drow
        col += dcol

        maze = self.maze
        cell = cell_at(row, col)
        if maze.chars[cell] == EMPTY:
            drawn = cell
            if chance.below(TENTHS) < randomness:
                drow, dcol = _any_direction(chance)
        else:
            drow, dcol = rebound(maze, cell, drow, dcol)
            lit_target = maze.targets.get(cell, 0) & ~dark
            if lit_target and self.colours:
                run = run.after(self.colours[cell])
                score += run.points
            elif lit_target:
                score += 1
            if lit_target and self.sweep:
                dark = darken(maze, dark, lit_target)
        return State(row, col, drow, dcol, score, used + 1, randomness, drawn, dark, False, run)

    def over(self, state: State) -> bool:
        return state.stopped or state.moves_used >= self.ticks

    def result(self, state: State) -> Json:
        return {"score": state.score, "moves_used": state.moves_used, "stopped": state.stopped}

    def measures(self, state: State) -> dict[str, float | bool]:
        return {"score": state.score}

    def position(self, state: State) -> Json:
        position = {
            "row": state.row,
            "col": state.col,
            "drow": state.drow,
            "dcol": state.dcol,
            "score": state.score,
            "moves_used": state.moves_used,
            "randomness": state.randomness,
            "drawn": list(place_of(state.drawn)),
            "dark": [list(place_of(cell)) for cell in self.maze.cells_of(state.dark)],
            "stopped": state.stopped,
            "maze": self.maze_text,
        }
        if self.number is not None:
            position["number"] = self.number
            position["colours"] = {
                colour: [list(place_of(cell)) for cell in self.maze.cells_of(targets)]
                for colour, targets in sorted(self.targets_by_colour.items())
            }
            position["run"] = state.run._asdict()
        return position

    def restore(self, position: Json, chance: Chance) -> State:
        def whole(key: str, choices: range) -> int:
            return checks.whole(position.get(key), key, choices[0], choices[-1])

        if self.number is not None and position.get("maze", self.maze_text) != self.maze_text:
            raise FloppyboxError(f"the position's maze is not maze number {self.number}")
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
            self._run(position.get("run")),
        )

    def _run(self, value: object) -> Run:
        """Read a position's run."""
        if value is None:
            return Run()
        if self.number is None:
            raise FloppyboxError("only a numbered maze has a run: give the option number")
        run = checks.mapping(value, "run")
        length = checks.whole(run.get("length"), "the run's length", 0, self.ticks)
        if length == 0:
            return Run()
        return Run(checks.one_of(run.get("colour"), "the run's colour", COLOURS), length)

    def _dark(self, places: object) -> int:
        """Read a position's dark targets."""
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


def _numbered_options(options: Json) -> Json:
    """Return a numbered maze's options, or raise if any of the others cannot go with a number."""
    if any(options.get(name) is not None for name in ("maze", "maze_text", "maze_label")):
        raise FloppyboxError("give either a maze or a number, not both")
    if options.get("mode") == CLASSIC:
        raise FloppyboxError("a numbered maze is always played in Sweep, not in classic mode")
    return options | {"mode": options.get("mode") or SWEEP}


def _cell(value: object, what: str) -> int:
    """Read a position's `[row, col]` as a cell."""
    place = checks.listing(value, what)
    if len(place) != 2:
        raise checks.refuse(what, "[row, col]", value)
    row = checks.whole(place[0], f"the row of {what}", ROWS[0], ROWS[-1])
    return cell_at(row, checks.whole(place[1], f"the column of {what}", COLS[0], COLS[-1]))


class _Played(Protocol):
    @property
    def rules(self) -> Rules[State]: ...


def rules_in(game: _Played) -> Cmaze:
    """Return a CMAZE game's rules, which the engine knows only as some game's rules."""
    return cast(Cmaze, game.rules)


RULES = Cmaze

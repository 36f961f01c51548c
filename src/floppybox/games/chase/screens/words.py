"""Tells Chase in plain sentences, and reads the commands that can be typed."""

from collections.abc import Sequence

from floppybox.engine.phrases import counted
from floppybox.engine.view import GameView
from floppybox.games.chase.rules import safety
from floppybox.games.chase.rules.events import Turn
from floppybox.games.chase.rules.field import HEIGHT, STAND, WIDTH, Spot
from floppybox.games.chase.rules.rules import BOMB, LAST_STAND, TELEPORT, is_puzzle
from floppybox.games.chase.rules.state import State
from floppybox.games.chase.screens import commands, directions, view
from floppybox.games.chase.screens.directions import TYPED_DIRECTIONS, TYPED_STEPS, nearest
from floppybox.ui.input import Action
from floppybox.ui.widgets import DIRECTION_NAMES

_NEAREST_ROBOTS = 8
_NEAREST_HOLES = 4
_MOVE_NAMES = DIRECTION_NAMES | {
    STAND: "stand",
    TELEPORT: "teleport",
    BOMB: "bomb",
    LAST_STAND: "last stand",
}
_TYPED = {
    **{word: Action("move", digit) for word, digit in TYPED_STEPS.items()},
    **{f"run{word}": Action("run", digit) for word, digit in TYPED_DIRECTIONS.items()},
    **{f"preview{word}": Action("peek", digit) for word, digit in TYPED_STEPS.items()},
    **dict.fromkeys(("t", "teleport"), commands.TELEPORT.action),
    **dict.fromkeys(("b", "bomb"), commands.BOMB.action),
    **dict.fromkeys(("l", "laststand"), commands.LAST_STAND.action),
    **dict.fromkeys(("w", "wait"), commands.WAIT.action),
    **dict.fromkeys(("a", "again", "startagain"), commands.START_AGAIN.action),
    **{word: Action("tell", word) for word in ("robots", "holes", "map")},
}


def read(line: str) -> Action:
    """Return what a typed line asks for."""
    return directions.read(line, _TYPED)


def survey(state: State, what: str) -> list[str]:
    """Answer the command `robots`, `holes` or `map`."""
    if what == "map":
        marks = dict.fromkeys(state.hole_spots, "#") | dict.fromkeys(state.robot_spots, "R")
        marks[state.man_spot] = "&"
        return ["".join(marks.get((x, y), ".") for x in range(WIDTH)) for y in range(HEIGHT)]
    things = _robots(state) if what == "robots" else _holes(state)
    if not things:
        return [f"There are no {what}."]
    return [f"All {what}: {nearest(state.man_spot, things)}."]


def _robots(state: State) -> dict[Spot, str]:
    return dict.fromkeys(state.robot_spots, "robot")


def _holes(state: State) -> dict[Spot, str]:
    return dict.fromkeys(state.hole_spots, "hole")


def _safe(state: State) -> str:
    return ", ".join(safety.safe_moves(state)) or "none"


def situation(game: GameView[State], par: str) -> list[str]:
    """Say how the game stands, what is near the man, and which moves are safe."""
    state = game.state
    robots = counted(state.robots_left, "robot")
    if is_puzzle(game.options):
        moves = counted(len(game.history), "move")
        lines = [f"{view.title_of(game)}: {robots}, {moves} made, par {par}."]
    else:
        bombs = counted(state.bombs, "bomb")
        lines = [f"Round {state.round}: {robots}, {bombs}, score {state.score:,}."]
    if state.over:
        return [*lines, "The game is over."]
    lesson = view.lesson_in(game)
    if lesson and not game.history:
        lines.append(lesson.idea)
    x, y = state.man_spot
    lines.append(f"You are at column {x + 1} of {WIDTH}, row {y + 1} of {HEIGHT}.")
    near = [nearest(state.man_spot, _robots(state), _NEAREST_ROBOTS)]
    if state.holes:
        near.append(nearest(state.man_spot, _holes(state), _NEAREST_HOLES))
    lines.append(f"Nearest: {'; '.join(near)}; safe: {_safe(state)}.")
    if view.doomed(state):
        lines.append("Every robot is doomed: a last stand wins.")
    return lines


def prompt(game: GameView[State]) -> str:
    """Say what may be typed."""
    state = game.state
    if state.over:
        return ""
    escapes = ["again"] if is_puzzle(game.options) else [f"T teleport ({view.risk(state)} risk)"]
    if state.bombs:
        escapes.append("B bomb")
    return (
        f"Type 1 to 9 as on a number pad (8 is north, 5 stands), {', '.join(escapes)}, "
        "L last stand, W wait, run or preview 1 to 9, robots, holes, map or help."
    )


def narration(turns: Sequence[Turn], end: State) -> str:
    """Tell what happened in one move, or in all the moves of a wait or a run."""
    last = turns[-1]
    told = [_deed(last, len(turns))]
    survived = [turn for turn in turns if not turn.after.dead]
    wrecked = sum(sum(turn.crashes.values()) for turn in survived)
    if wrecked:
        holes = sum(len(turn.new_holes) for turn in survived)
        left = f", leaving {counted(holes, 'new hole')}" if holes else ""
        told.append(f"{counted(wrecked, 'robot explodes', 'robots explode')}{left}.")
    if end.dead:
        told.append("A robot catches you.")
    elif end.over:
        told.append("The field is clear. You win!")
    elif last.after.cleared:
        told.append(f"Round {last.after.round} is cleared, and round {end.round} begins.")
    return " ".join(told)


def forecast(turn: Turn) -> str:
    """Tell what a step would do. Places are told from where the man would then stand."""
    after = turn.after
    step = "If you stand" if turn.move == STAND else f"If you step {DIRECTION_NAMES[turn.move]}"
    if after.dead:
        return f"{step}, a robot catches you."
    if turn.crashes:
        crashes = nearest(after.man_spot, dict.fromkeys(turn.crashes, "crash"), _NEAREST_HOLES)
        told = f"{step}, {counted(turn.points, 'robot explodes', 'robots explode')}: {crashes}."
    else:
        told = f"{step}, no robot explodes."
    if after.over:
        return told
    return f"{told} Then safe: {_safe(after)}."


def _deed(turn: Turn, count: int) -> str:
    if turn.move == TELEPORT:
        return "You teleport."
    if turn.move == BOMB:
        return f"Your bomb destroys {counted(len(turn.bombed), 'robot')}."
    if turn.move == LAST_STAND:
        return f"You make a last stand of {counted(count, 'turn')}."
    if turn.move == STAND:
        return "You stand still." if count == 1 else f"You wait for {count} turns."
    way = DIRECTION_NAMES[turn.move]
    return f"You step {way}." if count == 1 else f"You run {count} steps {way}."


def refusal(state: State, move: str, threats: Sequence[Spot]) -> str:
    """Say why the guard refuses a step."""
    where = "here" if move == STAND else "there"
    way = DIRECTION_NAMES[directions.towards(state.man_spot, threats[0])]
    return f"a robot to the {way} would catch you {where}."


def route(moves: str) -> str:
    """Put a plan into words."""
    return directions.route(_MOVE_NAMES[move] for move in moves)

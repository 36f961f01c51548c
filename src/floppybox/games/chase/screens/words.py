"""Chase in plain sentences, and the commands that can be typed."""

from collections.abc import Sequence
from itertools import groupby

from floppybox.engine.errors import FloppyboxError, quote
from floppybox.engine.phrases import counted
from floppybox.engine.view import GameView
from floppybox.games.chase.rules import safety
from floppybox.games.chase.rules.events import Turn
from floppybox.games.chase.rules.field import HEIGHT, STAND, WIDTH, Spot
from floppybox.games.chase.rules.rules import BOMB, LAST_STAND, TELEPORT
from floppybox.games.chase.rules.state import State
from floppybox.games.chase.screens import keys, view
from floppybox.ui.input import Action
from floppybox.ui.widgets import DIRECTION_NAMES

_NEAREST_ROBOTS, _NEAREST_HOLES = 8, 4


def _bare(text: str) -> str:
    return "".join(text.lower().replace("-", " ").split())


# There is no n, s, e or w: a W meant for west would wait.
_HEADINGS = {"ne": "9", "se": "3", "sw": "1", "nw": "7"} | {
    spelling: digit for digit, name in DIRECTION_NAMES.items() for spelling in (digit, _bare(name))
}
_COMMANDS = {
    **{word: Action("move", digit) for word, digit in _HEADINGS.items()},
    **{f"run{word}": Action("run", digit) for word, digit in _HEADINGS.items()},
    **{
        f"preview{word}": Action("peek", digit)
        for word, digit in (_HEADINGS | {STAND: STAND, "stand": STAND}).items()
    },
    **dict.fromkeys((STAND, "stand"), keys.STAND_STILL),
    **dict.fromkeys(("t", "teleport"), keys.JUMP),
    **dict.fromkeys(("b", "bomb"), keys.BLAST),
    **dict.fromkeys(("l", "laststand"), keys.HOLD_OUT),
    **dict.fromkeys(("w", "wait"), keys.WAIT),
    **dict.fromkeys(("a", "again", "startagain"), keys.RESTART),
    **{word: Action("tell", word) for word in ("robots", "holes", "map")},
}


def read(line: str) -> Action:
    if action := _COMMANDS.get(_bare(line)):
        return action
    what = f"{quote(line.strip())} is not a command" if line.strip() else "nothing was typed"
    raise FloppyboxError(f"{what}; help lists the commands")


def bearing(man: Spot, spot: Spot) -> str:
    """Such as "2 north-east", or "1 north 4 east" for a cell off the eight lines."""
    dx, dy = spot[0] - man[0], spot[1] - man[1]
    down, across = "south" if dy > 0 else "north", "east" if dx > 0 else "west"
    if abs(dx) == abs(dy):
        return f"{abs(dx)} {down}-{across}" if dx else "here"
    return " ".join(f"{abs(far)} {way}" for far, way in ((dy, down), (dx, across)) if far)


def _nearest(noun: str, man: Spot, spots: Sequence[Spot], most: int | None = None) -> str:
    def steps(spot: Spot) -> tuple[int, ...]:
        return tuple(sorted((abs(spot[0] - man[0]), abs(spot[1] - man[1])), reverse=True))

    told = [f"{noun} {bearing(man, spot)}" for spot in sorted(spots, key=steps)[:most]]
    if further := len(spots) - len(told):
        told.append(f"{further:,} more")
    return "; ".join(told)


def survey(state: State, what: str) -> list[str]:
    """The answer to `robots`, `holes` or `map`."""
    if what == "map":
        marks = dict.fromkeys(state.hole_spots, "#") | dict.fromkeys(state.robot_spots, "R")
        marks[state.man_spot] = "&"
        return ["".join(marks.get((x, y), ".") for x in range(WIDTH)) for y in range(HEIGHT)]
    spots = state.robot_spots if what == "robots" else state.hole_spots
    told = _nearest(what.removesuffix("s"), state.man_spot, spots)
    return [f"All {what}: {told}." if spots else f"There are no {what}."]


def _place(state: State) -> str:
    x, y = state.man_spot
    return f"column {x + 1} of {WIDTH}, row {y + 1} of {HEIGHT}"


def situation(game: GameView[State], par: str) -> list[str]:
    state, puzzle = game.state, "puzzle" in game.options
    robots = counted(state.robots_left, "robot")
    stock = f"{counted(state.bombs, 'bomb')}, score {state.score:,}"
    head = f"Round {state.round}: {robots}, {stock}."
    played = f"{counted(len(game.history), 'move')} made, par {par}"
    lines = [f"{view.puzzle_name(game)}: {robots}, {played}." if puzzle else head]
    if state.over:
        return [*lines, "The game is over."]
    man, safe = state.man_spot, ", ".join(safety.safe_moves(state)) or "none"
    near = [_nearest("robot", man, state.robot_spots, _NEAREST_ROBOTS)]
    near += [_nearest("hole", man, state.hole_spots, _NEAREST_HOLES)] if state.holes else []
    lines += [f"You are at {_place(state)}.", f"Nearest: {'; '.join(near)}; safe: {safe}."]
    if view.doomed(state):
        lines.append("Every robot is doomed: a last stand wins.")
    return lines


def prompt(game: GameView[State]) -> str:
    state = game.state
    if state.over:
        return ""
    escapes = ["again"] if "puzzle" in game.options else [f"T teleport ({view.risk(state)} risk)"]
    escapes += ["B bomb"] if state.bombs else []
    return (
        f"Type 1 to 9 as on a number pad (8 is north, 5 stands), {', '.join(escapes)}, "
        "L last stand, W wait, run or preview 1 to 9, robots, holes, map or help."
    )


def narration(turns: Sequence[Turn], end: State) -> str:
    """What happened in one move, or in all the moves of a wait or a run."""
    last = turns[-1]
    told = [_deed(last, len(turns))]
    if wrecked := sum(sum(turn.crashes.values()) for turn in turns if not turn.after.dead):
        holes = sum(len(turn.new_holes) for turn in turns if not turn.after.dead)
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
    """What a step would do. Places are told from where the man would then stand."""
    after, way = turn.after, DIRECTION_NAMES.get(turn.move)
    step = f"If you step {way}" if way else "If you stand"
    if after.dead:
        return f"{step}, a robot catches you."
    crashes = _nearest("crash", after.man_spot, list(turn.crashes), _NEAREST_HOLES)
    wrecked = counted(turn.points, "robot explodes", "robots explode")
    told = f"{wrecked}: {crashes}" if crashes else "no robot explodes"
    safe = f" Then safe: {', '.join(safety.safe_moves(after)) or 'none'}." * (not after.over)
    return f"{step}, {told}.{safe}"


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
    """Why the guard will not have this step."""
    where = "here" if move == STAND else "there"
    way = DIRECTION_NAMES[view.direction(state.man_spot, threats[0])]
    return f"a robot to the {way} would catch you {where}."


def route(moves: str) -> str:
    """A plan in words, with repeated moves counted."""
    names = {STAND: "stand", TELEPORT: "teleport", BOMB: "bomb", LAST_STAND: "last stand"}
    legs = [(move, len(list(run))) for move, run in groupby(moves)]
    names |= DIRECTION_NAMES
    often = {1: "", 2: " twice"}
    return ", ".join(names[move] + often.get(count, f" {count} times") for move, count in legs)

"""Tells the Tower in plain sentences, and reads the commands that can be typed."""

from collections.abc import Sequence

from floppybox.engine.phrases import counted, listed
from floppybox.games.chase.rules.field import DIRECTIONS, LAST_STAND, STAND, Spot
from floppybox.games.chase.screens import directions
from floppybox.games.chase.screens.directions import TYPED_DIRECTIONS, TYPED_STEPS, bearing, nearest
from floppybox.games.chase.tower.rules import gadgets, rules
from floppybox.games.chase.tower.rules.events import Turn
from floppybox.games.chase.tower.rules.gadgets import AIMED, GADGETS, LULL, SWAP, TELEPORT
from floppybox.games.chase.tower.rules.grid import HEIGHT, SPOTS, WIDTH, Cell, cell_at
from floppybox.games.chase.tower.rules.plans import TOP_FLOOR
from floppybox.games.chase.tower.rules.robots import LETTERS
from floppybox.games.chase.tower.rules.state import OFFERED, State
from floppybox.games.chase.tower.screens import aiming, offer
from floppybox.games.chase.tower.screens.commands import ABOUT_GADGET
from floppybox.games.chase.tower.screens.view import newcomer
from floppybox.ui.input import Action
from floppybox.ui.widgets import DIRECTION_NAMES

_SOON = 2  # a sleeper with no more turns than this is listed with the robots that are awake

_TYPED_MOVES = {
    **TYPED_STEPS,
    **dict.fromkeys(("t", TELEPORT), TELEPORT),
    LULL: LULL,
    **{
        f"{gadget}{word}": f"{gadget} {digit}"
        for gadget in AIMED
        for word, digit in TYPED_DIRECTIONS.items()
    },
}
_TYPED_ANYWHERE = {
    **{word: Action("play", move) for word, move in _TYPED_MOVES.items()},
    **{f"preview{word}": Action("peek", move) for word, move in _TYPED_MOVES.items()},
    **{f"take{gadget}": Action("play", f"{rules.TAKE} {gadget}") for gadget in GADGETS},
    **dict.fromkeys(("l", "laststand"), Action("play", LAST_STAND)),
    **{word: Action("tell", word) for word in ("robots", "holes", "gadgets", "map", *AIMED)},
}
_TYPED_AT_AN_OFFER = {
    **_TYPED_ANYWHERE,
    **{gadget: Action("play", f"{rules.TAKE} {gadget}") for gadget in GADGETS},
    **{str(place + 1): Action("take", place) for place in range(OFFERED)},
}


def read(state: State, line: str) -> Action:
    """Return what a typed line asks for."""
    return directions.read(line, _TYPED_AT_AN_OFFER if state.offer else _TYPED_ANYWHERE)


def name_of(move: str) -> str:
    """Name a move as it can be typed: "north", "leap east" or "last stand"."""
    if move == LAST_STAND:
        return "last stand"
    if move in DIRECTIONS:
        return DIRECTION_NAMES.get(move, "stand")
    verb, rest = rules.parts(move)
    return f"{verb} {DIRECTION_NAMES[rest]}" if rest in DIRECTION_NAMES else move


def route(moves: Sequence[str]) -> str:
    """Put a plan into words."""
    return directions.route(map(name_of, moves))


def _robots(state: State, longest_sleep: float = float("inf")) -> dict[Spot, str]:
    return {
        SPOTS[cell]: f"{kind} (sleeps {counted(sleep, 'turn')})" if sleep else kind
        for cell, kind, sleep in state.robots
        if sleep <= longest_sleep
    }


def _holes(state: State) -> dict[Spot, str]:
    return {SPOTS[cell]: "hole" for cell in sorted(state.holes)}


def _held(state: State) -> str:
    return ", ".join(f"{uses} {gadget}" for gadget, uses in state.gadgets.items()) or "none"


def _safe(state: State) -> str:
    return ", ".join(aiming.safe_moves(state)) or "none"


def aim_in_words(state: State, gadget: str) -> str:
    """Say what a gadget does, and how it can safely be used just now."""
    if gadget not in state.gadgets:
        return f"You have no {gadget}. {ABOUT_GADGET[gadget]}"
    safe = ", ".join(map(name_of, aiming.safe_moves(state, gadget))) or "none"
    return f"{gadget.capitalize()}: {ABOUT_GADGET[gadget]} Safe now: {safe}."


def survey(state: State, what: str) -> list[str]:
    """Answer `robots`, `holes`, `gadgets`, `map`, or a gadget's name with no direction."""
    if what in GADGETS:
        return [aim_in_words(state, what)]
    if what == "gadgets":
        return [f"Gadgets: {_held(state)}.", *(aim_in_words(state, name) for name in state.gadgets)]
    if what == "map":
        return _map(state)
    things = _robots(state) if what == "robots" else _holes(state)
    if not things:
        return [f"There are no {what}."]
    return [f"All {what}: {nearest(SPOTS[state.man], things)}."]


def _map(state: State) -> list[str]:
    marks: dict[Cell, str] = dict.fromkeys(state.holes, "#")
    for cell, kind, sleep in state.robots:
        marks[cell] = f"{LETTERS[kind].lower()}{sleep}" if sleep else LETTERS[kind]
    marks[state.man] = "&"
    rows = []
    for y in range(HEIGHT):
        rows.append(" ".join(f"{marks.get(cell_at(x, y), '.'):3}" for x in range(WIDTH)).rstrip())
    return rows


def situation(state: State) -> list[str]:
    """Say how the run stands, what is near the man, and which moves are safe."""
    if state.offer:
        return offer.words(state)
    robots = counted(len(state.robots), "robot")
    lines = [f"Floor {state.floor} of {TOP_FLOOR}: {robots}, score {state.score:,}."]
    if state.over:
        return [*lines, "The run is over."]
    man = SPOTS[state.man]
    lines.append(f"You are at column {man[0] + 1} of {WIDTH}, row {man[1] + 1} of {HEIGHT}.")
    stirring = _robots(state, _SOON)
    told = [nearest(man, things) for things in (stirring, _holes(state)) if things]
    if len(stirring) < len(state.robots):
        told.append(f"{len(state.robots) - len(stirring)} fast asleep")
    lines.append(f"Around you: {'; '.join(told)}; safe: {_safe(state)}.")
    lines.append(f"Gadgets: {_held(state)}.{_landing(state)}")
    if aiming.doomed(state):
        lines.append("Every robot is doomed: a last stand wins.")
    elif aiming.trapped(state):
        lines.append("There is no way out. Make your last stand.")
    return lines


def _landing(state: State) -> str:
    cell = gadgets.landing(state.layout) if TELEPORT in state.gadgets else None
    if cell is None:
        return ""
    return f" A teleport leads {bearing(SPOTS[state.man], SPOTS[cell])}."


def prompt(state: State) -> str:
    """Say what may be typed."""
    if state.over:
        return ""
    if state.offer:
        return f"Type 1 to {OFFERED}, or a gadget's name."
    uses = [f"{name} 1 to 9" if name in AIMED else name for name in state.gadgets]
    choices = ", ".join([*uses, "L last stand", "preview and a move", "robots", "gadgets", "map"])
    return f"Type 1 to 9 as on a number pad (8 is north, 5 stands), {choices} or help."


def arrival(state: State, gadget: str) -> str:
    """Tell of the gadget that was taken, the new floor, and any robot that is new on it."""
    told = f"You take {gadget}, and climb to floor {state.floor}."
    newest = newcomer(state.floor)
    return f"{told} {newest.about}" if newest else told


def narration(turns: Sequence[Turn], end: State, last_stand: bool) -> str:
    """Tell what happened in one move."""
    if last_stand:
        told = [f"You make a last stand of {counted(len(turns), 'turn')}."]
    else:
        told = [f"You {_deed(turns[0].move)}."]
    wrecked = turns[-1].after.score - turns[0].before.score
    if wrecked:
        told.append(f"{counted(wrecked, 'robot explodes', 'robots explode')}.")
    stripped = sum(len(turn.stripped) for turn in turns)
    if stripped:
        told.append(f"{counted(stripped, 'tank becomes a walker', 'tanks become walkers')}.")
    if end.dead:
        told.append(f"{_killers(turns[-1]).capitalize()} you.")
    elif end.won:
        told.append("The top floor is clear. You win!")
    return " ".join(told)


def _deed(move: str) -> str:
    if move == STAND:
        return "stand still"
    if move in DIRECTIONS:
        return f"step {name_of(move)}"
    if move == LULL:
        return "lull the robots near you"
    verb, direction = rules.parts(move)
    if verb == SWAP:
        return f"swap with the robot to the {DIRECTION_NAMES[direction]}"
    return name_of(move)


def _killers(turn: Turn) -> str:
    """Return a subject and its verb: "a runner catches", or "a walker and a tank catch"."""
    kinds = sorted(set(turn.killers.values()))
    verb = "catches" if len(kinds) == 1 else "catch"
    return f"{listed([f'a {kind}' for kind in kinds])} {verb}"


def forecast(turn: Turn) -> str:
    """Tell what a move would do. Places are told from where the man would then stand."""
    after = turn.after
    opening = f"If you {_deed(turn.move)}"
    if after.dead:
        return f"{opening}, {_killers(turn)} you."
    if turn.crashes:
        crashes = nearest(SPOTS[after.man], {SPOTS[cell]: "crash" for cell in turn.crashes})
        wrecked = counted(after.score - turn.before.score, "robot explodes", "robots explode")
        told = f"{opening}, {wrecked}: {crashes}."
    else:
        told = f"{opening}, no robot explodes."
    return f"{told} Then safe: {_safe(after)}." if after.robots else told


def threats(turn: Turn) -> dict[Cell, str]:
    """Return the kind of each robot that a fatal move would bring down, by where it is now."""
    found = {}
    for (cell, kind, _), journey in turn.journeys.items():
        if journey[-1] == turn.after.man:
            was_swapped = cell == turn.before.man
            found[turn.after.man if was_swapped else cell] = kind
    return found


def refusal(turn: Turn) -> str:
    """Say why the guard refuses a move."""
    cell, kind = next(iter(threats(turn).items()))
    way = DIRECTION_NAMES[directions.towards(SPOTS[turn.before.man], SPOTS[cell])]
    where = "here" if turn.after.man == turn.before.man else "there"
    return f"the {kind} to the {way} would catch you {where}."

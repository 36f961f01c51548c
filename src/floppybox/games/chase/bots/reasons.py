"""Words the reason for a computer player's move, as a hint gives it."""

from floppybox.engine.phrases import counted
from floppybox.games.chase.rules import rules, safety
from floppybox.games.chase.rules.field import AROUND, STAND
from floppybox.games.chase.rules.rules import BOMB, LAST_STAND, TELEPORT
from floppybox.games.chase.rules.state import State

COMPASS = {
    "1": "south-west",
    "2": "south",
    "3": "south-east",
    "4": "west",
    "6": "east",
    "7": "north-west",
    "8": "north",
    "9": "north-east",
}
_NAMES = {
    **{digit: f"Go {way}" for digit, way in COMPASS.items()},
    STAND: "Stand still",
    TELEPORT: "Teleport",
    BOMB: "Bomb",
    LAST_STAND: "Last stand",
}


def name_of(move: str) -> str:
    """Name a move, with its key if that is a digit. Letters differ between the presets."""
    return f"{_NAMES[move]} ({move})" if move.isdigit() else _NAMES[move]


def explain(state: State, move: str, plan: str = "") -> str:
    """Say why a move was chosen. `plan` is that move and any that are meant to follow it."""
    return f"{name_of(move)}: {_reason(state, move, plan)}."


def _reason(state: State, move: str, plan: str) -> str:
    if move == LAST_STAND:
        return "every robot is doomed" if safety.last_stand_wins(state) else "it is fatal"
    if move == TELEPORT:
        why = "the best chance" if safety.safe_moves(state) else "no step is safe"
        return f"{why}; the risk is {_risk(state)}"
    now = _effect(state, move)
    if len(plan) < 2:
        return now or "safe for now"
    outlook = _outlook(state, plan)
    return f"{now}; {outlook}" if now else outlook


def _effect(state: State, move: str) -> str:
    if move == BOMB:
        return f"destroys {counted((state.robots & AROUND[state.man]).bit_count(), 'robot')}"
    safe = safety.safe_moves(state)
    if move not in safe:
        return "it is fatal"
    points = rules.turn(state, move).score - state.score
    if points:
        return f"wrecks {counted(points, 'robot')}"
    return "the only safe move" if len(safe) == 1 else ""


def _outlook(state: State, plan: str) -> str:
    if plan.endswith(TELEPORT):
        for move in plan[:-1]:
            state = rules.turn(state, move)
        return f"sets up a teleport at {_risk(state)} risk"
    bombs = plan.count(BOMB)
    cost = f" ({counted(bombs, 'bomb')})" if bombs else ""
    return f"clears the field in {len(plan)} moves{cost}"


def _risk(state: State) -> str:
    return f"{max(safety.teleport_risk(state.robots, state.holes), 0.01):.0%}"

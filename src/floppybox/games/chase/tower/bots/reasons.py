"""Words the reason for a computer player's move, as a hint gives it."""

from collections.abc import Sequence

from floppybox.engine.phrases import counted
from floppybox.games.chase.bots import reasons as chase_reasons
from floppybox.games.chase.rules.field import DIRECTIONS, LAST_STAND
from floppybox.games.chase.tower.rules import rules
from floppybox.games.chase.tower.rules.events import foreseen
from floppybox.games.chase.tower.rules.gadgets import (
    DIG,
    GADGETS,
    LEAP,
    LULL,
    SWAP,
    TELEPORT,
    TUNNEL,
)
from floppybox.games.chase.tower.rules.robots import outlasts, safe_sequels
from floppybox.games.chase.tower.rules.state import State

_MERITS = {
    TELEPORT: "it comes with two uses, and always lands safely",
    LEAP: "it gets you over a robot or a hole, out of most corners",
    SWAP: "it gets you out of a crowd, and leaves a robot in your place",
    LULL: "it stops everything near you for two turns",
    DIG: "a new hole can finish a floor that has none left",
    TUNNEL: "it turns a wall at your back into a way out",
}


def name_of(move: str) -> str:
    """Name a move, with the digit of its direction if it has one."""
    if move in DIRECTIONS or move == LAST_STAND:
        return chase_reasons.name_of(move)
    verb, rest = rules.parts(move)
    if rest in DIRECTIONS:
        return f"{verb.capitalize()} {chase_reasons.COMPASS[rest]} ({rest})"
    return move.capitalize()


def explain(state: State, move: str, plan: Sequence[str] = ()) -> str:
    """Say why a move was chosen. `plan` is that move and any that are meant to follow it."""
    return f"{name_of(move)}: {_reason(state, move, plan)}."


def _reason(state: State, move: str, plan: Sequence[str]) -> str:
    if state.offer:
        return _MERITS[rules.parts(move)[1]]
    if move == LAST_STAND:
        return "every robot is doomed" if outlasts(state.layout) else "it is fatal"
    clauses = [_effect(state, move), _outlook(plan)]
    return "; ".join(clause for clause in clauses if clause) or "safe for now"


def _effect(state: State, move: str) -> str:
    turn = foreseen(state, move)
    if turn.after.dead:
        return "it is fatal"
    points = turn.after.score - state.score
    if points:
        return f"wrecks {counted(points, 'robot')}"
    if turn.stripped:
        return "strips a tank of its armour"
    safe_steps = len(safe_sequels(state.layout))
    if safe_steps == 0:
        return "no step is safe"
    return "the only safe step" if safe_steps == 1 and move in DIRECTIONS else ""


def _outlook(plan: Sequence[str]) -> str:
    if len(plan) < 2:
        return ""
    spent = [move for move in plan if rules.parts(move)[0] in GADGETS]
    cost = f", with {counted(len(spent), 'gadget')}" if spent else ""
    return f"clears the floor in {len(plan)} moves{cost}"

"""Works out which moves are safe, and which move a key or a click means."""

from functools import lru_cache

from floppybox.games.chase.rules.field import DIRECTIONS, STAND
from floppybox.games.chase.screens import directions
from floppybox.games.chase.tower.rules import gadgets, rules
from floppybox.games.chase.tower.rules.events import foreseen
from floppybox.games.chase.tower.rules.gadgets import AIMED
from floppybox.games.chase.tower.rules.grid import SPOTS, STEPS, Cell, cell_at
from floppybox.games.chase.tower.rules.robots import outlasts
from floppybox.games.chase.tower.rules.state import State
from floppybox.ui.input import Action


def in_play(state: State) -> bool:
    """Return whether the man is alive on a floor that still has robots."""
    return bool(state.robots) and not state.dead


def choices(state: State, gadget: str = "") -> dict[str, Cell]:
    """Return the legal moves with a gadget, or else the legal steps, and the cell of each."""
    if not in_play(state):
        return {}
    if gadget:
        return gadgets.targets(state.layout, gadget)
    return {move: STEPS[state.man][move] for move in rules.steps(state)}


@lru_cache(32)
def safe_moves(state: State, gadget: str = "") -> tuple[str, ...]:
    """Return those of the `choices` that the man survives."""
    return tuple(move for move in choices(state, gadget) if not foreseen(state, move).after.dead)


def saving_gadgets(state: State) -> list[str]:
    """Return the gadgets in hand that have a safe use."""
    return [gadget for gadget in state.gadgets if safe_moves(state, gadget)]


def cornered(state: State) -> bool:
    """Return whether every step is fatal, and so is standing still."""
    return in_play(state) and not safe_moves(state)


def trapped(state: State) -> bool:
    """Return whether every move is fatal, even with a gadget."""
    return cornered(state) and not saving_gadgets(state)


@lru_cache(8)
def doomed(state: State) -> bool:
    """Return whether there are robots, and a last stand would be the end of them."""
    return in_play(state) and outlasts(state.layout)


def direction_of(move: str) -> str:
    """Return the digit of a step's or a gadget's direction, or an empty string if it has none."""
    digit = move.rpartition(" ")[2]
    return digit if digit in DIRECTIONS else ""


def meant(state: State, gadget: str, action: Action | None) -> str:
    """Return the move that a key or a click means while `gadget`, if any, is being aimed.

    It is an empty string for one that points at nothing. The move may be illegal.
    """
    match action:
        case ("point", (x, y)) if gadget:
            for move, cell in choices(state, gadget).items():
                if cell == cell_at(x, y):
                    return move
        case ("point", spot):
            return directions.towards(SPOTS[state.man], spot)
        case ("move", digit) if gadget in AIMED and digit in DIRECTIONS:
            return "" if digit == STAND else f"{gadget} {digit}"
        case ("move", move):
            return str(move)
    return ""

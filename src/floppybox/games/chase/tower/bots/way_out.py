"""Finds how late a lost floor could still have been cleared, and by what moves."""

from typing import NamedTuple

from floppybox.engine.game import Game
from floppybox.engine.thought import Thought
from floppybox.games.chase.tower.bots import search
from floppybox.games.chase.tower.bots.search import Plan
from floppybox.games.chase.tower.rules.state import State


class WayOut(NamedTuple):
    """An earlier moment of a lost run, and the moves that would have cleared its floor."""

    number: int  # the moves to keep: `game.rewind(number)` goes back to `state`
    state: State
    moves: Plan


def way_out(game: Game[State]) -> Thought[WayOut | None]:
    """Find the latest moment of the last floor from which the search can clear it.

    A floor that was dealt always has one, if only its start.
    """
    moments = [step.before for step in game.steps()]
    for number in reversed(range(len(moments))):
        state = moments[number]
        if state.floor != game.state.floor:
            break
        moves = yield from search.plan(state)
        if moves:
            return WayOut(number, state, moves)
    return None

"""Finds a puzzle's par, which is the fewest moves that solve it, and the medal for a result."""

from functools import lru_cache

from floppybox.engine.medals import Medal
from floppybox.engine.thought import Thought, drain
from floppybox.games.chase.rules import field, puzzles
from floppybox.games.chase.rules.field import LAST_STAND
from floppybox.games.chase.rules.puzzles import Layout
from floppybox.games.chase.rules.state import State

SILVER_MARGIN = 2  # moves over par

# A composed puzzle needs far fewer. The limit is for positions that are given through the API.
_MOST_POSITIONS = 200_000
_POSITIONS_PER_PAUSE = 50


def shortest(state: State, limit: int = _MOST_POSITIONS) -> Thought[str]:
    """Find a shortest solution by trying every safe line. A last stand counts as one move.

    The answer is "" if there is none, or if it would take more than `limit` positions.
    """
    start = (state.man, state.robots, state.holes)
    lines = {start: ""}
    seen = {start}
    while lines and len(seen) <= limit:
        longer: dict[Layout, str] = {}
        for count, (layout, moves) in enumerate(lines.items()):
            if count % _POSITIONS_PER_PAUSE == 0:
                yield
            if field.outlasts(*layout):
                return moves + LAST_STAND
            for move, after in puzzles.safe_sequels(layout):
                _, robots, _ = after
                if not robots:
                    return moves + move
                if after not in seen:
                    seen.add(after)
                    longer[after] = moves + move
        lines = longer
    return ""


@lru_cache(16)
def par_of(start: State) -> int | None:
    """Return the par of the puzzle that begins in this state, or None if no solution is found."""
    return len(drain(shortest(start))) or None


def medal_of(moves: int, par: int) -> Medal:
    """Return the medal for solving a puzzle in so many moves. Its value is its number of stars."""
    if moves <= par:
        return Medal.GOLD
    if moves <= par + SILVER_MARGIN:
        return Medal.SILVER
    return Medal.BRONZE

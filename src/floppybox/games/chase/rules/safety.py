"""Works out which moves and cells the man would survive."""

from floppybox.games.chase.rules import field, rules
from floppybox.games.chase.rules.field import FIELD, Cells, Spot
from floppybox.games.chase.rules.state import State


def safe_moves(state: State) -> dict[str, Spot]:
    """Return each of the moves 1 to 9 that the man survives, and where it takes him."""
    if state.over:
        return {}
    steps = field.safe_steps(state.man, state.robots, state.holes)
    return {move: field.spot_of(cell) for move, cell in steps}


def safe_cells(state: State) -> list[Spot]:
    """Return every cell that is not a hole, and that no robot can reach in one step."""
    return field.spots(FIELD & ~field.reach(state.robots) & ~state.holes)


def last_stand_wins(state: State) -> bool:
    """Return whether every robot is destroyed if the man never moves again."""
    return not state.dead and field.outlasts(state.man, state.robots, state.holes)


def teleport_risk(robots: Cells, holes: Cells) -> float:
    """Return the chance, from 0 to 1, that a teleport kills the man."""
    landings = FIELD ^ holes
    return (field.reach(robots) & landings).bit_count() / landings.bit_count()


def shorten(state: State, moves: str) -> str:
    """Cut a plan of safe moves short with a last stand, as soon as that wins."""
    for played, move in enumerate(moves):
        if last_stand_wins(state):
            return moves[:played] + rules.LAST_STAND
        if move != rules.TELEPORT:
            state = rules.turn(state, move)
    return moves

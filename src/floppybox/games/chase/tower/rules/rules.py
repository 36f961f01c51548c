"""Defines the rules of the Tower."""

from floppybox.engine.chance import Chance
from floppybox.engine.checks import Json
from floppybox.engine.errors import IllegalMove, quote
from floppybox.engine.phrases import listed
from floppybox.engine.rules import Rules
from floppybox.engine.thought import Thought, drain
from floppybox.games.chase.rules.field import DIRECTIONS, LAST_STAND, STAND
from floppybox.games.chase.tower.rules import floors, gadgets
from floppybox.games.chase.tower.rules.gadgets import AIMED, GADGETS, LULL, TELEPORT, USES
from floppybox.games.chase.tower.rules.grid import COMPASS, STEPS
from floppybox.games.chase.tower.rules.plans import POINTS_PER_SPARE_USE, WIN_POINTS
from floppybox.games.chase.tower.rules.robots import Layout, Stride, advance
from floppybox.games.chase.tower.rules.state import OFFERED, State, from_position, to_position

TAKE = "take"
MOVES = (
    *DIRECTIONS,
    LAST_STAND,
    TELEPORT,
    LULL,
    *(f"{gadget} {direction}" for gadget in AIMED for direction in COMPASS),
    *(f"{TAKE} {gadget}" for gadget in GADGETS),
)

_SPELLINGS = {move.lower(): move for move in MOVES}
_FIRST_USES = tuple(USES[gadget] if gadget == TELEPORT else 0 for gadget in GADGETS)
_FLOOR_SEEDS = 1 << 48


def parts(move: str) -> tuple[str, str]:
    """Split a move such as "leap 6" or "take dig" in two. The second part may be empty."""
    first, _, second = move.partition(" ")
    return first, second


def act(state: State, move: str) -> tuple[Layout, tuple[int, ...]]:
    """Return the layout and the uses left after the man's half of a turn."""
    if move in DIRECTIONS:
        return (STEPS[state.man][move], state.robots, state.holes), state.uses
    gadget, _ = parts(move)
    target = gadgets.targets(state.layout, gadget)[move]
    return gadgets.use(state.layout, gadget, target), state.uses_changed(gadget, -1)


def turn(state: State, move: str, strides: list[Stride] | None = None) -> State:
    """Play a legal step, stand or gadget, and then the robots. `strides` is as for `advance`.

    If they catch the man, the state shows the robots as they stood before they moved.
    """
    layout, uses = act(state, move)
    after = advance(*layout, strides)
    if after is None:
        return State(state.floor, *layout, uses, state.score, dead=True)
    man, robots, holes = after
    score = state.score + len(state.robots) - len(robots)
    return State(state.floor, man, robots, holes, uses, score)


def steps(state: State) -> list[str]:
    """Return those of the moves 1 to 9 that are legal, fatal or not."""
    occupied = [cell for cell, _, _ in state.robots]
    return [
        move
        for move, cell in STEPS[state.man].items()
        if cell not in state.holes and cell not in occupied
    ]


def gadget_moves(state: State) -> list[str]:
    """Return the legal moves that spend a gadget, fatal or not."""
    moves: list[str] = []
    for gadget in state.gadgets:
        moves += gadgets.targets(state.layout, gadget)
    return moves


def objection(state: State, move: str) -> str | None:
    """Return why one of `MOVES` is illegal here, or None if it is legal."""
    if state.over:
        return "the game is over"
    verb, rest = parts(move)
    if state.offer:
        if verb == TAKE and rest in state.offer:
            return None
        return f"take a gadget first; the offer is {listed(state.offer)}"
    if verb == TAKE:
        return "gadgets are on offer only between two floors"
    if verb in GADGETS:
        if verb not in state.gadgets:
            return f"you have no {verb}"
        return None if move in gadgets.targets(state.layout, verb) else gadgets.OBJECTIONS[verb]
    if move == LAST_STAND:
        return None
    cell = STEPS[state.man].get(move)
    if cell is None:
        return "that step would leave the floor"
    if cell in state.holes:
        return "a hole is in the way"
    if cell in [robot[0] for robot in state.robots]:
        return "a robot is in the way"
    return None


def _deal(floor: int, chance: Chance) -> Thought[Layout]:
    """Deal a floor with one draw, so that a seed gives the same floors however they are played."""
    return floors.deal(floor, chance.below(_FLOOR_SEEDS))


def _after_clearing(state: State, chance: Chance) -> State:
    """Add the winner's points, or draw the gadgets on offer."""
    if state.won:
        bonus = WIN_POINTS + POINTS_PER_SPARE_USE * sum(state.uses)
        return state._replace(score=state.score + bonus)
    shuffled = list(GADGETS)
    chance.shuffle(shuffled)
    return state._replace(offer=tuple(shuffled[:OFFERED]))


class Tower(Rules[State]):
    """Nine floors to clear in one life."""

    name = "tower"

    def start(self, chance: Chance) -> State:
        return State(1, *drain(_deal(1, chance)), _FIRST_USES, score=0)

    def restore(self, position: Json, chance: Chance) -> State:
        return from_position(position)

    def position(self, state: State) -> Json:
        return to_position(state)

    def moves(self, state: State) -> list[str]:
        if state.over:
            return []
        if state.offer:
            return [f"{TAKE} {gadget}" for gadget in state.offer]
        return [*steps(state), LAST_STAND, *gadget_moves(state)]

    def read(self, state: State, text: str) -> str:
        move = _SPELLINGS.get(" ".join(text.lower().split()))
        if move is None:
            raise IllegalMove(
                f"{quote(text)} is not a move; the moves are 1 to 9, L, "
                "and such as teleport, leap 6 or take dig"
            )
        why_not = objection(state, move)
        if why_not:
            raise IllegalMove(why_not)
        return move

    def play(self, state: State, move: str, chance: Chance) -> State:
        if state.offer:
            _, gadget = parts(move)
            layout = drain(_deal(state.floor + 1, chance))
            uses = state.uses_changed(gadget, USES[gadget])
            return State(state.floor + 1, *layout, uses, state.score)
        if move == LAST_STAND:
            while state.robots and not state.dead:
                state = turn(state, STAND)
        else:
            state = turn(state, move)
        return state if state.robots else _after_clearing(state, chance)

    def work_ahead(self, state: State, chance: Chance) -> Thought[None]:
        """Deal the next floor while the player chooses a gadget."""
        if state.offer:
            yield from _deal(state.floor + 1, chance)

    def over(self, state: State) -> bool:
        return state.over

    def result(self, state: State) -> Json:
        return {"score": state.score, "floor": state.floor, "won": state.won}

    def measures(self, state: State) -> dict[str, float | bool]:
        return self.result(state)


RULES = Tower

"""Searches for the man's best moves: a few turns ahead, or all the way to a clear floor."""

from floppybox.engine.thought import Thought
from floppybox.games.chase.rules.field import LAST_STAND
from floppybox.games.chase.tower.rules import rules
from floppybox.games.chase.tower.rules.floors import PROOF_WIDTH, Search
from floppybox.games.chase.tower.rules.robots import Layout, outlasts, safe_sequels, strength
from floppybox.games.chase.tower.rules.state import State

Plan = tuple[str, ...]

# How a line of play turns out: the turns of it that the man survives, and minus the strength of
# the robots that are left. Greater is better.
Outlook = tuple[int, int]

WIDTHS = (PROOF_WIDTH, 1, 200)  # the first two are those by which a floor was proved
_GADGET_WIDTH = 16  # lines for each number of uses spent
_MOST_SPENT = 3
_LINES_PER_PAUSE = 8


def outlook(layout: Layout, turns: int) -> Outlook:
    """Return the best that steps alone can make of a layout, in so many turns."""
    _, robots, _ = layout
    if not robots:
        return turns, turns  # sooner is better
    best = (0, -strength(robots))
    if turns:
        for _, after in safe_sequels(layout):
            survived, worth = outlook(after, turns - 1)
            best = max(best, (survived + 1, worth))
    return best


def best_moves(state: State, turns: int) -> Thought[list[str]]:
    """Return the moves that look best so many turns ahead, or none if all are fatal.

    A gadget is among them only if it keeps the man alive for longer than any step.
    """
    outlooks: dict[str, Outlook] = {}
    for move, layout in safe_sequels(state.layout):
        outlooks[move] = outlook(layout, turns - 1)
        yield
    on_foot = max([survived for survived, _ in outlooks.values()], default=-1)
    if on_foot < turns - 1:
        for move, after in _with_gadgets(state):
            survived, worth = outlook(after.layout, turns - 1)
            if survived > on_foot:
                outlooks[move] = (survived, worth)
            yield
    best = max(outlooks.values(), default=None)
    return [move for move in outlooks if outlooks[move] == best]


def plan(state: State, widths: tuple[int, ...] = WIDTHS) -> Thought[Plan]:
    """Return moves that clear the floor, with no gadget if possible, or () if none are found."""
    for width in widths:
        steps = yield from Search().clear(state.layout, width)
        if steps:
            return _shortened(state, tuple(steps))
    moves = yield from _plan_with_gadgets(state)
    return _shortened(state, moves)


def _with_gadgets(state: State) -> list[tuple[str, State]]:
    """Return each move with a gadget that the man survives, and the state after it."""
    sequels = [(move, rules.turn(state, move)) for move in rules.gadget_moves(state)]
    return [(move, after) for move, after in sequels if not after.dead]


def _plan_with_gadgets(start: State) -> Thought[Plan]:
    """Search with a few uses of gadgets, and return the plan found that spends the fewest.

    Each number of uses has a beam of its own, or lines that save a gadget but are doomed would
    crowd out those that spend it.
    """
    held = sum(start.uses)
    allowed = min(held, _MOST_SPENT)
    best: Plan = ()
    lines: list[tuple[State, Plan]] = [(start, ())] if allowed else []
    while lines:
        beams: list[dict[State, Plan]] = [{} for _ in range(allowed + 1)]
        for count, (state, moves) in enumerate(lines):
            if count % _LINES_PER_PAUSE == 0:
                yield
            for move, after in _sequels(state, may_spend=held - sum(state.uses) < allowed):
                spent = held - sum(after.uses)
                if spent > allowed:
                    continue
                if after.robots:
                    beams[spent].setdefault(after, (*moves, move))
                else:
                    best = (*moves, move)
                    allowed = spent - 1
        if allowed < 1:
            break
        lines = []
        for beam in beams[: allowed + 1]:
            lines += sorted(beam.items(), key=lambda line: strength(line[0].robots))[:_GADGET_WIDTH]
    return best


def _sequels(state: State, may_spend: bool) -> list[tuple[str, State]]:
    """Return each move that the man survives, and the state after it. Scores are not kept up."""
    sequels = [
        (move, State(state.floor, *layout, state.uses, state.score))
        for move, layout in safe_sequels(state.layout)
    ]
    if may_spend:
        sequels += _with_gadgets(state)
    return sequels


def _shortened(state: State, moves: Plan) -> Plan:
    """Cut a plan short with a last stand, as soon as that wins."""
    for played, move in enumerate(moves):
        if outlasts(state.layout):
            return (*moves[:played], LAST_STAND)
        state = rules.turn(state, move)
    return moves

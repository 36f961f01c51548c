"""Takes a move apart into its turns, for the screens to show and tell."""

from collections import Counter
from typing import NamedTuple

from floppybox.engine.game import Step
from floppybox.games.chase.rules import field, rules
from floppybox.games.chase.rules.field import AROUND, Cells, Spot
from floppybox.games.chase.rules.rules import BOMB, TELEPORT
from floppybox.games.chase.rules.state import State


class Turn(NamedTuple):
    """One turn: the man acts, a bomb goes off, the robots walk, and some crash."""

    move: str
    before: State
    after: State  # still this round's field, even when it is `cleared`
    bombed: list[Spot]
    walkers: Cells  # where the robots stood that stepped
    crashes: dict[Spot, int]  # how many robots exploded on each cell
    new_holes: list[Spot]  # the other crashes were falls into old holes
    killers: list[Spot]  # where the robots stood that caught the man

    @property
    def points(self) -> int:
        return self.after.score - self.before.score

    @property
    def walks(self) -> list[tuple[Spot, Spot]]:
        """The cell that each robot left, and the one that it stepped to."""
        walks = []
        for (dx, dy), squad in field.headings(self.after.man, self.walkers).items():
            for x, y in field.spots(squad):
                walks.append(((x, y), (x + dx, y + dy)))
        return walks


def happened(step: Step[State]) -> list[Turn]:
    """Return the turns of one move.

    If the last one clears a round, `step.after` holds the next round.
    """
    turns, before = [], step.before
    for after in step.shown:
        turns.append(_turn(step.move, before, after))
        before = after
    return turns


def foreseen(state: State, move: str) -> Turn:
    """Return what a legal step, stand or bomb would do. These moves involve no luck."""
    return _turn(move, state, rules.turn(state, move))


def _turn(move: str, before: State, after: State) -> Turn:
    near = before.robots & AROUND[after.man]
    bombed = near if move == BOMB else 0
    walkers = 0 if move == TELEPORT and after.dead else before.robots ^ bombed
    crashes: Counter[Spot] = Counter()
    for heading, squad in field.headings(after.man, walkers).items():
        crashes.update(field.spots(field.shifted(squad, *heading) & after.holes))
    return Turn(
        move,
        before,
        after,
        bombed=field.spots(bombed),
        walkers=walkers,
        crashes=crashes,
        new_holes=field.spots(after.holes ^ before.holes),
        killers=field.spots(near ^ bombed),
    )

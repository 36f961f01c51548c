"""Danger and consequence on the field: where robots can reach, and what a move would do."""

from functools import lru_cache
from itertools import groupby

from floppybox.games.chase.art import drawings
from floppybox.games.chase.rules import field, safety
from floppybox.games.chase.rules.events import Turn
from floppybox.games.chase.rules.field import AROUND, STEPS, Spot
from floppybox.games.chase.rules.state import State
from floppybox.games.chase.screens.camera import Camera
from floppybox.ui.geometry import Box, between
from floppybox.ui.picture import Picture
from floppybox.ui.theme import mix

_NEAR = 4  # robots within so many cells of the man have their reach shaded
_MOST_TRAILS = 60  # of a throng, only the nearest robots' steps are drawn


@lru_cache(4)
def _reach_near(state: State) -> list[tuple[Spot, int]]:
    """As stretches of a row: the first cell of each, and its length."""
    near = AROUND[state.man]
    for _ in range(_NEAR - 1):
        near = field.reach(near)
    cells = enumerate(field.unpack(field.reach(state.robots & near)))
    runs = ([cell for _, cell in run] for _, run in groupby(cells, lambda pair: pair[1] - pair[0]))
    return [(field.spot_of(run[0]), len(run)) for run in runs]


def danger(p: Picture, camera: Camera, state: State) -> None:
    """Red floor where the robots near the man can be next turn, and a cross on each fatal step."""
    paints = drawings.paints(p.theme)
    for spot, length in () if p.theme.palette else _reach_near(state):
        cell = camera.cell(spot)
        p.rect(
            cell._replace(w=cell.w * length + 0.5, h=cell.h + 0.5),
            mix(paints.floor, paints.alarm, 0.24),
        )
    safe, taken = safety.safe_moves(state), state.robots | state.holes
    fatal = [
        field.spot_of(cell)
        for move, cell in STEPS[state.man].items()
        if move not in safe and cell != state.man and not taken & field.BIT[cell]
    ]
    side = camera.wide * 0.5
    p.sprites(drawings.cross(paints.alarm), side, side, camera.centres(fatal))


def draw(p: Picture, camera: Camera, turn: Turn) -> None:
    """A trail from each robot to where it would stand, and a burst where it would crash."""
    theme, after = p.theme, turn.after
    paints, man = drawings.paints(theme), after.man_spot
    walks = sorted(turn.walks, key=lambda w: max(abs(w[0][0] - man[0]), abs(w[0][1] - man[1])))
    standing = []
    for start, end in walks[:_MOST_TRAILS]:
        colour = paints.alarm if end == man else paints.flame if end in turn.crashes else paints.eye
        outset = between(start[0], end[0], 0.4), between(start[1], end[1], 0.4)
        p.line(camera.centres([outset, end]), colour, max(camera.wide * 0.08, 2))
        standing += [end] * (end not in turn.crashes)
    side = max(camera.wide * 0.28, 6)
    p.sprites(drawings.dot(paints.eye), side, side, camera.centres(standing))
    wrecks = [] if after.dead else camera.centres([*turn.crashes, *turn.bombed])
    if theme.name == "original":
        p.sprites(drawings.letter("*", paints.dark, paints.alarm), *camera.sprite(), wrecks)
    else:
        side = min(camera.wide * 1.3, camera.high)
        p.sprites(drawings.blast(theme, drawings.BLAST_FRAMES // 3), side, side, wrecks)
    if after.man != turn.before.man:
        p.art(drawings.man(theme, "stand"), Box.around(*camera.centre(man), *camera.sprite()), 0.5)
    p.rect(camera.cell(man), "", 4, theme.bad if after.dead else theme.good, 2)

"""The bit tricks, against the rule written out for one robot at a time."""

from collections import Counter

import pytest

from floppybox.engine.chance import Chance
from floppybox.games.chase.rules import field

CORNERS = [field.cell_at(x, y) for x in (0, 58) for y in (0, 21)]


def plain_advance(man, robots, holes):
    def towards(here, there):
        return here + (there > here) - (there < here)

    arrivals = Counter(tuple(map(towards, robot, man)) for robot in robots)
    holes = {*holes, *(spot for spot, count in arrivals.items() if count > 1)}
    return set(arrivals) - holes, holes


@pytest.mark.parametrize("count", [2, 50, 400, 1000])
def test_robots_advance_as_if_moved_one_by_one(count):
    chance = Chance(count)
    cells = list(field.CELLS)
    for man in [*CORNERS, *(chance.pick(cells) for _ in range(40))]:
        chance.shuffle(cells)
        robots, holes = field.pack(cells[:count]), field.pack(cells[count : count + 30])
        expected = plain_advance(field.spot_of(man), field.spots(robots), field.spots(holes))
        assert tuple(set(field.spots(c)) for c in field.advance(man, robots, holes)) == expected


def test_neighbours_never_wrap_round_an_edge():
    for cell in field.CELLS:
        x, y = field.spot_of(cell)
        near = [(x + dx, y + dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
        expected = [(x, y) for x, y in near if 0 <= x < 59 and 0 <= y < 22]
        assert field.spots(field.AROUND[cell]) == expected

"""Says what each of the nine floors holds. The shelf loads this at every start."""

from typing import NamedTuple

from floppybox.engine.scores import ScoreTable


class FloorPlan(NamedTuple):
    """What a floor is dealt from."""

    contents: str  # `#` for a hole and a letter for each robot, with a slash between two waves
    narrow: int = 0  # a search of this width must fail to clear it, so that it takes some thought


PLANS = {
    1: FloorPlan("##WWWWW"),
    2: FloorPlan("##WWWW/WWW"),
    3: FloorPlan("#WWWR/WWR/WW", 1),
    4: FloorPlan("#WWWC/WWC/WWR", 2),
    5: FloorPlan("#WWWT/WWWT/WWR", 2),
    6: FloorPlan("#WWWCT/WWTR/WWCT", 3),
    7: FloorPlan("#WWWCT/WWTR/WWT/WCT", 3),
    8: FloorPlan("#WWWCTR/WWCT/WWTR/WCT", 4),
    9: FloorPlan("#WWWCTR/WWCT/WWTR/WCTT", 6),
}
TOP_FLOOR = len(PLANS)
TURNS_BETWEEN_WAVES = 4

WIN_POINTS = 50
POINTS_PER_SPARE_USE = 10

TABLE = ScoreTable("runs", "Runs")


def robots_below(floor: int) -> int:
    """Count the robots on all the floors under this one."""
    letters = "".join(PLANS[number].contents for number in range(1, floor))
    return len([letter for letter in letters if letter.isalpha()])

"""The Tour: the bundled mazes in order, in Sweep, and the medals won on them."""

from collections.abc import Mapping

from floppybox.games.cmaze.rules import bundled, scoring
from floppybox.games.cmaze.rules.rules import SWEEP
from floppybox.kit.services import Services

Won = Mapping[str, int]  # how many of its three medals each maze has given, in the Tour's order


def medals_won(services: Services) -> Won:
    """From the score tables. A medal stays won whatever the speed is changed to."""
    won = {}
    for name, entry in bundled.by_name().items():
        speeds = (scoring.BY_COMMAND, *scoring.SPEEDS)
        tables = (scoring.table(entry.maze, name, SWEEP, speed) for speed in speeds)
        best = max(services.best(table) or 0 for table in tables)
        won[name] = sum(best >= needed for needed in entry.medals.values())
    return won


def total(won: Won) -> str:
    return f"{sum(won.values())} of {len(won) * len(bundled.MEDALS)} medals"


def next_up(won: Won, last: object) -> str:
    """From the maze last played onwards, the first with no medal, or else with no gold."""
    names = list(won)
    at = names.index(last) if last in names else 0
    return min(names[at:] + names[:at], key=lambda n: (won[n] > 0, won[n] == len(bundled.MEDALS)))


def after(name: str) -> bundled.Bundled | None:
    names = list(bundled.by_name())
    return next((bundled.by_name()[later] for later in names[names.index(name) + 1 :]), None)

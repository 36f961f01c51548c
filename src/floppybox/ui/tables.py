"""Shares a table's width among its columns."""

from collections.abc import Callable
from itertools import zip_longest

from floppybox.ui.blocks import TextTable


def column_widths(
    table: TextTable, room: float, gap: float, measure: Callable[[str], float]
) -> list[float]:
    """Give each column the width that it needs. If that is too much, narrow the widest."""
    cells = zip_longest(table.head, *table.rows, fillvalue="")
    needs = [max(map(measure, column)) for column in cells]
    room -= gap * (len(needs) - 1)
    most = room
    for served, need in enumerate(sorted(needs)):
        most = room / (len(needs) - served)
        if need > most:
            break
        room -= need
    else:
        return needs
    return [min(need, most) for need in needs]

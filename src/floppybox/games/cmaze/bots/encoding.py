"""Describes CMAZE in numbers, for the learning environments."""

from collections.abc import Sequence

from floppybox.engine.encoding import Encoding, Part
from floppybox.engine.rules import Rules
from floppybox.games.cmaze.rules.maze import COLS, ROWS, cell_at, place_of
from floppybox.games.cmaze.rules.rules import KEYS, TENTHS, State, rules_in
from floppybox.games.cmaze.rules.runs import COLOURS, MOST_POINTS

_PLANE = len(ROWS) * len(COLS)
_FULL = 255


def _index(plane: int, row: int, col: int) -> int:
    return plane * _PLANE + (row - ROWS.start) * len(COLS) + col - COLS.start


_PARTS = (
    Part(_PLANE, "The ball: 1 in its cell. Each plane has 19 rows of 79 columns"),
    Part(_PLANE, "The walls: 1 in each occupied cell, targets and the outer ring included"),
    Part(_PLANE, "The targets: 1 in each cell whose $ is lit"),
    Part(1, "The ball's drow, plus 1"),
    Part(1, "The ball's dcol, plus 1"),
    Part(1, "The randomness, from 0 to 10"),
    Part(1, "The time left, from 255 down to 0"),
)
_HIGHS = bytes([1] * (3 * _PLANE) + [2, 2, TENTHS, _FULL])

# A numbered maze adds these at the end.
_RUN_PARTS = (
    Part(_PLANE, "Each target's colour: 1 for yellow, 2 for red and 3 for green"),
    Part(1, "The run's colour, numbered in the same way, or 0 before the first hit"),
    Part(1, "What the run's last hit scored, from 0 to 3"),
)
_RUN_HIGHS = bytes([len(COLOURS)] * (_PLANE + 1) + [MOST_POINTS])


def _colour_number(colour: str | None) -> int:
    return 0 if colour is None else COLOURS.index(colour) + 1


class CmazeEncoding(Encoding[State]):
    """Three planes of the board, then the ball's heading, the randomness and the time."""

    highs = _HIGHS
    parts: Sequence[Part] = _PARTS

    def __init__(self, rules: Rules[State]) -> None:
        super().__init__(rules)
        self._maze = rules_in(self).maze
        occupied = bytes(self._maze.occupied(row, col) for row in ROWS for col in COLS)
        self._planes = bytes(_PLANE) + occupied + bytes(_PLANE)
        colours = rules_in(self).colours
        self._colour_plane = b""
        if colours:
            self.highs = _HIGHS + _RUN_HIGHS
            self.parts = _PARTS + _RUN_PARTS
            cells = (cell_at(row, col) for row in ROWS for col in COLS)
            self._colour_plane = bytes(_colour_number(colours.get(cell)) for cell in cells)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return KEYS

    def observe(self, state: State, seat: int) -> bytearray:
        seen = bytearray(self._planes)
        seen[_index(0, state.row, state.col)] = 1
        for cell in self._maze.cells_of(~state.dark):
            seen[_index(2, *place_of(cell))] = 1
        left = _FULL - _FULL * state.moves_used // self._maze.ticks
        seen.extend((state.drow + 1, state.dcol + 1, state.randomness, left))
        if self._colour_plane:
            seen.extend(self._colour_plane)
            seen.extend((_colour_number(state.run.colour), state.run.points))
        return seen

    def worth(self, state: State, seat: int) -> float:
        return state.score


ENCODING = CmazeEncoding

"""CMAZE in numbers: three planes of the board, then the heading, the randomness and the time."""

from collections.abc import Sequence

from floppybox.engine.encoding import Encoding
from floppybox.engine.rules import Rules
from floppybox.games.cmaze.rules.maze import COLS, ROWS, place_of
from floppybox.games.cmaze.rules.rules import KEYS, TENTHS, State, rules_in

_PLANE = len(ROWS) * len(COLS)
_FULL = 255


def _index(plane: int, row: int, col: int) -> int:
    return plane * _PLANE + (row - ROWS.start) * len(COLS) + col - COLS.start


class CmazeEncoding(Encoding[State]):
    highs = bytes([1] * (3 * _PLANE) + [2, 2, TENTHS, _FULL])

    def __init__(self, rules: Rules[State]) -> None:
        super().__init__(rules)
        self._maze = maze = rules_in(self).maze
        occupied = bytes(maze.occupied(row, col) for row in ROWS for col in COLS)
        self._board = (bytes(_PLANE) + occupied).ljust(len(self.highs), b"\0")

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return KEYS

    def observe(self, state: State, seat: int) -> bytearray:
        seen = bytearray(self._board)
        seen[_index(0, state.row, state.col)] = 1
        for cell, target in self._maze.targets.items():
            seen[_index(2, *place_of(cell))] = not state.dark & target
        left = _FULL - _FULL * state.moves_used // self._maze.ticks
        seen[-4:] = state.drow + 1, state.dcol + 1, state.randomness, left
        return seen

    def worth(self, state: State, seat: int) -> float:
        return state.score


ENCODING = CmazeEncoding

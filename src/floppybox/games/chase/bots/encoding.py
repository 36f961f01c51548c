"""Describes Chase in numbers: three planes of the field, then the bombs and the round."""

from collections.abc import Sequence

from floppybox.engine.encoding import Encoding, Part
from floppybox.games.chase.rules.field import HEIGHT, WIDTH
from floppybox.games.chase.rules.levels import ROUNDS
from floppybox.games.chase.rules.rules import MOVES
from floppybox.games.chase.rules.state import State

_PLANE = WIDTH * HEIGHT
_MOST = 255


class ChaseEncoding(Encoding[State]):
    """Chase's actions and observations, for the learning environments."""

    highs = bytes([1] * (3 * _PLANE) + [_MOST, ROUNDS])
    parts = (
        Part(_PLANE, f"1 on the man's cell, in {HEIGHT} rows of {WIDTH}"),
        Part(_PLANE, "1 on each robot's cell"),
        Part(_PLANE, "1 on each hole"),
        Part(1, f"bombs, up to {_MOST}"),
        Part(1, "the round"),
    )

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return MOVES

    def observe(self, state: State, seat: int) -> bytearray:
        seen = bytearray(len(self.highs))
        for plane, spots in enumerate(([state.man_spot], state.robot_spots, state.hole_spots)):
            for x, y in spots:
                seen[plane * _PLANE + y * WIDTH + x] = 1
        seen[-2:] = min(state.bombs, _MOST), state.round
        return seen

    def worth(self, state: State, seat: int) -> float:
        return state.score


ENCODING = ChaseEncoding

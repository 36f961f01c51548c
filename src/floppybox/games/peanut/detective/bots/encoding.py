"""Detective in numbers: who is standing, their traits, and how the game stands."""

from collections.abc import Sequence

from floppybox.engine.encoding import Encoding, Part
from floppybox.games.peanut.detective.rules.goals import MOST_QUESTIONS
from floppybox.games.peanut.detective.rules.line_up import MOST_SUSPECTS, Group, LineUp
from floppybox.games.peanut.detective.rules.questions import BY_MOVE, QUESTIONS
from floppybox.games.peanut.detective.rules.state import CASES, State

MOVES = tuple(BY_MOVE)
LINE_UP_PARTS = (
    Part(len(QUESTIONS), "for each action, the number of faces that it would turn down"),
    Part(MOST_SUSPECTS, "1 for each place whose suspect is standing"),
    Part(len(QUESTIONS) * MOST_SUSPECTS, "for each action, 1 for each standing suspect who fits"),
)
LINE_UP_HIGHS = bytes(
    [MOST_SUSPECTS // 2] * len(QUESTIONS) + [1] * (MOST_SUSPECTS * (1 + len(QUESTIONS)))
)
_QUESTION_COST = 0.1
_BITS_OF_BYTE = [bytes(byte >> bit & 1 for bit in range(8)) for byte in range(256)]


def places(group: Group) -> bytes:
    """Write a group as a 0 or a 1 for each of the sixteen places."""
    high, low = divmod(group, 256)
    return _BITS_OF_BYTE[low] + _BITS_OF_BYTE[high]


def observe_line_up(line_up: LineUp) -> bytearray:
    """Write the numbers that `LINE_UP_PARTS` describes."""
    size = line_up.size
    fits = [line_up.standing & owners for owners in line_up.cast.owners.values()]
    seen = bytearray(min(fit.bit_count(), size - fit.bit_count()) for fit in fits)
    return seen + b"".join(map(places, [line_up.standing, *fits]))


class DetectiveEncoding(Encoding[State]):
    """Detective's actions and observations, for the learning environments."""

    highs = LINE_UP_HIGHS + bytes([CASES, MOST_QUESTIONS])
    parts = (*LINE_UP_PARTS, Part(1, "the case"), Part(1, "the questions asked in all"))

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return MOVES

    def observe(self, state: State, seat: int) -> bytearray:
        return observe_line_up(state.line_up) + bytes([state.case, state.questions])

    def worth(self, state: State, seat: int) -> float:
        """Return 1 for each thief caught, less 0.1 a question, and 1 to 3 for a medal."""
        medal = state.medal.value if state.medal else 0
        return state.caught - _QUESTION_COST * state.questions + medal


ENCODING = DetectiveEncoding

"""Alibi in numbers, as one seat sees it. Its actions are Detective's."""

from collections.abc import Sequence

from floppybox.engine.encoding import Encoding, Part
from floppybox.games.peanut.alibi.rules.state import FRIENDS, MOST_SEATS, SUSPECTS, State, cases_for
from floppybox.games.peanut.detective.bots.encoding import (
    LINE_UP_HIGHS,
    LINE_UP_PARTS,
    MOVES,
    observe_line_up,
    places,
)
from floppybox.games.peanut.detective.rules.questions import QUESTIONS

_MOST_SCORE = 255


class AlibiEncoding(Encoding[State]):
    """Alibi's actions and observations, for the learning environments."""

    highs = LINE_UP_HIGHS + bytes(
        [FRIENDS] * len(QUESTIONS)
        + [1] * SUSPECTS
        + [_MOST_SCORE] * MOST_SEATS
        + [MOST_SEATS, cases_for(MOST_SEATS)]
    )
    parts = (
        *LINE_UP_PARTS,
        Part(len(QUESTIONS), "for each action, the number of your friends that it would turn down"),
        Part(SUSPECTS, "1 for each place whose suspect is your friend"),
        Part(MOST_SEATS, "the scores, from yours round the table; 0 for an empty seat"),
        Part(1, "the number of seats"),
        Part(1, "the case"),
    )

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return MOVES

    def observe(self, state: State, seat: int) -> bytearray:
        line_up, friends = state.line_up, state.friends[seat]
        seen = observe_line_up(line_up)
        seen.extend((line_up.answer(each).down & friends).bit_count() for each in QUESTIONS)
        seen += places(friends)
        scores = state.scores[seat:] + state.scores[:seat]
        seen += bytes(min(score, _MOST_SCORE) for score in scores).ljust(MOST_SEATS, b"\0")
        return seen + bytes([state.seats, state.case])

    def worth(self, state: State, seat: int) -> float:
        """Return 1 for a win or a share of one, -1 for a loss, and 0 until the end."""
        if not state.over:
            return 0
        return 1 if seat in state.winners else -1


ENCODING = AlibiEncoding

"""Writes the guide: a few turns for two, in which each rule comes up once."""

from floppybox.engine.record import Player
from floppybox.games.sorry.rules.cards import CARD_NAMES, SORRY, unseen
from floppybox.kit.disk import Guide, Lesson

# The deck is cut down to two of each of these, and the seed deals them in this order.
_CARDS = bytes([5, 4, 8, SORRY, 11, 7])
_SEED = 19915
_LESSONS = (
    Lesson("Race four pawns round to Home. A 1 or a 2 gets one out of Start.", ["r1 start"]),
    Lesson("Land on an opponent, and back to Start it goes.", ["y1+5"]),
    Lesson("A 4 goes backward. From your exit, that is a short cut.", ["r1-4"]),
    Lesson("Land on another colour's slide, and sweep it clean.", ["y2+8"]),
    Lesson("A Sorry! card jumps from Start onto an opponent.", ["r2 sorry y1"]),
    Lesson("An 11 may swap places instead of going 11.", ["y2 swap r2"]),
    Lesson("A 7 may be split between two pawns. Home needs the exact count.", ["r1+3 r3+4"]),
    Lesson(
        "A card with only one use plays itself. Space skips to your next choice.",
        by_controller="A card with only one use plays itself. Skip ahead to your next choice.",
    ),
)


def guide() -> Guide:
    """Return SORRY!'s guide."""
    position = {
        "pawns": {"red": ["start", 20, "safe2", 56], "yellow": [15, 46, "start", "start"]},
        "turn": "red",
        "card": "1",
        "discards": [CARD_NAMES[card] for card in unseen(bytes([1]) + _CARDS * 2)],
    }
    return Guide(_LESSONS, _SEED, {}, position, [Player("Red"), Player("Yellow", "normal")])

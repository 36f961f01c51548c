"""The first-minute guide: a short game for two in which each rule comes up once."""

from floppybox.engine.record import Player
from floppybox.kit.disk import Guide, Lesson


def guide() -> Guide:
    lessons = (
        Lesson(
            "Bring four pawns round to Home. A 1 or a 2 gets a pawn out of Start.", ["r1 start"]
        ),
    )
    position = {
        "pawns": {"red": ["start", 19, "home", "safe2"], "yellow": ["start", "start", 24, 40]},
        "turn": "red",
        "card": "1",
    }
    return Guide(lessons, 0, {}, position, [Player("You"), Player("Yellow", "normal")])

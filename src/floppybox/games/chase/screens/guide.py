"""Defines the guide: one round that uses every kind of move."""

from floppybox.kit.disk import Guide, Lesson

_SEED = 6  # its teleport lands where the last two robots must meet, in sight on a phone
_POSITION = {
    "man": [29, 11],
    "robots": [[34, 8], [34, 14], [38, 11], [19, 6], [56, 1], [56, 20]],
    "holes": [],
    "round": 2,
    "bombs": 1,
    "score": 9,
}
_LESSONS = (
    Lesson(
        "You stand where the lines cross. Step with the digits, the arrows, a click or a tap.",
        "4",
        by_controller="You stand where the lines cross. Step with the D-pad or the stick.",
    ),
    Lesson("At each step of yours, every robot steps towards you. One touch is fatal.", "4"),
    Lesson("Robots that collide explode, and leave a hole.", "5"),
    Lesson("Robots never look down. Keep a hole between you and them.", "5555"),
    Lesson("Too close? A bomb destroys every robot next to you. Bombs are few.", "B"),
    Lesson("Teleport as often as you dare: landing beside a robot is fatal.", "T"),
    Lesson("When the rest are doomed, make a last stand. Then more robots come.", "L"),
)


def guide() -> Guide:
    """Return Chase's guide."""
    return Guide(_LESSONS, _SEED, {}, _POSITION)

"""Defines the Tower's guide: one small floor, and the choice of a gadget after it."""

from floppybox.kit.disk import Guide, Lesson

_POSITION = {
    "floor": 2,
    "man": [4, 5],
    "holes": [[0, 2]],
    "robots": [
        {"at": [8, 3], "kind": "walker", "sleep": 0},
        {"at": [8, 7], "kind": "walker", "sleep": 0},
        {"at": [0, 5], "kind": "walker", "sleep": 2},
    ],
    "gadgets": {"teleport": 2},
    "offer": [],
    "score": 9,
}
_LESSONS = (
    Lesson("Clear nine floors. Step to any green cell, and the robots step towards you.", ["5"]),
    Lesson("Robots that collide explode, and leave a hole.", ["5"]),
    Lesson("A sleeper wakes when its number runs out. Here it comes.", ["5", "5", "5"]),
    Lesson("In a tight spot, spend a gadget. A teleport goes to the marked cell.", ["teleport"]),
    Lesson("When a hole lies between you and the rest, make a last stand.", ["L"]),
    Lesson("After each floor, take one gadget. Keep them for when you need them."),
)


def guide() -> Guide:
    """Return the guide."""
    return Guide(_LESSONS, 1, {}, _POSITION)

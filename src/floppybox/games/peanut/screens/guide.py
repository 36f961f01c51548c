"""The captioned first case."""

from floppybox.games.peanut.rules.scoring import dollars
from floppybox.games.peanut.rules.state import FORTUNE
from floppybox.kit.disk import Guide, Lesson


def guide() -> Guide:
    """Return Peanut Butter's guide."""
    lessons = (
        Lesson(
            "One of eleven crooks took the peanut butter. You are asked about the thief's looks."
        ),
        Lesson("Answer in your own words. A match goes in the notebook, and is free.", ["wiry"]),
        Lesson("A wrong guess costs time. It is a clue too: the face is not purple.", ["purple"]),
        Lesson(
            "Type mug to see the faces, once a case. Who has wiry hair?",
            ["mug"],
            by_controller="The mug file shows the faces, once a case. Who has wiry hair?",
        ),
        Lesson("Only Coco and Uncle do, and Coco is purple. So: accuse Uncle.", ["accuse Uncle"]),
        Lesson(f"Each round pays more and forgives less. {dollars(FORTUNE)} makes your fortune."),
    )
    return Guide(lessons, seed=3, options={}, position={"thief": "Uncle", "prompt": "hair"})

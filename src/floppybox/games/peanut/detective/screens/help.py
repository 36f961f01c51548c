"""The page that says how to play, and the guide."""

from floppybox.games.peanut.detective.rules.goals import MOST_QUESTIONS, PAR
from floppybox.games.peanut.detective.screens.board_words import SLIPPERY
from floppybox.kit.disk import Guide, Lesson
from floppybox.kit.services import Services
from floppybox.ui.blocks import Block, Heading, Paragraph, TextTable


def how_to_ask(services: Services) -> list[Block]:
    """Return the part of the help that Alibi shares."""
    if services.words_only or services.draws_cells:
        looking = "Type a name to look at that face, or a part such as “hair” to compare them all."
    else:
        looking = "Or tap a face to enlarge it, and pick one of its traits."
    return [
        Heading("Asking"),
        Paragraph(
            f"Type one trait in your own words: “hat”, “big nose”, “blue skin”. {looking} "
            "You see the question as it was understood before it is asked."
        ),
        Paragraph(f"{SLIPPERY} The others turn face down, and the last one standing is caught."),
        Paragraph(
            "Looking is free. So is a question that is not understood, or that is true of all "
            "the faces or of none."
        ),
        Paragraph(
            "Broad traits count. A beret is a hat, a monocle is glasses, fangs are teeth, and "
            "stubble is whiskers. A bald head with tufts has short hair too, and a mouth that "
            "shows teeth is open. When in doubt, look at the face: it lists all its traits.",
            "dim",
        ),
    ]


def how_to_play(services: Services) -> list[Block]:
    """Return Detective's help."""
    medals = [
        ("Gold", f"{PAR}, which is par"),
        ("Silver", str(PAR + 1)),
        ("Bronze", f"{PAR + 2} or {MOST_QUESTIONS}"),
    ]
    return [
        Paragraph(
            "Catch the thief among 8 suspects, then among 12, then among 16. You have "
            f"{MOST_QUESTIONS} questions for all three. There is no luck: the best question is "
            "about a trait that half of the standing faces have."
        ),
        *how_to_ask(services),
        Heading("Medals"),
        TextTable(medals, head=("Medal", "Questions")),
        Paragraph("Par is 3, 4 and 4. It can always be made with traits that are plain to see."),
    ]


def guide() -> Guide:
    """Return the captioned first case."""
    lessons = (
        Lesson("One of these eight took the peanut butter. Ask about one trait at a time."),
        Lesson("The thief is slippery, and always hides in the larger group."),
        Lesson("So look for a trait that half of them have. Four wear a hat.", ["adornments: hat"]),
        Lesson(
            "Halve them again. Type a trait, or tap a face to see its traits for free.",
            ["head shape: square"],
        ),
        Lesson("One more question catches the thief. Three is par.", ["eyes: round"]),
        Lesson(f"You have {MOST_QUESTIONS} questions for three cases. Use {PAR} to win gold."),
    )
    return Guide(lessons, seed=9, options={})

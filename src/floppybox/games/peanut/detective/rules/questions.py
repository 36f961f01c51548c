"""Lists the questions that can be asked. Each is about one trait."""

from typing import NamedTuple

from floppybox.games.peanut.rules.traits import CATEGORIES, split_list, telling


class Question(NamedTuple):
    """Whether the thief has one trait."""

    category: str
    trait: str

    @property
    def move(self) -> str:
        """The question as a record keeps it, such as `nose: big`."""
        return f"{self.category}: {self.trait}"

    @property
    def text(self) -> str:
        """The question as a player reads it, such as "Nose: big?"."""
        return f"{self.category.capitalize()}: {self.trait}?"


QUESTIONS = tuple(Question(c, trait) for c in CATEGORIES for trait in telling(c))
BY_MOVE = {question.move: question for question in QUESTIONS}

# Every case is dealt so that these alone can make par, so changing them would change every seed.
_PLAIN = {
    "head shape": "round, square",
    "eyes": "round, narrow",
    "mouth": "open, closed, smile, frown, teeth, tongue, fangs",
    "nose": "round, pointed, red, long",
    "ears": "big, small, round, pointed",
    "adornments": "hat, cap, beret, chef hat, cowboy hat, bow, glasses, earrings, scarf, bow tie,"
    " pipe",
    "eyebrows": "bushy, thin",
    "expression": "angry",
    "face features": "whiskers, mustache, beard, scar",
    "face color": "pink, pale, tan, brown, green, blue, purple",
    "hair": "bald, long, short, black, brown, blond, red, gray, blue",
}
# The questions about traits that are plain at a glance.
PLAIN = tuple(Question(c, trait) for c, traits in _PLAIN.items() for trait in split_list(traits))

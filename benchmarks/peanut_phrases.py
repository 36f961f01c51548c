"""Labelled descriptions of faces, in numbered sets.

The vocabulary has been tuned on sets 1 to 3. Only a set that it was not tuned on gives the figure.
"""

from pathlib import Path
from typing import NamedTuple

import floppybox
from floppybox.games.peanut.rules.suspects import SUSPECTS
from floppybox.games.peanut.rules.traits import split_list


class Phrase(NamedTuple):
    category: str
    text: str
    fair: bool
    thieves: tuple[str, ...]

    def matches(self) -> bool:
        """Whether it goes into the notebook as a fact, whichever of its thieves it is said of."""
        for thief in self.thieves:
            game = floppybox.new("peanut", position={"thief": thief, "prompt": self.category})
            game.play(self.text)
            if self.category not in game.position()["facts"]:
                return False
        return True


def phrases(number: int) -> list[Phrase]:
    found = []
    for row in (
        Path(__file__).with_name(f"peanut_phrases_{number}.txt").read_text("utf-8").splitlines()
    ):
        if not row.startswith("#"):
            category, label, texts = row.split(" | ")
            fair, named = label[0] == "+", split_list(label[1:])
            thieves = tuple(s.name for s in SUSPECTS if s.has(category, named)) if fair else named
            found += [Phrase(category, text, fair, thieves) for text in texts.split("; ")]
    return found

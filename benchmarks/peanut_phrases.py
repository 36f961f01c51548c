"""The labelled descriptions in `peanut_phrases.txt`, in a tuning half and a held-out half."""

from pathlib import Path
from typing import NamedTuple

import floppybox
from floppybox.engine.chance import Chance
from floppybox.games.peanut.rules.suspects import SUSPECTS
from floppybox.games.peanut.rules.traits import listed

SPLIT_SEED = 1987


class Phrase(NamedTuple):
    category: str
    text: str
    fair: bool
    thieves: tuple[str, ...]

    @property
    def held_out(self) -> bool:
        return bool(Chance(f"{SPLIT_SEED} {self.category} {self.text}").below(2))

    def matches(self) -> bool:
        """Whether it goes into the notebook as a fact, whichever of its thieves it is said of."""
        for thief in self.thieves:
            game = floppybox.new("peanut", position={"thief": thief, "prompt": self.category})
            game.play(self.text)
            if self.category not in game.position()["facts"]:
                return False
        return True


def phrases() -> list[Phrase]:
    found = []
    for row in Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines():
        if not row.startswith("#"):
            category, label, texts = row.split(" | ")
            fair, named = label[0] == "+", listed(label[1:])
            thieves = tuple(s.name for s in SUSPECTS if s.has(category, named)) if fair else named
            found += [Phrase(category, text, fair, thieves) for text in texts.split("; ")]
    return found

"""The bronze, silver and gold medals that a game for one can earn."""

from collections.abc import Iterable, Mapping
from enum import IntEnum


class Medal(IntEnum):
    """A medal. A better one compares as greater, and None stands for no medal at all."""

    BRONZE = 1
    SILVER = 2
    GOLD = 3

    @property
    def word(self) -> str:
        """The medal's name in lower case, as it is stored and as it stands in a sentence."""
        return self.name.lower()


# The score at which each medal is earned, from bronze to gold.
MedalScores = Mapping[Medal, int]


def medal_named(word: object) -> Medal | None:
    """Return the medal that a stored word names, or None for anything else."""
    for medal in Medal:
        if medal.word == word:
            return medal
    return None


def best_medal(medals: Iterable[Medal | None]) -> Medal | None:
    """Return the best of some results, or None if none of them is a medal."""
    return max((medal for medal in medals if medal is not None), default=None)


def medal_for(needed: MedalScores, score: int, *, low_wins: bool = False) -> Medal | None:
    """Return the best medal that a score earns. With `low_wins`, each needs its score or less."""
    if low_wins:
        return best_medal(medal for medal, most in needed.items() if score <= most)
    return best_medal(medal for medal, least in needed.items() if score >= least)

"""Names the figures that a screen shows beside a game, such as the score and the round."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Stat:
    """One figure on a screen. Code finds it by its id, and only the player reads its label."""

    id: str
    label: str
    value: str

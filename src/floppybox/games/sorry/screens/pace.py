"""Sets how long each part of a turn takes to show."""

from typing import NamedTuple


class Tempo(NamedTuple):
    """The timing of one turn."""

    draw: float  # in seconds, as are the next three
    look: float  # at the card, before a pawn that nobody here chose sets off
    forfeit: float
    reshuffle: float
    plain: float  # multiplies the time of a hop or a start
    moments: float  # and this of a bump, a swap, a slide or an arrival Home


UNHURRIED = Tempo(draw=0.4, look=0.6, forfeit=1.5, reshuffle=1.1, plain=1, moments=1)

# What each even speed multiplies the others' time by. `instant` skips, except in a replay.
_EVEN = {"relaxed": 1.6, "normal": 1.0, "brisk": 0.5, "instant": 0.5}
_LIVELY_OWN = Tempo(draw=0.2, look=0.36, forfeit=0.6, reshuffle=0.6, plain=0.5, moments=0.85)
_LIVELY_OTHERS = Tempo(draw=0.16, look=0.06, forfeit=0, reshuffle=0.6, plain=0.36, moments=0.85)
# From so many cards since anyone had a choice: the share of its time that a plain move keeps, and
# that a moment keeps. They are steps, not a curve, because each length of hop has its own tune.
_HASTE = ((26, 0.12, 0.42), (15, 0.25, 0.55), (8, 0.45, 0.75), (4, 0.7, 0.9), (0, 1.0, 1.0))
_QUICKEST_DRAW = 0.06  # two frames in a terminal


def tempo(speed: str, own: bool, waited: int) -> Tempo:
    """Time a turn, which may be the viewer's `own`, `waited` cards after the last choice."""
    if speed in _EVEN and own:
        return UNHURRIED
    if speed in _EVEN:
        even = _EVEN[speed]
        return UNHURRIED._replace(
            draw=0.4 * even, look=0.3 * even, forfeit=0, plain=even, moments=even
        )
    usual = _LIVELY_OWN if own else _LIVELY_OTHERS
    _, share, moments = next(step for step in _HASTE if waited >= step[0])
    return Tempo(
        max(usual.draw * share, _QUICKEST_DRAW),
        usual.look * share,
        usual.forfeit * share,
        usual.reshuffle * moments,
        usual.plain * share,
        usual.moments * moments,
    )

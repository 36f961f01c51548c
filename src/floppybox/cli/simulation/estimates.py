"""Works out means and rates, with their 95% intervals, from running sums."""

import math
import statistics
from fractions import Fraction
from typing import NamedTuple

from floppybox.engine.rules import Measure

_Z = statistics.NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    """A mean or a rate. `low` and `high` are None until there are two games."""

    kind: str
    value: float | None
    low: float | None
    high: float | None
    samples: int


class Sums:
    """The running sums of one measure. They are exact, so no number of games rounds them away."""

    def __init__(self) -> None:
        self._is_rate, self._count = False, 0
        self._total: int | Fraction = 0
        self._squares: int | Fraction = 0

    def add(self, value: Measure) -> None:
        self._is_rate = isinstance(value, bool | tuple)
        number, tries = value if isinstance(value, tuple) else (value, 1)
        exact = number if isinstance(number, int) else Fraction(number)
        self._total += exact
        self._squares += exact * exact
        self._count += tries

    def estimate(self) -> Estimate:
        total, count = self._total, self._count
        if self._is_rate:
            return _rate(int(total), count)
        mean = float(total / count)
        if count == 1:
            return Estimate("mean", mean, None, None, count)
        variance = (count * self._squares - total * total) / (count * (count - 1))
        margin = _Z * math.sqrt(variance / count)
        return Estimate("mean", mean, mean - margin, mean + margin, count)


def _rate(hits: int, tries: int) -> Estimate:
    """Estimate a rate with Wilson's interval, which stays sound near 0 and 1."""
    if not tries:
        return Estimate("rate", None, None, None, 0)
    middle = (hits + _Z**2 / 2) / (tries + _Z**2)
    margin = _Z * math.sqrt(hits * (tries - hits) / tries + _Z**2 / 4) / (tries + _Z**2)
    return Estimate("rate", hits / tries, max(middle - margin, 0), min(middle + margin, 1), tries)

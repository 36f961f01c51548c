"""What every benchmark reports."""

from typing import NamedTuple


class Row(NamedTuple):
    what: str
    value: float
    unit: str
    target: str = ""
    met: bool | None = None

"""Small pieces of English that rules and screens share."""

import re
from collections.abc import Sequence


def counted(count: int, noun: str, plural: str = "") -> str:
    """Write a number with its noun, such as "1 robot" or "1,000 robots"."""
    if count == 1:
        return f"1 {noun}"
    plural = plural or f"{noun}s"
    return f"{count:,} {plural}"


def listed(names: Sequence[str]) -> str:
    """Join names as "Ann", "Ann and Bo" or "Ann, Bo and Cy"."""
    if len(names) < 2:
        return "".join(names)
    return f"{', '.join(names[:-1])} and {names[-1]}"


def without_stop(line: str) -> str:
    """Remove what dictation adds to a command: a full stop at its end, and quotes around it."""
    line = re.sub(r"(?<=[\w”’\"])[.!]\s*$", "", line)
    quoted = re.fullmatch(r"\s*[“‘„«\"](.+?)[.!]?[”’“»\"]\s*", line)
    return quoted[1] if quoted else line

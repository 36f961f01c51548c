"""Small pieces of English that rules and screens share."""

import re


def counted(count: int, noun: str, plural: str = "") -> str:
    """Write a number with its noun, such as "1 robot" or "1,000 robots"."""
    if count == 1:
        return f"1 {noun}"
    plural = plural or f"{noun}s"
    return f"{count:,} {plural}"


def without_stop(line: str) -> str:
    """Remove the full stop that dictation puts at the end of a spoken command."""
    return re.sub(r"(?<=\w)[.!]\s*$", "", line)

"""Small pieces of English that rules and screens share."""

import re


def counted(count: int, noun: str, plural: str = "") -> str:
    """Such as "1 robot" or "1,000 robots"."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def without_stop(line: str) -> str:
    """Dictation ends a command with a full stop, as if it were a sentence."""
    return re.sub(r"(?<=\w)[.!]\s*$", "", line)

"""Checks for values that come from a user, a file or the network.

Each check returns the value, or raises `FloppyboxError` with a message that calls it `what`.
"""

from collections.abc import Collection
from typing import Any, TypeVar

from floppybox.engine.errors import FloppyboxError, quote

T = TypeVar("T")
Json = dict[str, Any]


def refuse(what: str, expected: str, value: object) -> FloppyboxError:
    """Build the error that says what a value should have been. The caller raises it."""
    return FloppyboxError(f"{what} must be {expected}, not {quote(value)}")


def whole(value: object, what: str, low: int, high: int) -> int:
    """Check that a value is a whole number from `low` to `high`."""
    if not isinstance(value, int) or isinstance(value, bool) or not low <= value <= high:
        raise refuse(what, f"a whole number from {low:,} to {high:,}", value)
    return value


def flag(value: object, what: str) -> bool:
    """Check that a value is True or False."""
    if not isinstance(value, bool):
        raise refuse(what, "true or false", value)
    return value


def text(value: object, what: str) -> str:
    """Check that a value is a string."""
    if not isinstance(value, str):
        raise refuse(what, "text", value)
    return value


def one_of(value: object, what: str, choices: Collection[T]) -> T:
    """Check that a value is one of the choices, and of the same type: True is not 1."""
    for choice in choices:
        if type(choice) is type(value) and choice == value:
            return choice
    raise refuse(what, "one of " + ", ".join(map(str, choices)), value)


def listing(value: object, what: str) -> list[Any]:
    """Check that a value is a list or a tuple, and return a new list of its items."""
    if not isinstance(value, list | tuple):
        raise refuse(what, "a list", value)
    return list(value)


def mapping(value: object, what: str) -> Json:
    """Check that a value is a dict whose keys are strings."""
    if not isinstance(value, dict) or not all(isinstance(key, str) for key in value):
        raise refuse(what, "a dict with text keys", value)
    return value

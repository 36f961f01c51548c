"""Checks for values that come from outside. Each returns the value or names what is wrong."""

from collections.abc import Collection
from typing import Any, TypeVar

from floppybox.engine.errors import FloppyboxError, quote

T = TypeVar("T")
Json = dict[str, Any]


def refuse(what: str, expected: str, value: object) -> FloppyboxError:
    return FloppyboxError(f"{what} must be {expected}, not {quote(value)}")


def whole(value: object, what: str, low: int, high: int) -> int:
    if not isinstance(value, int) or isinstance(value, bool) or not low <= value <= high:
        raise refuse(what, f"a whole number from {low:,} to {high:,}", value)
    return value


def flag(value: object, what: str) -> bool:
    if not isinstance(value, bool):
        raise refuse(what, "true or false", value)
    return value


def text(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise refuse(what, "text", value)
    return value


def one_of(value: object, what: str, choices: Collection[T]) -> T:
    for choice in choices:
        if type(choice) is type(value) and choice == value:
            return choice
    raise refuse(what, "one of " + ", ".join(map(str, choices)), value)


def listing(value: object, what: str) -> list[Any]:
    if not isinstance(value, list | tuple):
        raise refuse(what, "a list", value)
    return list(value)


def mapping(value: object, what: str) -> Json:
    if not isinstance(value, dict) or not all(isinstance(key, str) for key in value):
        raise refuse(what, "a dict with text keys", value)
    return value

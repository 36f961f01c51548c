"""A game's options, declared once for the API, the command line and links."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from floppybox.engine import checks
from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError, quote

_FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


@dataclass(frozen=True)
class Option:
    """One option of a game, such as the number of bombs.

    An `int` option needs a range as its choices. A default of None means that it may be left out.
    """

    name: str
    kind: type[int | bool | str | list[Any]]
    default: Any
    help: str
    choices: range | tuple[str, ...] = ()
    internal: bool = False  # kept in records, but neither a flag nor part of a link

    def check(self, value: object) -> Any:
        """Return the value if the option allows it, or the default for None."""
        if value is None:
            return self.default
        if self.kind is bool:
            return checks.flag(value, self.name)
        if isinstance(self.choices, range):
            return checks.whole(value, self.name, self.choices[0], self.choices[-1])
        if self.kind is list:
            items = checks.listing(value, self.name)
            return [checks.one_of(item, f"each of {self.name}", self.choices) for item in items]
        if self.choices:
            return checks.one_of(value, self.name, self.choices)
        return checks.text(value, self.name)

    def parse(self, text: str) -> Any:
        """Read the value as it is typed in a command or a link."""
        value: object = text
        if self.kind is bool:
            value = _FLAGS.get(text.lower(), text)
        elif self.kind is list:
            value = [part.strip() for part in text.split(",")]
        elif self.kind is int:
            with suppress(ValueError):
                value = int(text)
        return self.check(value)

    def spell(self, value: object) -> str:
        """Write a value as the text that `parse` reads."""
        if isinstance(value, list):
            return ",".join(value)
        if isinstance(value, bool):
            return str(value).lower()
        return str(value)


def find_option(game: str, declared: Sequence[Option], name: str) -> Option:
    """Return the option of this name, or raise an error that lists the game's options."""
    for option in declared:
        if option.name == name:
            return option
    names = [option.name for option in declared if not option.internal]
    known = ", ".join(names) or "none"
    raise FloppyboxError(f"{game} has no option {quote(name)}; its options: {known}")


def settle_options(game: str, declared: Sequence[Option], given: Json) -> Json:
    """Check the given options and fill in the defaults. An option with neither is left out."""
    for name in given:
        find_option(game, declared, name)
    values = {option.name: option.check(given.get(option.name)) for option in declared}
    return {name: value for name, value in values.items() if value is not None}

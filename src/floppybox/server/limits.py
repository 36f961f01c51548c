"""Limits what one client, one address and all of them together may ask of a server."""

import time
from collections import Counter
from dataclasses import dataclass
from itertools import takewhile

_MINUTE = 60
DAY = 24 * 60 * _MINUTE


@dataclass(frozen=True)
class Limits:
    """The limits that `serve --limit` can change. `docs/server.md` explains each."""

    message_bytes: int = 4096
    messages_a_second: int = 20
    message_burst: int = 200
    name_length: int = 24
    backlog_bytes: int = 256 * 1024
    connections: int = 10_000
    connections_per_address: int = 128
    downloads: int = 128
    watchers: int = 100
    tables: int = 100_000
    tables_per_address: int = 200
    changes: int = 5000
    wrong_codes_a_minute: int = 10
    request_seconds: int = 10
    stand_in_seconds: int = 60
    idle_days: int = 30


class Allowance:
    """A stock of tries, which refills at a steady rate up to its `most`."""

    __slots__ = ("_a_second", "_at", "_left", "_most")

    def __init__(self, most: float, a_second: float) -> None:
        self._most = most
        self._a_second = a_second
        self._left = most
        self._at = time.monotonic()

    def _refill(self) -> None:
        now = time.monotonic()
        self._left = min(self._most, self._left + (now - self._at) * self._a_second)
        self._at = now

    @property
    def whole(self) -> bool:
        self._refill()
        return self._left >= self._most

    @property
    def has_one(self) -> bool:
        self._refill()
        return self._left >= 1

    def spend(self) -> None:
        """Use one try, even if that runs up a debt."""
        self._refill()
        self._left -= 1

    def take(self) -> bool:
        """Use one try if there is one, and return whether there was."""
        if not self.has_one:
            return False
        self._left -= 1
        return True


class WrongCodes:
    """Counts the wrong codes from each address.

    A code counts only once it has proved wrong, so a roomful of people can join at once. Guesses
    that are sent at once run up a debt, which keeps the same average rate.
    """

    def __init__(self, a_minute: int) -> None:
        self._a_minute = a_minute
        self._allowances: dict[str, Allowance] = {}  # the address that erred longest ago is first

    def allows(self, address: str) -> bool:
        """Return whether an address may try another code."""
        return address not in self._allowances or self._allowances[address].has_one

    def count(self, address: str) -> None:
        """Count a wrong code, and forget the addresses that have waited theirs out."""
        own = self._allowances.pop(address, Allowance(self._a_minute, self._a_minute / _MINUTE))
        own.spend()
        self._allowances[address] = own
        for forgiven in list(takewhile(lambda each: each[1].whole, self._allowances.items())):
            del self._allowances[forgiven[0]]


class AddressCount:
    """Counts how many of something each address has just now."""

    def __init__(self) -> None:
        self.of = Counter[str]()
        self.total = 0

    def add(self, address: str, count: int) -> None:
        self.total += count
        self.of[address] += count
        if not self.of[address]:
            del self.of[address]

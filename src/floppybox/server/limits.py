"""What one client, one address and all of them together may ask of a server."""

import time
from collections import Counter
from dataclasses import dataclass

DAY = 24 * 60 * 60


@dataclass(frozen=True)
class Limits:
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
    """So many at once, which come back at a steady rate."""

    __slots__ = ("_a_second", "_at", "_left", "_most")

    def __init__(self, most: float, a_second: float) -> None:
        self._most, self._a_second = most, a_second
        self._left, self._at = most, time.monotonic()

    def _refill(self) -> float:
        now = time.monotonic()
        self._left = min(self._most, self._left + (now - self._at) * self._a_second)
        self._at = now
        return self._left

    @property
    def whole(self) -> bool:
        return self._refill() >= self._most

    def take(self) -> bool:
        allowed = self._refill() >= 1
        self._left -= allowed
        return allowed

    def give_back(self) -> None:
        self._left += 1


class Tally:
    """How many of something each address has just now."""

    def __init__(self) -> None:
        self.of = Counter[str]()
        self.total = 0

    def add(self, address: str, count: int) -> None:
        self.total += count
        self.of[address] += count
        if not self.of[address]:
            del self.of[address]

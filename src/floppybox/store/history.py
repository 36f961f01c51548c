"""A log of finished games, one line of JSON for each, and the statistics that follow from it."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from floppybox.engine import checks
from floppybox.engine.bots import LEVELS
from floppybox.engine.errors import BadFile, FloppyboxError, NewerFile
from floppybox.engine.files import MEGABYTE, decode
from floppybox.engine.record import from_json, to_json
from floppybox.store.storage import Storage
from floppybox.store.trouble import Trouble

FORMAT = 1
SIZE_LIMIT = 64 * MEGABYTE


class Finish(NamedTuple):
    date: str
    assisted: bool
    daily: str  # the day whose daily game it was
    share: str
    players: list[str]  # these two are empty unless the game has several seats
    winners: list[str]
    id: str = ""  # the game's identity; only its first finish counts
    won_elsewhere: bool = False  # at a table, by someone at another screen


class Standing(NamedTuple):
    name: str
    won: int
    played: int


class Statistics(NamedTuple):
    finished: int
    assisted: int
    streak: int  # days running, up to today or yesterday, with the daily game finished
    wins: list[Standing]  # of unassisted games


class _Reading(NamedTuple):
    finishes: list[Finish]
    sound: list[bytes]  # the lines that are not damaged
    damage: BadFile | None  # of the first that is


def _parse(line: str) -> Finish:
    fields = checks.mapping(from_json(line), "a line")
    if (version := checks.whole(fields.get("format"), "the format", 1, 10**9)) > FORMAT:
        raise NewerFile(f"history format {version} is from a newer Floppybox")
    day, daily, share = (checks.text(fields.get(key), key) for key in ("date", "daily", "share"))
    players, winners = (
        [checks.text(name, "a name") for name in checks.listing(fields.get(key), key)]
        for key in ("players", "winners")
    )
    assisted = checks.flag(fields.get("assisted"), "assisted")
    known = checks.text(fields.get("id", ""), "id")
    elsewhere = checks.flag(fields.get("won_elsewhere", False), "won_elsewhere")
    return Finish(day, assisted, daily, share, players, winners, known, elsewhere)


def path_of(game: str) -> str:
    return f"history/{game}.txt"


def sound_finishes(data: bytes) -> Iterator[Finish]:
    for line in data.splitlines():
        with suppress(FloppyboxError):
            yield _parse(decode(line))


class History:
    def __init__(self, storage: Storage, trouble: Trouble) -> None:
        self._storage, self._trouble = storage, trouble
        self._last: dict[str, tuple[bytes, _Reading]] = {}  # by path: the shelf asks several times

    def add(self, game: str, finish: Finish) -> None:
        # The line break comes first, so that a line torn by a crash cannot spoil the next.
        line = "\n" + to_json({"format": FORMAT, **finish._asdict()})
        with self._trouble.writing(), self._storage.locked():
            self._storage.append(path_of(game), line.encode())

    def read(self, game: str) -> list[Finish]:
        """Damaged lines are taken out of the file, so that they are told of only once."""
        path = path_of(game)
        try:
            reading = self._read(path)
            if reading.damage:
                with self._storage.locked():  # another copy may have been in mid-line
                    reading = self._read(path)
                    if reading.damage:
                        self._trouble.set_aside(path, reading.damage, b"\n".join(reading.sound))
        except BadFile as error:
            self._trouble.warn(str(error))
            return []
        return reading.finishes[:]

    def _read(self, path: str) -> _Reading:
        data = self._storage.read(path, SIZE_LIMIT) or b""
        if self._last.get(path, (None,))[0] != data:
            self._last[path] = data, self._parse_all(path, data)
        return self._last[path][1]

    def _parse_all(self, path: str, data: bytes) -> _Reading:
        finishes: dict[object, Finish] = {}
        sound, damage, where = [], None, self._storage.where(path)
        for number, line in enumerate(data.splitlines(), 1):
            try:
                if text := decode(line).strip():
                    finish = _parse(text)
                    finishes.setdefault(finish.id or number, finish)
            except NewerFile as error:
                self._trouble.warn(f"{where}: line {number} is skipped: {error}", where)
            except FloppyboxError as error:
                damage = damage or BadFile(f"{where}: line {number} is skipped: {error}")
                continue
            sound.append(line)
        return _Reading(list(finishes.values()), sound, damage)

    def statistics(self, game: str, today: date) -> Statistics:
        finishes = self.read(game)
        fair = [finish for finish in finishes if not finish.assisted]
        # Each seat counts, even if two share a name. A name's latest spelling stands for all.
        names = [name for finish in fair for name in finish.players]
        spellings = {name.casefold(): name for name in names}
        played = Counter(name.casefold() for name in names)
        won = Counter(name.casefold() for finish in fair for name in finish.winners)
        wins = [Standing(spellings[key], won[key], games) for key, games in played.items()]
        wins.sort(key=lambda standing: (-standing.won, standing.played, standing.name))
        return Statistics(
            len(finishes), len(finishes) - len(fair), streak_of(finishes, today), wins
        )


def streak_of(finishes: list[Finish], today: date) -> int:
    days = {finish.daily for finish in finishes}
    last, streak = today - timedelta(today.isoformat() not in days), 0
    while (last - timedelta(streak)).isoformat() in days:
        streak += 1
    return streak


def level_in(name: str) -> str | None:
    """The level of the computer that a line's name stands for; None for a person."""
    return next((level for level in LEVELS if name.endswith(f" ({level})")), None)

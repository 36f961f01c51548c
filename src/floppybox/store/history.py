"""Keeps a log of finished games, one line of JSON for each, and works out statistics from it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from floppybox.engine import checks
from floppybox.engine.bots import LEVELS
from floppybox.engine.checks import Json
from floppybox.engine.errors import BadFile, FloppyboxError, NewerFile
from floppybox.engine.files import MEGABYTE, decode
from floppybox.engine.names import name_key
from floppybox.engine.record import from_json, to_json
from floppybox.store.storage import Storage
from floppybox.store.trouble import Trouble

FORMAT = 1
SIZE_LIMIT = 64 * MEGABYTE


class Finish(NamedTuple):
    """One finished game: a line of the history."""

    date: str
    assisted: bool
    daily: str = ""  # the day whose daily game it was
    share: str = ""  # the result in a line, to paste to friends
    players: Sequence[str] = ()  # names, if the game has several seats
    winners: Sequence[str] = ()
    id: str = ""  # the game's identity; only its first finish counts
    won_elsewhere: bool = False  # at a table, by someone at another screen
    levels: Sequence[str | None] = ()  # by seat: a computer's level, or None for a person
    winning_seats: Sequence[int] = ()
    puzzle: bool = False
    medal: str | None = None  # for one of the daily three: a medal's name, or empty for none
    late: bool = False  # a past day's game, which counts for its medal but not for the streak

    @property
    def joins_streak(self) -> bool:
        """Whether it adds its day to the streak. The old daily games had no medals, and all do."""
        return bool(self.daily) and self.medal != "" and not self.late


class WinCount(NamedTuple):
    """How one name has done in the games for several."""

    name: str
    won: int
    played: int


class Statistics(NamedTuple):
    """What one game's history adds up to."""

    finished: int
    assisted: int
    streak: int  # days running, up to today or yesterday, with the daily game finished
    wins: list[WinCount]  # of unassisted games


class _Reading(NamedTuple):
    finishes: list[Finish]
    sound: list[bytes]  # the lines that are not damaged
    damage: BadFile | None  # of the first that is


def _parse(line: str) -> Finish:
    """Read one line of the history. Lines from earlier releases lack the later fields."""
    fields = checks.mapping(from_json(line), "a line")
    version = checks.whole(fields.get("format"), "the format", 1, 10**9)
    if version > FORMAT:
        raise NewerFile(f"history format {version} is from a newer Floppybox")
    players = _names(fields, "players")
    winners = _names(fields, "winners")
    if "levels" not in fields:
        fields["levels"] = [_level_in_name(name) for name in players]
        fields["winning_seats"] = [seat for seat, name in enumerate(players) if name in winners]
    levels = checks.listing(fields["levels"], "levels")
    winning_seats = checks.listing(fields.get("winning_seats"), "winning_seats")
    return Finish(
        date=checks.text(fields.get("date"), "date"),
        assisted=checks.flag(fields.get("assisted"), "assisted"),
        daily=checks.text(fields.get("daily"), "daily"),
        share=checks.text(fields.get("share"), "share"),
        players=players,
        winners=winners,
        id=checks.text(fields.get("id", ""), "id"),
        won_elsewhere=checks.flag(fields.get("won_elsewhere", False), "won_elsewhere"),
        levels=[checks.one_of(level, "a level", (None, *LEVELS)) for level in levels],
        winning_seats=[checks.whole(seat, "a seat", 0, len(levels) - 1) for seat in winning_seats],
        puzzle=checks.flag(fields.get("puzzle", False), "puzzle"),
        medal=None if fields.get("medal") is None else checks.text(fields["medal"], "medal"),
        late=checks.flag(fields.get("late", False), "late"),
    )


def _names(fields: Json, key: str) -> list[str]:
    return [checks.text(name, "a name") for name in checks.listing(fields.get(key), key)]


def _level_in_name(name: str) -> str | None:
    """Find a computer's level in a name such as "Honey (expert)", where old lines kept it."""
    for level in LEVELS:
        if name.endswith(f" ({level})"):
            return level
    return None


def path_of(game: str) -> str:
    """Return the path of a game's history in the store."""
    return f"history/{game}.txt"


def sound_finishes(data: bytes) -> Iterator[Finish]:
    """Yield every line of a history file that can be read, and pass over the others."""
    for line in data.splitlines():
        with suppress(FloppyboxError):
            yield _parse(decode(line, "a line"))


class History:
    """The logs of finished games: one file for each kind of game."""

    def __init__(self, storage: Storage, trouble: Trouble) -> None:
        self._storage, self._trouble = storage, trouble
        self._last: dict[str, tuple[bytes, _Reading]] = {}  # by path: the shelf asks several times

    def add(self, game: str, finish: Finish) -> None:
        """Add a finished game to the log."""
        # The line break comes first, so that a line torn by a crash cannot spoil the next.
        line = "\n" + to_json({"format": FORMAT, **finish._asdict()})
        with self._trouble.writing(), self._storage.locked():
            self._storage.append(path_of(game), line.encode())

    def read(self, game: str) -> list[Finish]:
        """Return each game's first finish, oldest first.

        Damaged lines are moved out of the file, so that the player is told of them only once.
        """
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
        if path not in self._last or self._last[path][0] != data:
            self._last[path] = data, self._parse_all(path, data)
        return self._last[path][1]

    def _parse_all(self, path: str, data: bytes) -> _Reading:
        where = self._storage.where(path)
        finishes: dict[object, Finish] = {}
        sound = []
        damage = None
        for number, line in enumerate(data.splitlines(), 1):
            try:
                text = decode(line, "in it").strip()
                if text:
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
        """Count a game's finishes, its daily streak and each name's wins."""
        everything = self.read(game)
        finishes = [finish for finish in everything if not finish.puzzle]
        fair = [finish for finish in finishes if not finish.assisted]
        assisted = len(finishes) - len(fair)
        return Statistics(len(finishes), assisted, streak_of(everything, today), _win_counts(fair))


def _win_counts(finishes: list[Finish]) -> list[WinCount]:
    """Count each name's games and wins, best first. A name's latest spelling stands for all."""
    names = [name for finish in finishes for name in finish.players]
    spellings = {name_key(name): name for name in names}
    played = Counter(name_key(name) for name in names)
    won = Counter(name_key(name) for finish in finishes for name in finish.winners)
    counts = [WinCount(spellings[key], won[key], games) for key, games in played.items()]
    return sorted(counts, key=lambda count: (-count.won, count.played, count.name))


def streak_of(finishes: list[Finish], today: date) -> int:
    """Count the days running, up to today or yesterday, on which a daily game won a medal."""
    days = {finish.daily for finish in finishes if finish.joins_streak}
    day = today
    if day.isoformat() not in days:
        day -= timedelta(days=1)
    streak = 0
    while day.isoformat() in days:
        streak += 1
        day -= timedelta(days=1)
    return streak

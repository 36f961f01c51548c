"""Keeps the tables of high scores, each in a plain-text file."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from floppybox.engine import checks
from floppybox.engine.errors import BadFile, FloppyboxError, NewerFile, about, quote
from floppybox.engine.files import MEGABYTE, before_ctrl_z, decode, filled_lines
from floppybox.engine.record import checksum, from_json, to_json
from floppybox.engine.scores import ScoreTable
from floppybox.store.storage import Storage
from floppybox.store.trouble import Trouble

FORMAT = 1
SIZE_LIMIT = MEGABYTE
PLACES = 10
_SPARE_FILES = 50


class Score(NamedTuple):
    """One line of a table."""

    score: int
    name: str
    date: str
    note: str = ""
    replay: str = ""  # a path in the store


def write(table: ScoreTable, scores: Sequence[Score]) -> bytes:
    """Return the bytes of a table's file."""
    head = [f"floppybox scores {FORMAT}", to_json(table._asdict())]
    return "\n".join([*head, *map(to_json, scores), "end\n"]).encode()


def parse(data: bytes, source: str) -> tuple[ScoreTable, list[Score]]:
    """Read a table's file into its heading and its scores, best first."""
    lines = list(filled_lines(before_ctrl_z(decode(data, source))))
    try:
        title = re.fullmatch(r"floppybox scores ([0-9]{1,9})", lines[0] if lines else "")
        if not title:
            raise BadFile("not a Floppybox score table")
        if int(title[1]) > FORMAT:
            raise NewerFile(f"scores format {title[1]} is from a newer Floppybox")
        if len(lines) < 3 or lines[-1] != "end":
            raise BadFile("the table is cut short: its end mark is missing")
        table = _table(lines[1])
        return table, _ranked(table, [_score(line) for line in lines[2:-1]])
    except FloppyboxError as error:
        raise about(source, error) from None


def _table(line: str) -> ScoreTable:
    fields = checks.mapping(from_json(line), "the table's heading")
    key, title, unit, file = (
        checks.text(fields.get(name), f"the table's {name}")
        for name in ("key", "title", "unit", "file")
    )
    return ScoreTable(key, title, unit, checks.flag(fields.get("low_wins"), "low_wins"), file)


def _score(line: str) -> Score:
    fields = checks.listing(from_json(line), "a score")
    if len(fields) != len(Score._fields):
        raise BadFile(f"expected [score, name, date, note, replay], found {quote(line)}")
    name, date, note, replay = (checks.text(field, "a score's text") for field in fields[1:])
    if not re.fullmatch(r"(replays/[\w-]+\.floppy)?", replay):
        raise BadFile(f"expected a file in the folder replays, found {quote(replay)}")
    return Score(checks.whole(fields[0], "a score", -(10**15), 10**15), name, date, note, replay)


def _ranked(table: ScoreTable, scores: Sequence[Score]) -> list[Score]:
    """Sort scores, best first. Of two that are equal, the earlier stays ahead."""
    return sorted(scores, key=lambda entry: entry.score if table.low_wins else -entry.score)


def united(table: ScoreTable, scores: Sequence[Score], others: Sequence[Score]) -> list[Score]:
    """Return the best of two lists of scores. A game that is in both stays as the first has it."""
    known = {entry.replay or entry for entry in scores}
    more = [entry for entry in others if (entry.replay or entry) not in known]
    return _ranked(table, [*scores, *more])[:PLACES]


def own_files(game: str, table: ScoreTable) -> list[str]:
    """List a table's file in the folder `scores`, and then its spare files."""
    stem = re.sub(r"[^a-z0-9]+", "-", table.key.lower())[:40].strip("-")
    stem = f"scores/{game}-{stem}-{checksum(table.key)}"
    return [f"{stem}.txt", *(f"{stem}-{number}.txt" for number in range(2, _SPARE_FILES + 1))]


def qualifies(table: ScoreTable, scores: Sequence[Score], score: int) -> bool:
    """Return whether a new score would win a place among these."""
    if score <= 0 and not table.low_wins:
        return False
    entry = Score(score, "", "")
    return any(each is entry for each in _ranked(table, [*scores, entry])[:PLACES])


class _Found(NamedTuple):
    path: str  # where new scores go
    scores: list[Score]
    spares: list[str]  # other files whose scores are among these


class Scores:
    """Reads score tables, and adds to them.

    A file that cannot be read may be precious, so it is left alone and a spare file is used. When
    the first can be read again, the spare's scores join it.
    """

    def __init__(self, storage: Storage, trouble: Trouble) -> None:
        self._storage, self._trouble = storage, trouble

    def _load(self, path: str) -> list[Score]:
        data = self._storage.read(path, SIZE_LIMIT)
        return parse(data, self._storage.where(path))[1] if data else []

    def _first_usable(self, paths: Sequence[str]) -> tuple[str, list[Score]]:
        """Return the first of some files that can be read, with its scores."""
        errors: list[BadFile] = []
        for path in paths:
            try:
                scores = self._load(path)
            except BadFile as error:
                errors.append(error)
                continue
            for failure in errors:
                where = self._storage.where(path)
                self._trouble.warn(f"{failure}. It is left alone; new scores go to {where}.")
            return path, scores
        raise errors[-1]

    def _find(self, game: str, table: ScoreTable) -> _Found:
        """Find the file that a table's new scores go to, and gather its scores so far."""
        own = own_files(game, table)
        nearby = self._storage.nearby(table.file) if table.file else None
        path, scores = self._first_usable([*filter(None, (nearby, table.file)), *own])
        if path == nearby and path != self._storage.where(table.file):  # not the data folder's
            return _Found(path, scores, [])
        present = {f"scores/{name}" for name in self._storage.names("scores")}
        later = own[own.index(path) + 1 :] if path in own else own
        spares = []
        for spare in filter(present.__contains__, later):
            with suppress(BadFile):  # it is told of when the tables are listed
                scores = united(table, scores, self._load(spare))
                spares.append(spare)
        return _Found(path, scores, spares)

    def read(self, game: str, table: ScoreTable) -> list[Score]:
        """Return a table's scores, best first. Any trouble becomes a warning."""
        try:
            return self._find(game, table).scores
        except BadFile as error:
            self._trouble.warn(str(error))
            return []

    def post(self, game: str, table: ScoreTable, entry: Score) -> list[Score]:
        """Enter a score. Returns the table as it then stands, even if it could not be written."""
        scores = [entry]
        with self._trouble.writing(), self._storage.locked():
            path, scores, spares = self._find(game, table)
            others = [old for old in scores if not entry.replay or old.replay != entry.replay]
            scores = _ranked(table, [*others, entry])
            self._storage.write(path, write(table, scores[:PLACES]))
            for spare in spares:
                with suppress(BadFile):  # a spare that stays adds no score twice
                    self._storage.delete(spare)
        return scores[:PLACES]

    def tables(
        self, game: str, fixed: Sequence[ScoreTable]
    ) -> list[tuple[ScoreTable, list[Score]]]:
        """List a game's tables that have a score, those with a fixed file name first."""
        known = {table.key: table for table in fixed}
        for name in sorted(self._storage.names("scores")):
            if not name.startswith(f"{game}-"):
                continue
            path = f"scores/{name}"
            try:
                data = self._storage.read(path, SIZE_LIMIT) or b""
                table, _ = parse(data, self._storage.where(path))
                known.setdefault(table.key, table._replace(file=""))
            except BadFile as error:
                self._trouble.warn(f"{error}. It is left alone.")
        filled = [(table, self.read(game, table)) for table in known.values()]
        return [(table, scores) for table, scores in filled if scores]

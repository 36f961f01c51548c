"""The record: one readable format for saves and replays. `docs/formats.md` describes it."""

import json
import re
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import Any, NamedTuple

from floppybox.engine import checks
from floppybox.engine.chance import settle_seed
from floppybox.engine.checks import Json
from floppybox.engine.errors import BadFile, FloppyboxError, NewerFile, about, quote
from floppybox.engine.files import MEGABYTE, before_ctrl_z, filled_lines

FORMAT = 1
SIZE_LIMIT = 32 * MEGABYTE
MOVE_LIMIT = 2_000_000

_MOST_LINES_AFTER = SIZE_LIMIT // len("00000000 + 5")  # more than any sound journal holds
_TITLE = re.compile(r"floppybox record ([0-9]{1,9})")
_FIELDS = ("game", "rules", "seed", "options", "start", "players", "assisted", "tags", "moves")


class Player(NamedTuple):
    """Who sits in a seat. `level` is a computer's level, or None for a person."""

    name: str = ""
    level: str | None = None


@dataclass
class Record:
    game: str
    rules: int
    seed: int
    options: Json
    start: Json | None
    players: list[Player] = field(default_factory=list)
    assisted: bool = False
    tags: dict[str, str] = field(default_factory=dict)
    moves: list[str] = field(default_factory=list)


def checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode('utf-8', 'replace')):08x}"


def to_json(value: object) -> str:
    """JSON on one line that keeps accents and CJK readable, and escapes all that is unprintable."""
    line = json.dumps(value, ensure_ascii=False)
    if line.isprintable():
        return line
    return "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in line)


def from_json(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        if isinstance(error, json.JSONDecodeError) and "\n" in text:
            raise FloppyboxError(f"line {error.lineno} is not JSON: {error.msg}") from None
        raise FloppyboxError(f"expected JSON, not {quote(text)}") from None


def write(record: Record) -> str:
    players = [player._asdict() for player in record.players]
    values = {**vars(record), "players": players, "moves": len(record.moves)}
    head = [f"{name} {to_json(values[name])}" for name in _FIELDS]
    body = "\n".join([f"floppybox record {FORMAT}", *head, *record.moves])
    return f"{body}\nend {checksum(body)}\n"


def read(text: str, source: object) -> Record:
    lines = filled_lines(before_ctrl_z(text))
    record = _take(lines, source)
    if extra := next(lines, None):
        raise BadFile(f"{source}: expected nothing after the end mark, found {quote(extra)}")
    return record


def read_with_rest(text: str, source: object) -> tuple[Record, list[str]]:
    """The record that the text begins with, and the lines after its end mark."""
    lines = filled_lines(text)
    return _take(lines, source), list(islice(lines, _MOST_LINES_AFTER))


def _take(lines: Iterator[str], source: object) -> Record:
    try:
        return _parse(lines)
    except FloppyboxError as error:
        raise about(source, error) from None


def _parse(lines: Iterator[str]) -> Record:
    title = _TITLE.fullmatch(next(lines, ""))
    if not title:
        raise BadFile("not a Floppybox record: it should begin with 'floppybox record'")
    if int(title[1]) > FORMAT:
        raise NewerFile(
            f"record format {title[1]} is from a newer Floppybox; this one reads up to {FORMAT}"
        )
    heading = list(islice(lines, len(_FIELDS) + 1))
    if len(heading) <= len(_FIELDS):
        raise BadFile("the record is cut short in its heading")
    lines = chain([heading.pop()], lines)
    head = _heading(heading)
    moves = list(islice(lines, checks.whole(head["moves"], "the number of moves", 0, MOVE_LIMIT)))
    if (end := next(lines, None)) is None:
        raise BadFile("the record is cut short: its end mark is missing")
    body = "\n".join([title[0], *heading, *moves])
    if end != f"end {checksum(body)}":
        cause = "not saved as UTF-8" if "\ufffd" in body else "cut short"
        raise BadFile(f"the record is damaged or {cause}: its checksum does not match")
    return _record(head, moves)


def _heading(lines: Iterable[str]) -> Json:
    head = {}
    for name, line in zip(_FIELDS, lines, strict=True):
        word, _, value = line.partition(" ")
        if word != name:
            raise BadFile(f"expected the line '{name} ...', found {quote(line)}")
        head[name] = from_json(value)
    return head


def _record(head: Json, moves: list[str]) -> Record:
    if head["seed"] is None:
        raise BadFile("the seed is missing")
    players, assisted, tags = read_who(head)
    return Record(
        game=checks.text(head["game"], "the game"),
        rules=checks.whole(head["rules"], "the rules version", 1, 10**9),
        seed=settle_seed(head["seed"]),
        options=checks.mapping(head["options"], "options"),
        start=None if head["start"] is None else checks.mapping(head["start"], "the start"),
        players=players,
        assisted=assisted,
        tags=tags,
        moves=moves,
    )


def read_who(value: object) -> tuple[list[Player], bool, dict[str, str]]:
    """The players, whether they were assisted, and the tags."""
    head = checks.mapping(value, "the heading")
    tags = checks.mapping(head.get("tags"), "tags")
    return (
        [_player(entry) for entry in checks.listing(head.get("players"), "players")],
        checks.flag(head.get("assisted"), "assisted"),
        {name: checks.text(tag, "a tag") for name, tag in tags.items()},
    )


def _player(entry: object) -> Player:
    fields = checks.mapping(entry, "a player")
    level = fields.get("level")
    return Player(
        checks.text(fields.get("name"), "a player's name"),
        None if level is None else checks.text(level, "a player's level"),
    )

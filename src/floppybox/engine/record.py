"""Reads and writes records: the text of a save or a replay. `docs/formats.md` gives the format."""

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
from floppybox.engine.files import MEGABYTE, before_ctrl_z, decode, filled_lines

FORMAT = 2
SECRET_LUCK_FORMAT = 2  # only a game with secret luck is written in it; all others keep to 1
SIZE_LIMIT = 32 * MEGABYTE
MOVE_LIMIT = 2_000_000

_MOST_LINES_AFTER = SIZE_LIMIT // len("00000000 + 5")  # more than any sound journal holds
_TITLE = re.compile(r"floppybox record ([0-9]{1,9})")
_AFTER_THE_SEED = ("options", "start", "players", "assisted", "tags", "moves")
_FIELDS = {  # the heading's lines in each format
    1: ("game", "rules", "seed", *_AFTER_THE_SEED),
    2: ("game", "rules", "seed", "secret_luck", *_AFTER_THE_SEED),
}


class Player(NamedTuple):
    """The person or computer in a seat. `level` is a computer's level, or None for a person."""

    name: str = ""
    level: str | None = None


@dataclass
class Record:
    """All that is needed to play a game again: how it began, who played, and the moves."""

    game: str
    rules: int  # the version of the game's rules
    seed: int
    options: Json
    start: Json | None  # the position that the game began from, unless it was dealt
    players: list[Player] = field(default_factory=list)
    assisted: bool = False
    tags: dict[str, str] = field(default_factory=dict)
    moves: list[str] = field(default_factory=list)
    secret_luck: bool = False  # the seed keys a `SecretChance`


def checksum(text: str) -> str:
    """Return a text's CRC-32 as eight hexadecimal digits."""
    return f"{zlib.crc32(text.encode('utf-8', 'replace')):08x}"


def to_json(value: object) -> str:
    """Write JSON on one line, escaping unprintable characters but no letter of any alphabet."""
    line = json.dumps(value, ensure_ascii=False)
    if line.isprintable():
        return line
    return "".join(map(_printable, line))


def _printable(character: str) -> str:
    """Return a character as it is if it can be printed, and otherwise as a JSON escape."""
    if character.isprintable():
        return character
    return json.dumps(character).strip('"')


def from_json(text: str) -> Any:
    """Read JSON, and raise `FloppyboxError` if the text is anything else."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        if isinstance(error, json.JSONDecodeError) and "\n" in text:
            raise FloppyboxError(f"line {error.lineno} is not JSON: {error.msg}") from None
        raise FloppyboxError(f"expected JSON, not {quote(text)}") from None


def write(record: Record) -> str:
    """Return a record's text."""
    players = [player._asdict() for player in record.players]
    values = {**vars(record), "players": players, "moves": len(record.moves)}
    version = SECRET_LUCK_FORMAT if record.secret_luck else 1
    head = [f"{name} {to_json(values[name])}" for name in _FIELDS[version]]
    body = "\n".join([f"floppybox record {version}", *head, *record.moves])
    return f"{body}\nend {checksum(body)}\n"


def read(text: str, source: object) -> Record:
    """Read a text that holds one record and nothing else. Errors begin with `source`."""
    lines = filled_lines(before_ctrl_z(text))
    record = _take(lines, source)
    extra = next(lines, None)
    if extra is not None:
        raise BadFile(f"{source}: expected nothing after the end mark, found {quote(extra)}")
    return record


def text_of(data: bytes) -> str:
    """Decode a record or a journal. Its checksums find any byte that is not Unicode text."""
    return decode(data, "the record", errors="replace")


def read_with_rest(text: str, source: object) -> tuple[Record, list[str]]:
    """Read the record that a text begins with, and also return the lines after its end mark."""
    lines = filled_lines(text)
    record = _take(lines, source)
    return record, list(islice(lines, _MOST_LINES_AFTER))


def _take(lines: Iterator[str], source: object) -> Record:
    """Take one record's lines from the iterator, and name `source` in any error."""
    try:
        return _parse(lines)
    except FloppyboxError as error:
        raise about(source, error) from None


def _parse(lines: Iterator[str]) -> Record:
    """Read a record's title, heading, moves and end mark, and check its checksum."""
    title = _TITLE.fullmatch(next(lines, ""))
    if not title:
        raise BadFile("not a Floppybox record: it should begin with 'floppybox record'")
    if int(title[1]) > FORMAT:
        raise NewerFile(
            f"record format {title[1]} is from a newer Floppybox; this one reads up to {FORMAT}"
        )
    fields = _FIELDS[max(int(title[1]), 1)]
    heading = list(islice(lines, len(fields)))
    following = next(lines, None)
    if following is None:  # the heading's own last line may then be only a part
        raise BadFile("the record is cut short in its heading")
    lines = chain([following], lines)
    head = _heading(fields, heading)
    move_count = checks.whole(head["moves"], "the number of moves", 0, MOVE_LIMIT)
    moves = list(islice(lines, move_count))
    end = next(lines, None)
    if end is None:
        raise BadFile("the record is cut short: its end mark is missing")
    body = "\n".join([title[0], *heading, *moves])
    if end != f"end {checksum(body)}":
        cause = "not saved as UTF-8" if "\ufffd" in body else "cut short"
        raise BadFile(f"the record is damaged or {cause}: its checksum does not match")
    return _record(head, moves)


def _heading(fields: Iterable[str], lines: Iterable[str]) -> Json:
    """Read the heading's lines, each of which is a field's name and its value as JSON."""
    head = {}
    for name, line in zip(fields, lines, strict=True):
        word, _, value = line.partition(" ")
        if word != name:
            raise BadFile(f"expected the line '{name} ...', found {quote(line)}")
        head[name] = from_json(value)
    return head


def _record(head: Json, moves: list[str]) -> Record:
    """Check the heading's values, and build the record from them."""
    if head["seed"] is None:
        raise BadFile("the seed is missing")
    players, assisted, tags = read_who(head)
    start = head["start"]
    if start is not None:
        start = checks.mapping(start, "the start")
    return Record(
        game=checks.text(head["game"], "the game"),
        rules=checks.whole(head["rules"], "the rules version", 1, 10**9),
        seed=settle_seed(head["seed"]),
        options=checks.mapping(head["options"], "options"),
        start=start,
        players=players,
        assisted=assisted,
        tags=tags,
        moves=moves,
        secret_luck=checks.flag(head.get("secret_luck", False), "secret_luck"),
    )


def read_who(value: object) -> tuple[list[Player], bool, dict[str, str]]:
    """Read from a heading who played, whether they were assisted, and the game's tags."""
    head = checks.mapping(value, "the heading")
    tags = checks.mapping(head.get("tags"), "tags")
    players = [_player(entry) for entry in checks.listing(head.get("players"), "players")]
    assisted = checks.flag(head.get("assisted"), "assisted")
    for tag in tags.values():
        checks.text(tag, "a tag")
    return players, assisted, dict(tags)


def _player(entry: object) -> Player:
    fields = checks.mapping(entry, "a player")
    name = checks.text(fields.get("name"), "a player's name")
    if fields.get("level") is None:
        return Player(name)
    return Player(name, checks.text(fields["level"], "a player's level"))

"""What a server sends, read as warily as a file. Anything unfit raises `FloppyboxError`."""

from typing import Any, NamedTuple

from floppybox import games
from floppybox.engine import checks, record
from floppybox.engine.bots import LEVELS
from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError, quote
from floppybox.engine.rules import Rules
from floppybox.match.online.addresses import read_code

_LONGEST_TEXT = 400
_LONGEST_NAME = 100
_MOST_SECONDS = 10**9


class Sitter(NamedTuple):
    name: str
    level: str | None
    free: bool
    connected: bool
    stand_in: bool


class Table(NamedTuple):
    """How a table stands at the server, which may be some moves ahead of the screen."""

    code: str
    rules: Rules[Any]
    sitters: list[Sitter]
    seat: int | None  # this client's
    host: int | None
    started: bool
    over: bool
    turn: int | None
    idle: float
    rematch: bool  # someone has asked for one


class Welcome(NamedTuple):
    code: str
    token: str  # empty for a watcher
    stand_in_after: float


class Reaction(NamedTuple):
    seat: int
    name: str


class Refusal(NamedTuple):
    why: str
    reason: str
    do: str


def read(text: str) -> Json:
    return checks.mapping(record.from_json(text), "a message")


def line(value: object, what: str, longest: int = _LONGEST_TEXT) -> str:
    text = checks.text(value, what)
    if len(text) > longest or any(c < " " or "\ud800" <= c <= "\udfff" for c in text):
        raise checks.refuse(what, f"one line of at most {longest} characters", text)
    return text


def seconds(value: object, what: str) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise checks.refuse(what, "a number", value)
    if not abs(value) < _MOST_SECONDS:
        raise checks.refuse(what, "a likely number of seconds", value)
    return value


def welcome(message: Json) -> Welcome:
    return Welcome(
        read_code(line(message.get("table"), "the table")),
        _token(message.get("token")),
        seconds(message.get("stand_in_after"), "stand_in_after"),
    )


def _token(value: object) -> str:
    try:
        return "" if value is None else line(value, "the token")
    except FloppyboxError:  # whose message would repeat it
        raise FloppyboxError("the token must be one short line") from None


def refusal(message: Json) -> Refusal:
    reason, do = (line(message.get(key) or "", key) for key in ("reason", "do"))
    return Refusal(line(message.get("why"), "why"), reason, do)


def reaction(message: Json, seats: int) -> Reaction:
    seat = checks.whole(message.get("seat"), "the seat", 0, seats - 1)
    return Reaction(seat, line(message.get("reaction"), "the reaction"))


def table(message: Json) -> Table:
    rules = _rules(message)
    sitters = [_sitter(each) for each in checks.listing(message.get("players"), "players")]
    checks.one_of(len(sitters), "the number of players", [rules.seats])
    seat, host, turn = (
        None if message.get(key) is None else checks.whole(message[key], key, 0, rules.seats - 1)
        for key in ("seat", "host", "turn")
    )
    started, over = (checks.flag(message.get(key), key) for key in ("started", "over"))
    code = read_code(line(message.get("table"), "the table"))
    idle, rematch = seconds(message.get("idle"), "idle"), bool(message.get("rematch"))
    return Table(code, rules, sitters, seat, host, started, over, turn, idle, rematch)


def _rules(message: Json) -> Rules[Any]:
    """Never by `games.new`, which would read any file that an option names."""
    name = line(message.get("game"), "the game")
    if name not in games.NAMES or not games.has_tables(name):
        raise FloppyboxError(f"this Floppybox has no game {quote(name)} for a table")
    return games.rules_of(name)(checks.mapping(message.get("options"), "options"))


def _sitter(value: object) -> Sitter:
    fields = checks.mapping(value, "a player")
    return Sitter(
        line(fields.get("name"), "a name", _LONGEST_NAME),
        checks.one_of(fields.get("level"), "a level", (None, *LEVELS)),
        *(checks.flag(fields.get(key), key) for key in ("free", "connected", "stand_in")),
    )

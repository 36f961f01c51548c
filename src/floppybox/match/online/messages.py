"""Reads what a server sends, as warily as a file. Anything unfit raises `FloppyboxError`.

A field that a server of the first release does not send has a default here.
"""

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
_MOST = 10**9  # of seconds, games or wins


class Sitter(NamedTuple):
    """Whoever has a seat, or nobody."""

    name: str
    level: str | None
    free: bool
    connected: bool
    stand_in: bool
    away: float | None = None  # seconds

    @property
    def is_person(self) -> bool:
        return not (self.level or self.free)


class Series(NamedTuple):
    """The evening's score: its finished games, and each seat's wins."""

    games: int
    wins: list[int]


class Snapshot(NamedTuple):
    """How a table stands at the server, which may be some moves ahead of the screen."""

    code: str
    evening: str  # the code to share
    rules: Rules[Any]
    sitters: list[Sitter]
    seat: int | None  # this client's
    host: int | None
    started: bool
    over: bool
    turn: int | None
    idle: float
    rematch: bool  # the evening has gone on to a later table
    next_game: str  # the game there, if this Floppybox has it
    series: Series | None  # None from a server that keeps no evenings
    secret_luck: bool
    played: bool  # at the end: whether this client's person took part

    @property
    def hosting(self) -> bool:
        return self.seat is not None and self.seat == self.host

    @property
    def others(self) -> dict[int, Sitter]:
        """The people besides this player, by their seats."""
        seats = enumerate(self.sitters)
        return {seat: sitter for seat, sitter in seats if sitter.is_person and seat != self.seat}


class Welcome(NamedTuple):
    """A `seat` message."""

    code: str
    game: str  # empty if it is not known
    token: str  # empty for a watcher
    stand_in_after: float


class Said(NamedTuple):
    """Something that a player has said."""

    seat: int
    name: str


class Refusal(NamedTuple):
    """A `refused` message."""

    why: str
    reason: str
    do: str
    lapsed: bool


def read(text: str) -> Json:
    """Read a message's JSON."""
    return checks.mapping(record.from_json(text), "a message")


def line(value: object, what: str, longest: int = _LONGEST_TEXT) -> str:
    """Return a value that is one short line of text, with nothing that a terminal would obey."""
    text = checks.text(value, what)
    if len(text) > longest or any(c < " " or "\ud800" <= c <= "\udfff" for c in text):
        raise checks.refuse(what, f"one line of at most {longest} characters", text)
    return text


def seconds(value: object, what: str) -> float:
    """Return a value that is a likely number of seconds."""
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise checks.refuse(what, "a number", value)
    if not abs(value) < _MOST:
        raise checks.refuse(what, "a likely number of seconds", value)
    return value


def welcome(message: Json) -> Welcome:
    """Read a `seat` message."""
    return Welcome(
        read_code(line(message.get("table"), "the table")),
        _known_game(message.get("game")),
        _token(message.get("token")),
        seconds(message.get("stand_in_after"), "stand_in_after"),
    )


def _token(value: object) -> str:
    try:
        return "" if value is None else line(value, "the token")
    except FloppyboxError:  # whose message would repeat it
        raise FloppyboxError("the token must be one short line") from None


def _known_game(name: object) -> str:
    """Return the name if this Floppybox can play that game at a table, or else an empty string."""
    if isinstance(name, str) and name in games.NAMES and games.has_tables(name):
        return name
    return ""


def refusal(message: Json) -> Refusal:
    """Read a `refused` message."""
    reason, do = (line(message.get(key) or "", key) for key in ("reason", "do"))
    return Refusal(line(message.get("why"), "why"), reason, do, message.get("lapsed") is True)


def reaction(message: Json, seats: int) -> Said:
    """Read a `reaction` message."""
    seat = checks.whole(message.get("seat"), "the seat", 0, seats - 1)
    return Said(seat, line(message.get("reaction"), "the reaction"))


def snapshot(message: Json) -> Snapshot:
    """Read a `table` message, but for its game's positions and moves."""
    rules = _rules(message)
    sitters = [_sitter(each) for each in checks.listing(message.get("players"), "players")]
    checks.one_of(len(sitters), "the number of players", [rules.seats])
    code = read_code(line(message.get("table"), "the table"))
    return Snapshot(
        code=code,
        evening=read_code(line(message.get("evening", code), "the evening")),
        rules=rules,
        sitters=sitters,
        seat=_seat(message, "seat", rules.seats),
        host=_seat(message, "host", rules.seats),
        started=checks.flag(message.get("started"), "started"),
        over=checks.flag(message.get("over"), "over"),
        turn=_seat(message, "turn", rules.seats),
        idle=seconds(message.get("idle"), "idle"),
        rematch=bool(message.get("rematch")),
        next_game=_known_game(message.get("next_game") or rules.name),
        series=_series(message.get("series"), rules.seats),
        secret_luck=checks.flag(message.get("secret_luck", False), "secret_luck"),
        played=checks.flag(message.get("played", True), "played"),
    )


def _seat(message: Json, key: str, seats: int) -> int | None:
    if message.get(key) is None:
        return None
    return checks.whole(message[key], key, 0, seats - 1)


def known_options(game: str, options: Json) -> Json:
    """Leave out the options that a later release has added, as the protocol asks."""
    known = {option.name for option in games.rules_of(game).declared}
    return {name: value for name, value in options.items() if name in known}


def _rules(message: Json) -> Rules[Any]:
    name = line(message.get("game"), "the game")
    if not _known_game(name):
        raise FloppyboxError(f"this Floppybox has no game {quote(name)} for a table")
    options = known_options(name, checks.mapping(message.get("options"), "options"))
    return games.rules_of(name)(options)  # `games.new` would read any file that an option names


def _sitter(value: object) -> Sitter:
    fields = checks.mapping(value, "a player")
    away = fields.get("away")
    return Sitter(
        name=line(fields.get("name"), "a name", _LONGEST_NAME),
        level=checks.one_of(fields.get("level"), "a level", (None, *LEVELS)),
        free=checks.flag(fields.get("free"), "free"),
        connected=checks.flag(fields.get("connected"), "connected"),
        stand_in=checks.flag(fields.get("stand_in"), "stand_in"),
        away=None if away is None else seconds(away, "away"),
    )


def _series(value: object, seats: int) -> Series | None:
    if value is None:
        return None
    fields = checks.mapping(value, "the series")
    wins = checks.listing(fields.get("wins"), "wins")
    checks.one_of(len(wins), "the number of seats in the series", [seats])
    played = checks.whole(fields.get("games"), "the number of games", 0, _MOST)
    return Series(played, [checks.whole(each, "wins", 0, played) for each in wins])

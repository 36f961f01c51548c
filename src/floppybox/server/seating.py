"""All that a table holds but its moves: the game, the options, and who sits where."""

import secrets
from dataclasses import asdict, dataclass, replace
from itertools import chain, count
from typing import Any, Self

from floppybox import games
from floppybox.engine import checks
from floppybox.engine.bots import LEVELS
from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError
from floppybox.engine.game import Game
from floppybox.engine.record import Player, Record
from floppybox.engine.rules import Rules
from floppybox.server.messages import Refused

PERSON = "person"
USUAL_LEVEL = "normal"  # of a stand-in, and of the computer that gets an empty seat

_SEED_BITS = 128
_SEAT_COUNT = "players"  # the option, in a game that has it


@dataclass(frozen=True, slots=True)
class Seat:
    name: str = ""
    level: str | None = None
    key: str | None = None  # the hash of its owner's token
    stand_in: bool = False

    @property
    def free(self) -> bool:
        return not (self.level or self.key)


@dataclass(frozen=True, slots=True)
class Seating:
    game: str
    options: Json
    seats: tuple[Seat, ...]
    host: str | None = None  # a key
    seed: int | None = None  # drawn at the start
    rules: int = 0  # their version at the start
    rematch: str | None = None  # a code

    @classmethod
    def new(cls, game: object, options: object, seats: object) -> Self:
        """An empty table, from what a client sent."""
        name = checks.one_of(game, "the game", games.NAMES)
        given = {} if options is None else checks.mapping(options, "options")
        kinds = None if seats is None else checks.listing(seats, "seats")
        rules = _rules(name, given, len(kinds or ()))
        kinds = [PERSON] * rules.seats if kinds is None else kinds
        if len(kinds) != rules.seats:
            raise FloppyboxError(f"these options need {rules.seats} seats, not {len(kinds)}")
        levels = [checks.one_of(kind, "each seat", (PERSON, *LEVELS)) for kind in kinds]
        if PERSON not in levels:
            raise FloppyboxError("a table needs a seat for a person")
        empty = tuple(Seat(level=None if level == PERSON else level) for level in levels)
        return cls(name, rules.options, empty)

    @classmethod
    def from_json(cls, data: Json) -> Self:
        return replace(cls(**data), seats=tuple(Seat(**seat) for seat in data["seats"]))

    def to_json(self) -> Json:
        return asdict(self)

    def seat_of(self, key: str | None) -> int | None:
        for number, seat in enumerate(self.seats):
            if key and seat.key == key:
                return number
        return None

    def with_seat(self, number: int, seat: Seat) -> Self:
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def with_stand_in(self, number: int, stand_in: bool) -> Self:
        return self.with_seat(number, replace(self.seats[number], stand_in=stand_in))

    def spare_name(self, name: str, longest: int) -> str:
        """Wins are counted by name, so no two people at a table have the same."""
        taken = {seat.name.casefold() for seat in self.seats}
        numbered = (f"{name[: longest - 2]} {n}" for n in count(2))
        return next(each for each in chain([name], numbered) if each.casefold() not in taken)

    def joined(self, person: Seat) -> Self:
        for number, seat in enumerate(self.seats):
            if seat.free:
                return replace(self.with_seat(number, person), host=self.host or person.key)
        raise Refused("no_seat", "There is no free seat at this table.")

    def left(self, number: int) -> Self:
        after = self.with_seat(number, Seat())
        if self.host != self.seats[number].key:
            return after
        return replace(after, host=next((seat.key for seat in after.seats if seat.key), None))

    def changed(self, options: object, seats: object) -> Self:
        """People keep their seats where they can, and otherwise take the next free one."""
        if seats is None:
            seats = [seat.level or PERSON for seat in self.seats]
        after = self.new(self.game, self.options if options is None else options, seats)
        people = {number: seat for number, seat in enumerate(self.seats) if seat.key}
        if len(people) > sum(seat.free for seat in after.seats):
            raise Refused("no_seat", f"{len(people)} people are seated, and each needs a seat.")
        for number, seat in enumerate(after.seats):
            if seat.free and number in people:
                after = after.with_seat(number, people.pop(number))
        for person in people.values():
            after = after.joined(person)
        return replace(after, host=self.host)

    def started(self) -> Self:
        """With a fresh deal, so it also makes a rematch."""
        seats = tuple(
            Seat(level=USUAL_LEVEL) if seat.free else replace(seat, stand_in=False)
            for seat in self.seats
        )
        seed, version = secrets.randbits(_SEED_BITS), games.rules_of(self.game).version
        return replace(self, seats=seats, seed=seed, rules=version, rematch=None)

    def dealt(self) -> Game[Any]:
        assert self.seed is not None
        players = [Player(seat.name, seat.level) for seat in self.seats]
        saved = Record(self.game, self.rules, self.seed, self.options, None, players)
        return games.from_record(saved, "the table")


def _rules(name: str, options: Json, seats: int) -> Rules[Any]:
    """Never by `games.new`, which would read any file that an option names."""
    kind = games.rules_of(name)
    if not games.has_tables(name):
        raise FloppyboxError(f"{name} is a game for one, so it has no tables")
    if seats and any(option.name == _SEAT_COUNT for option in kind.declared):
        options = {_SEAT_COUNT: seats} | options
    return kind(options)

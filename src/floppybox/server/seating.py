"""Holds all that a table has but its moves: the game, the options, and who sits where."""

import secrets
from collections.abc import Collection, Iterator
from dataclasses import asdict, dataclass, replace
from typing import Any, Self

from floppybox import games
from floppybox.engine import checks
from floppybox.engine.bots import LEVELS
from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError
from floppybox.engine.game import Game
from floppybox.engine.names import spare_name
from floppybox.engine.record import SECRET_LUCK_FORMAT, Player, Record
from floppybox.engine.rules import Rules
from floppybox.server.messages import Refused

PERSON = "person"
USUAL_LEVEL = "normal"  # of a stand-in, and of the computer that gets an empty seat

_SEED_BITS = 128
_SEAT_COUNT = "players"  # the option, in a game that has it
_LAPSED_KEPT = 16


@dataclass(frozen=True, slots=True)
class Seat:
    """One seat. A seat that is freed after the start keeps its name, and has a stand-in."""

    name: str = ""
    level: str | None = None
    key: str | None = None  # the hash of its owner's token
    stand_in: bool = False
    wins: int = 0  # in the evening's earlier games
    record_format: int = 1  # the newest that its owner's client can read

    @property
    def free(self) -> bool:
        return not (self.level or self.key)

    @property
    def kind(self) -> str:
        """What the protocol's `seats` calls this seat: `person`, or a computer's level."""
        return self.level or PERSON


@dataclass(frozen=True, slots=True)
class Seating:
    """A table's game and seats. Each method that changes them returns a new seating."""

    game: str
    options: Json
    seats: tuple[Seat, ...]
    host: str | None = None  # a key
    seed: int | None = None  # drawn at the start
    rules: int = 0  # their version at the start
    secret_luck: bool = False  # settled at the start
    rematch: str | None = None  # the code of a later table of the evening
    next_game: str | None = None  # the name of the game there
    evening: str | None = None  # the code of the evening's first table, unless this is it
    earlier_games: int = 0
    lapsed: tuple[str, ...] = ()  # the keys of the last few seats that were left or freed

    @classmethod
    def new(cls, game: object, options: object, seats: object) -> Self:
        """Make an empty table from what a client sent."""
        name = checks.one_of(game, "the game", games.NAMES)
        given = {} if options is None else checks.mapping(options, "options")
        if seats is None:
            rules = _rules(name, given, 0)
            kinds = [PERSON] * rules.seats
        else:
            kinds = checks.listing(seats, "seats")
            rules = _rules(name, given, len(kinds))
        if len(kinds) != rules.seats:
            raise FloppyboxError(f"these options need {rules.seats} seats, not {len(kinds)}")
        for kind in kinds:
            checks.one_of(kind, "each seat", (PERSON, *LEVELS))
        if PERSON not in kinds:
            raise FloppyboxError("a table needs a seat for a person")
        empty = tuple(Seat() if kind == PERSON else Seat(level=kind) for kind in kinds)
        return cls(name, rules.options, empty)

    @classmethod
    def from_json(cls, data: Json) -> Self:
        seats = tuple(Seat(**seat) for seat in data["seats"])
        return replace(cls(**data), seats=seats, lapsed=tuple(data.get("lapsed", ())))

    def to_json(self) -> Json:
        return asdict(self)

    # Looking

    def seat_of(self, key: str | None) -> int | None:
        """Return the number of the seat that a key owns, if there is one."""
        for number, seat in enumerate(self.seats):
            if key and seat.key == key:
                return number
        return None

    @property
    def people(self) -> dict[int, Seat]:
        """The seats that have an owner, by their numbers."""
        return {number: seat for number, seat in enumerate(self.seats) if seat.key}

    @property
    def players(self) -> list[Player]:
        return [Player(seat.name, seat.level) for seat in self.seats]

    @property
    def has_secret_luck(self) -> bool:
        """Whether the game is, or would now be, dealt with secret luck.

        A client replays the record at the end, so every player's client has to know that luck.
        """
        if self.seed is not None:
            return self.secret_luck
        return all(seat.record_format >= SECRET_LUCK_FORMAT for seat in self.people.values())

    # People

    def with_seat(self, number: int, **changes: Any) -> Self:
        """Change some fields of one seat."""
        return self._with(number, replace(self.seats[number], **changes))

    def _with(self, number: int, seat: Seat) -> Self:
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def _first_free(self) -> int:
        for number, seat in enumerate(self.seats):
            if seat.free:
                return number
        raise Refused("no_seat", "There is no free seat at this table.")

    def joined(self, person: Seat, longest_name: int) -> Self:
        """Give a newcomer a free seat: the one that was freed from that name, or else the first."""
        own = [n for n, seat in enumerate(self.seats) if seat.free and seat.name == person.name]
        number = own[0] if own else self._first_free()
        # Wins are counted by name, and a screen calls its own player "You".
        taken = ["You", *(seat.name for n, seat in enumerate(self.seats) if n != number)]
        name = spare_name(person.name, taken, longest_name)
        seated = self._with(number, replace(person, name=name, wins=self.seats[number].wins))
        return replace(seated, host=self.host or person.key)

    def freed(self, number: int) -> Self:
        """Take a seat from its owner, whose token lapses. If that was the host, the next hosts."""
        seat = self.seats[number]
        assert seat.key
        if self.seed is None:
            after = self._with(number, Seat(wins=seat.wins))
        else:
            after = self._with(number, Seat(seat.name, stand_in=True, wins=seat.wins))
        host = self.host
        if host == seat.key:
            host = next((person.key for person in after.people.values()), None)
        return replace(after, host=host, lapsed=(*self.lapsed, seat.key)[-_LAPSED_KEPT:])

    # Games

    def changed(self, options: object, seats: object) -> Self:
        """Replace the options, the kinds of seat, or both."""
        if options is None:
            options = self.options
        if seats is None:
            seats = [seat.kind for seat in self.seats]
        return self._moved_into(self.new(self.game, options, seats))

    def _moved_into(self, empty: "Seating") -> Self:
        """Take another table's game and seats. People stay put, or take the next free seat."""
        people = self.people
        if len(people) > sum(seat.free for seat in empty.seats):
            raise Refused("no_seat", f"{len(people)} people are seated, and each needs a seat.")
        after = replace(self, game=empty.game, options=empty.options, seats=empty.seats)
        for number, (old, new) in enumerate(zip(self.seats, empty.seats, strict=False)):
            if new.free and number in people:
                after = after._with(number, people.pop(number))
            elif not old.key and old.free == new.free:
                after = after.with_seat(number, wins=old.wins)
        for person in people.values():
            after = after._with(after._first_free(), person)
        return after

    def after_game(self, code: str, winners: Collection[int]) -> Self:
        """Return the same people before their next game. `code` is that of the finished table."""
        seats = []
        for number, seat in enumerate(self.seats):
            wins = seat.wins + 1 if number in winners else seat.wins
            seats.append(replace(seat, wins=wins, stand_in=seat.free))
        return replace(
            self,
            seats=tuple(seats),
            seed=None,
            evening=self.evening or code,
            earlier_games=self.earlier_games + 1,
        )

    def for_game(self, game: object, options: object) -> Self:
        """Seat the same people for another game, or for other options."""
        name = self.game if game is None else checks.one_of(game, "the game", games.NAMES)
        given = {} if options is None else checks.mapping(options, "options")
        rules = next(self._rules_that_seat_all(name, given), None) or _rules(name, given, 0)
        kinds = [seat.kind for seat in self.seats[: rules.seats]]
        kinds += [PERSON] * (rules.seats - len(kinds))
        for number in range(rules.seats):  # computers make way for people whose seats have gone
            if kinds.count(PERSON) < len(self.people):
                kinds[number] = PERSON
        return self._moved_into(self.new(name, rules.options, kinds))

    def _rules_that_seat_all(self, name: str, options: Json) -> Iterator[Rules[Any]]:
        """Yield a game's rules for as many seats as this table has, and then for fewer."""
        for count in range(len(self.seats), len(self.people) - 1, -1):
            try:
                yield _rules(name, options, count)
            except FloppyboxError:
                continue

    def started(self) -> Self:
        """Draw the seed, and give each seat that nobody has had to a computer."""
        seats = []
        for seat in self.seats:
            empty = seat.free and not seat.stand_in
            seats.append(Seat(level=USUAL_LEVEL, wins=seat.wins) if empty else seat)
        return replace(
            self,
            seats=tuple(seats),
            seed=secrets.randbits(_SEED_BITS),
            rules=games.rules_of(self.game).version,
            secret_luck=self.has_secret_luck,
        )

    def dealt(self) -> Game[Any]:
        """Return the game before its first move."""
        assert self.seed is not None
        saved = Record(self.game, self.rules, self.seed, self.options, None, self.players)
        saved.secret_luck = self.secret_luck
        return games.from_record(saved, "the table")


def _rules(name: str, options: Json, seats: int) -> Rules[Any]:
    """Make a game's rules, for so many seats if it has that option and `seats` is not 0."""
    # `games.new` would read any file that an option names.
    kind = games.rules_of(name)
    if not games.has_tables(name):
        raise FloppyboxError(f"{name} is a game for one, so it has no tables")
    if seats and any(option.name == _SEAT_COUNT for option in kind.declared):
        options = {_SEAT_COUNT: seats} | options
    return kind(options)

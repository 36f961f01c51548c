"""Asks who sits where: a person, a computer or nobody. The last answers are remembered."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import TypeVar

from floppybox.engine.bots import LEVELS
from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError
from floppybox.engine.names import name_key, tidy_name
from floppybox.engine.record import Player
from floppybox.kit.services import Services
from floppybox.ui.blocks import Block, Button, Choice, Row, TextField
from floppybox.ui.input import TypedLine
from floppybox.ui.page import Page

T = TypeVar("T")

SEAT_NAME_LIMIT = 16  # a name has to fit beside a board

_PERSON = "person"
_NOBODY = "nobody"
_USUAL_LEVEL = "normal"
_SITTERS = {_PERSON: "Person", **{level: f"Computer: {level}" for level in LEVELS}}
_MEMORY = "sign-in"


def sign_in(services: Services, options: Json, seats: Sequence[str]) -> None:
    """Ask who takes each seat, and start: `Disk(setup=partial(sign_in, seats=("x", "o")))`."""
    form = SeatsForm(services, seats)
    start = Button(form.verb, lambda: form.start(options), primary=True)
    services.open(Page(form.title, lambda: [*form.rows(), Row(start)], wide=True))


class SeatsForm:
    """The rows of a sign-in page that ask who takes each seat.

    With `fewest`, seats may be left empty. `characters` names the computer in each seat, unless
    the player gives it another name. In a lobby the form begins as the table stands, asks for no
    names and remembers nothing.
    """

    def __init__(
        self,
        services: Services,
        seats: Sequence[str],
        fewest: int | None = None,
        characters: Mapping[str, str] = {},
    ) -> None:
        self._services = services
        self._fewest = fewest or len(seats)
        self._characters = {seat: characters.get(seat, "") for seat in seats}
        self._choices = {**_SITTERS, _NOBODY: "Nobody"} if fewest else _SITTERS
        self.full = False  # while it is set, computers sit in the empty seats
        self._table: dict[str, Player] = {}
        if services.lobby:
            self.title, self.verb = "Seats and options", "Done"
            self._table = _at_table(services.lobby.seats, seats)
            memory = dict.fromkeys(seats, _NOBODY)
            memory |= {seat: player.level or _PERSON for seat, player in self._table.items()}
        else:
            self.title, self.verb = "Sign in", "Start"
            memory = services.recall(_MEMORY)
        self._memory = memory if isinstance(memory, dict) else {}
        usual = dict.fromkeys(seats, _USUAL_LEVEL) | {seats[0]: _PERSON}
        self._chosen = {seat: self.recall(seat, usual[seat], self._choices) for seat in seats}
        # A seat has two names, so that a computer never inherits a person's.
        self._people = {seat: TypedLine("", SEAT_NAME_LIMIT) for seat in seats}
        self._computers = {
            seat: TypedLine(self._characters[seat], SEAT_NAME_LIMIT) for seat in seats
        }
        for seat, sitter in self._chosen.items():
            name = self.recall(f"{seat} name", "")
            if name:
                self._name(seat, sitter).set(name)

    def recall(self, key: str, default: T, allowed: Collection[T] | None = None) -> T:
        """Return an answer from last time, if the settings file holds one that fits."""
        value = self._memory.get(key)
        if isinstance(value, type(default)) and (allowed is None or value in allowed):
            return value
        return default

    @property
    def _sitters(self) -> dict[str, str]:
        in_empty = _USUAL_LEVEL if self.full else _NOBODY
        return {seat: in_empty if who == _NOBODY else who for seat, who in self._chosen.items()}

    def _name(self, seat: str, sitter: str) -> TypedLine:
        return self._computers[seat] if sitter in LEVELS else self._people[seat]

    @property
    def computers(self) -> list[str]:
        """The seats that computers have."""
        return [seat for seat, sitter in self._sitters.items() if sitter in LEVELS]

    @property
    def taken(self) -> list[str]:
        """The seats that are not empty."""
        return [seat for seat, sitter in self._sitters.items() if sitter != _NOBODY]

    def take_only(self, seats: Sequence[str]) -> None:
        """Fill these seats and empty the rest. If that unseats every person, seat one again."""
        had_person = _PERSON in self._chosen.values()
        for seat, sitter in self._chosen.items():
            if seat not in seats:
                self._chosen[seat] = _NOBODY
            elif sitter == _NOBODY:
                self._chosen[seat] = _USUAL_LEVEL
        if had_person and _PERSON not in self._chosen.values():
            self._chosen[seats[0]] = _PERSON

    def rows(self, narrow: bool = False) -> list[Block]:
        """Return a row for each seat. A `narrow` page asks only for people's names."""
        return [self._row(seat, sitter, narrow) for seat, sitter in self._sitters.items()]

    def _row(self, seat: str, sitter: str, narrow: bool) -> Block:
        choices = _SITTERS if self.full else self._choices
        title = seat.title()
        change = partial(self._chosen.__setitem__, seat)
        if self._table:
            seated = self._table.get(seat, Player())
            name = seated.name if sitter == _PERSON and seated.name else "A friend"
            return Choice(title, choices | {_PERSON: name}, sitter, change)
        line = self._name(seat, sitter)
        if narrow and sitter == _NOBODY:
            return Choice(title, choices, sitter, change)
        if narrow and sitter != _PERSON and not self._given(seat, sitter):
            return Choice(f"{title}: {line.text}" if line.text else title, choices, sitter, change)
        label = f"{title}'s name" if self._services.listening else "Name"
        return Row(Choice(title, choices, sitter, change), TextField(label, line))

    def _given(self, seat: str, sitter: str) -> str:
        """Return the name that the player typed for a seat, if any."""
        name = tidy_name(self._name(seat, sitter).text)
        if sitter in LEVELS and name == self._characters[seat]:
            return ""
        return name

    def _player(self, seat: str) -> Player:
        sitter = self._sitters[seat]
        name = self._given(seat, sitter)
        if sitter != _PERSON:
            return Player(name or self._characters[seat] or seat.title(), sitter)
        return Player(name or seat.title())

    def start(self, options: Json, **answers: object) -> None:
        """Start the game, with a player in each seat that is taken. `recall` keeps `answers`."""
        if len(self.taken) < self._fewest:
            raise FloppyboxError(f"a game needs at least {self._fewest} players")
        players = [self._player(seat) for seat in self.taken]
        keys = [name_key(player.name) for player in players]
        for player, key in zip(players, keys, strict=True):
            if keys.count(key) > 1:
                cause = f"two players are called {player.name}"
                raise FloppyboxError(f"{cause}: give one of them another name")
        if not self._table:
            names = {f"{seat} name": self._given(seat, who) for seat, who in self._chosen.items()}
            self._services.remember(_MEMORY, names | self._chosen | answers)
        self._services.start(options, players=players)


def _at_table(taken: Mapping[str, Player], seats: Sequence[str]) -> dict[str, Player]:
    """Match a lobby's players to a form's seats: by order if all are taken, and else by name."""
    if len(taken) == len(seats):
        return dict(zip(seats, taken.values(), strict=True))
    return dict(taken)

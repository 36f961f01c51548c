"""Who sits where: a person, a computer or nobody. The last answers are remembered."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import TypeVar

from floppybox.engine.bots import LEVELS
from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError
from floppybox.engine.record import Player
from floppybox.kit.services import Services
from floppybox.ui.blocks import Block, Button, Choice, Row, TextField
from floppybox.ui.input import TypedLine
from floppybox.ui.page import Page

T = TypeVar("T")

NAME_LIMIT = 16

_PERSON, _NOBODY, _USUAL_LEVEL = "person", "nobody", "normal"
_SITTERS = {_PERSON: "Person", **{level: f"Computer: {level}" for level in LEVELS}}
_MEMORY = "sign-in"


def sign_in(services: Services, options: Json, seats: Sequence[str]) -> None:
    """Ask who takes each seat, and start: `Disk(setup=partial(sign_in, seats=("x", "o")))`."""
    seating = Seating(services, seats)
    start = Button(seating.verb, lambda: seating.start(options), primary=True)
    services.open(Page(seating.title, lambda: [*seating.rows(), Row(start)], wide=True))


class Seating:
    """The seats' part of a sign-in that asks more. With `fewest`, seats may be left empty.

    `characters` names the computer in each seat, unless the player gives it another name.
    For a table's lobby it begins as the table stands, asks no names and remembers nothing.
    """

    def __init__(
        self,
        services: Services,
        seats: Sequence[str],
        fewest: int | None = None,
        characters: Mapping[str, str] = {},
    ) -> None:
        self._services, self._fewest = services, fewest or len(seats)
        self.full = False  # while it is set, computers sit in the empty seats
        self._table = _at_table(services.lobby.seats, seats) if services.lobby else {}
        self.title, self.verb = (
            ("Seats and options", "Done") if self._table else ("Sign in", "Start")
        )
        memory = services.recall(_MEMORY)
        if self._table:
            memory = dict.fromkeys(seats, _NOBODY)
            memory |= {seat: player.level or _PERSON for seat, player in self._table.items()}
        self._memory = memory if isinstance(memory, dict) else {}
        self._choices = _SITTERS | ({_NOBODY: "Nobody"} if fewest else {})
        usual = dict.fromkeys(seats, _USUAL_LEVEL) | {seats[0]: _PERSON}
        self._chosen = {seat: self.recall(seat, usual[seat], self._choices) for seat in seats}
        self._characters = {seat: characters.get(seat, "") for seat in seats}
        # A seat has two names, so that a computer never inherits a person's.
        self._people, self._computers = {}, {}
        for seat, sitter in self._chosen.items():
            name, computer = self.recall(f"{seat} name", ""), sitter in LEVELS
            self._people[seat] = TypedLine("" if computer else name, NAME_LIMIT)
            self._computers[seat] = TypedLine(name * computer or self._characters[seat], NAME_LIMIT)

    def recall(self, key: str, default: T, allowed: Collection[T] | None = None) -> T:
        """An answer from last time, if the settings file holds one that fits."""
        value = self._memory.get(key)
        if isinstance(value, type(default)) and (allowed is None or value in allowed):
            return value
        return default

    @property
    def _sitters(self) -> dict[str, str]:
        stand_in = _USUAL_LEVEL if self.full else _NOBODY
        return {seat: stand_in if who == _NOBODY else who for seat, who in self._chosen.items()}

    def _name(self, seat: str, sitter: str) -> TypedLine:
        return (self._computers if sitter in LEVELS else self._people)[seat]

    @property
    def computers(self) -> list[str]:
        return [seat for seat, sitter in self._sitters.items() if sitter in LEVELS]

    @property
    def taken(self) -> list[str]:
        return [seat for seat, sitter in self._sitters.items() if sitter != _NOBODY]

    def take_only(self, seats: Sequence[str]) -> None:
        """Fill these seats and empty the rest. If a person was playing, one still is."""
        sitters, someone = self._chosen, _PERSON in self._chosen.values()
        for seat, sitter in sitters.items():
            taken = _USUAL_LEVEL if sitter == _NOBODY else sitter
            sitters[seat] = taken if seat in seats else _NOBODY
        if someone and _PERSON not in sitters.values():
            sitters[seats[0]] = _PERSON

    def rows(self, narrow: bool = False) -> list[Block]:
        """A `narrow` page has room only for the names that the player gave or may want to."""
        rows: list[Block] = []
        choices = _SITTERS if self.full else self._choices
        for seat, sitter in self._sitters.items():
            title, line = seat.title(), self._name(seat, sitter)
            change = partial(self._chosen.__setitem__, seat)
            unnamed = sitter == _NOBODY or (sitter != _PERSON and not self._given(seat, sitter))
            if self._table:
                seated = self._table.get(seat, Player()).name * (sitter == _PERSON)
                person = {_PERSON: seated or "A friend"}
                rows.append(Choice(title, choices | person, sitter, change))
            elif narrow and unnamed:
                label = f"{title}: {line.text}" if line.text and sitter != _NOBODY else title
                rows.append(Choice(label, choices, sitter, change))
            else:
                label = f"{title}'s name" if self._services.words_only else "Name"
                rows.append(Row(Choice(title, choices, sitter, change), TextField(label, line)))
        return rows

    def _given(self, seat: str, sitter: str) -> str:
        """The name that the player typed, if any."""
        name = self._name(seat, sitter).text.strip()
        return "" if sitter in LEVELS and name == self._characters[seat] else name

    def _player(self, seat: str) -> Player:
        sitter = self._sitters[seat]
        name = self._given(seat, sitter)
        if sitter != _PERSON:
            return Player(name or self._characters[seat] or seat.title(), sitter)
        alone = [*self._sitters.values()].count(_PERSON) == 1
        return Player(name or ("You" if alone else seat.title()))

    def start(self, options: Json, **answers: object) -> None:
        """Play, with a player for each seat that is taken. `answers` are kept for `recall`."""
        if len(self.taken) < self._fewest:
            raise FloppyboxError(f"a game needs at least {self._fewest} players")
        players = [self._player(seat) for seat in self.taken]
        names = [player.name.casefold() for player in players]
        if twin := next((p.name for p in players if names.count(p.name.casefold()) > 1), None):
            raise FloppyboxError(f"two players are called {twin}: give one of them another name")
        memory = {f"{seat} name": self._given(seat, who) for seat, who in self._chosen.items()}
        if not self._table:
            self._services.remember(_MEMORY, memory | self._chosen | answers)
        self._services.start(options, players=players)


def _at_table(taken: Mapping[str, Player], seats: Sequence[str]) -> dict[str, Player]:
    """The rules need to name their seats only if some can be left empty."""
    return dict(zip(seats, taken.values(), strict=True) if len(taken) == len(seats) else taken)

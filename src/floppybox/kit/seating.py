"""Who sits where: a person, a computer or nobody. The last answers are remembered."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import TypeVar

from floppybox.engine.bots import LEVELS
from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError
from floppybox.engine.record import Player
from floppybox.kit.services import Services
from floppybox.ui.blocks import Block, Button, Choice, Entry, Row
from floppybox.ui.input import Line
from floppybox.ui.page import Page

T = TypeVar("T")

TITLE = "Sign in"
NAME_LIMIT = 16

_PERSON, _NOBODY, _USUAL_LEVEL = "person", "nobody", "normal"
_SITTERS = {_PERSON: "Person", **{level: f"Computer: {level}" for level in LEVELS}}
_MEMORY = "sign-in"


def sign_in(services: Services, options: Json, seats: Sequence[str]) -> None:
    """Ask who takes each seat, and start: `Disk(setup=partial(sign_in, seats=("x", "o")))`."""
    seating = Seating(services, seats)
    start = Button("Start", lambda: seating.start(options), primary=True)
    services.open(Page(TITLE, lambda: [*seating.rows(), Row(start)], wide=True))


class Seating:
    """The seats' part of a sign-in that asks more. With `fewest`, seats may be left empty."""

    def __init__(self, services: Services, seats: Sequence[str], fewest: int | None = None) -> None:
        self._services, self._fewest = services, fewest or len(seats)
        memory = services.recall(_MEMORY)
        self._memory = memory if isinstance(memory, dict) else {}
        self._choices = _SITTERS | ({_NOBODY: "Nobody"} if fewest else {})
        usual = dict.fromkeys(seats, _USUAL_LEVEL) | {seats[0]: _PERSON}
        self._sitters = {seat: self.recall(seat, usual[seat], self._choices) for seat in seats}
        self._names = {seat: Line(self.recall(f"{seat} name", ""), NAME_LIMIT) for seat in seats}

    def recall(self, key: str, default: T, allowed: Collection[T] | None = None) -> T:
        """An answer from last time, if the settings file holds one that fits."""
        value = self._memory.get(key)
        if isinstance(value, type(default)) and (allowed is None or value in allowed):
            return value
        return default

    @property
    def taken(self) -> list[str]:
        return [seat for seat, sitter in self._sitters.items() if sitter != _NOBODY]

    def take_only(self, seats: Sequence[str]) -> None:
        """Fill these seats and empty the rest. If a person was playing, one still is."""
        sitters, someone = self._sitters, _PERSON in self._sitters.values()
        for seat, sitter in sitters.items():
            taken = _USUAL_LEVEL if sitter == _NOBODY else sitter
            sitters[seat] = taken if seat in seats else _NOBODY
        if someone and _PERSON not in sitters.values():
            sitters[seats[0]] = _PERSON

    def rows(self, narrow: bool = False) -> list[Block]:
        """A `narrow` page has room for people's names only."""
        rows: list[Block] = []
        for seat, sitter in self._sitters.items():
            title = seat.title()
            choice = Choice(title, self._choices, sitter, partial(self._sitters.__setitem__, seat))
            label = f"{title}'s name" if self._services.words_only else "Name"
            name = Entry(label, self._names[seat])
            rows.append(choice if narrow and sitter != _PERSON else Row(choice, name))
        return rows

    def start(self, options: Json, **answers: object) -> None:
        """Play, with a player for each seat that is taken. `answers` are kept for `recall`."""
        if len(self.taken) < self._fewest:
            raise FloppyboxError(f"a game needs at least {self._fewest} players")
        names = {seat: line.text.strip() for seat, line in self._names.items()}
        alone = [*self._sitters.values()].count(_PERSON) == 1
        players = [
            Player(names[seat] or ("You" if alone else seat.title()))
            if self._sitters[seat] == _PERSON
            else Player(names[seat] or seat.title(), self._sitters[seat])
            for seat in self.taken
        ]
        memory = {f"{seat} name": name for seat, name in names.items()}
        self._services.remember(_MEMORY, memory | self._sitters | answers)
        self._services.start(options, players=players)

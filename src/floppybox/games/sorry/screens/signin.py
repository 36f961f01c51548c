"""The sign-in: who plays which colour, and which game. It remembers the last answers."""

from functools import partial

from floppybox.engine.bots import LEVELS
from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError
from floppybox.engine.record import Player
from floppybox.games.sorry.rules.board import COLOURS
from floppybox.games.sorry.rules.rules import USUAL_COLOURS, SorryRules
from floppybox.games.sorry.screens import settings
from floppybox.games.sorry.screens.picture_parts import line_up
from floppybox.games.sorry.screens.shaped import ShapedPage
from floppybox.kit.services import Services
from floppybox.ui.blocks import YES_NO, Block, Button, Choice, Entry, Figure, Paragraph, Row
from floppybox.ui.input import Line

NAME_LIMIT = 16
VARIANTS = {"classic": "Classic", "quick": "Quick start", "teams": "Teams", "points": "Points"}
ABOUT = {
    "classic": "The first to bring four pawns Home wins.",
    "quick": "One pawn of each colour begins outside Start.",
    "teams": "Red and yellow play blue and green. Move either colour; eight Home wins.",
    "points": "Hold five cards and choose which to play. Pawns Home score points.",
}

_PERSON, _NOBODY, _USUAL_LEVEL = "person", "nobody", "normal"
_SITTERS = {
    _PERSON: "Person",
    **{level: f"Computer: {level}" for level in LEVELS},
    _NOBODY: "Nobody",
}
_MEMORY = "sign-in"


def _recalled(memory: object, key: str, allowed: object, default: object) -> object:
    """An answer from the settings file, which may hold anything."""
    value = memory.get(key) if isinstance(memory, dict) else None
    fits = type(value) is type(default) and (not isinstance(allowed, dict) or value in allowed)
    return value if fits else default


class SignIn(ShapedPage):
    def __init__(self, services: Services, options: Json) -> None:
        self._services = services
        recall = partial(_recalled, services.recall(_MEMORY))
        self._names = {c: Line(str(recall(f"{c} name", None, "")), NAME_LIMIT) for c in COLOURS}
        usual = dict.fromkeys(COLOURS, _USUAL_LEVEL) | {COLOURS[0]: _PERSON}
        self._seats = {colour: str(recall(colour, _SITTERS, usual[colour])) for colour in COLOURS}
        self._slide = bool(recall("slide", YES_NO, True))
        self._variant = str(recall("variant", VARIANTS, "classic"))
        self._prefill({name: value for name, value in options.items() if value is not None})
        super().__init__("Sign in", self._blocks, wide=True)

    def _prefill(self, options: Json) -> None:
        """What a command or a link asks for overrides what was remembered."""
        settled = SorryRules(options).options
        self._slide = bool(options.get("slide_after_swap", self._slide))
        if "players" in options or "colours" in options:
            self._seat_only(settled["colours"])
            if self._variant == "teams" and settled["players"] < len(COLOURS):
                self._variant = "classic"
        self._set_variant(options.get("variant", self._variant))

    def _seat_only(self, colours: list[str]) -> None:
        seats, someone = self._seats, _PERSON in self._seats.values()
        for colour, sitter in seats.items():
            taken = _USUAL_LEVEL if sitter == _NOBODY else sitter
            seats[colour] = taken if colour in colours else _NOBODY
        if someone and _PERSON not in seats.values():
            seats[colours[0]] = _PERSON

    def _set_variant(self, variant: str) -> None:
        self._variant = variant
        if variant == "teams":
            self._seat_only(list(COLOURS))

    def _seat(self, colour: str) -> Block:
        """A phone has room for people's names only."""
        sitter, title = self._seats[colour], colour.title()
        choice = Choice(title, _SITTERS, sitter, partial(self._seats.__setitem__, colour))
        name = Entry(
            f"{title}'s name" if self._services.words_only else "Name", self._names[colour]
        )
        return Row(choice, name) if self.shape != "tall" or sitter == _PERSON else choice

    def _blocks(self) -> list[Block]:
        services = self._services
        seated = [n for n, colour in enumerate(COLOURS) if self._seats[colour] != _NOBODY]
        variant = Choice("Game", VARIANTS, self._variant, self._set_variant)
        slide = Choice("Slide after a swap", YES_NO, self._slide, partial(setattr, self, "_slide"))
        return [
            *[Figure(76, lambda p, box: line_up(p, box, seated))] * (self.shape == "wide"),
            *map(self._seat, COLOURS),
            Row(variant, slide),
            Row(
                settings.choice(services, settings.MODE), settings.choice(services, settings.SPEED)
            ),
            Paragraph(ABOUT[self._variant], "dim"),
            Row(Button("Start", self._start, primary=True)),
        ]

    def _start(self) -> None:
        seats = {colour: sitter for colour, sitter in self._seats.items() if sitter != _NOBODY}
        if len(seats) not in USUAL_COLOURS:
            raise FloppyboxError("a game needs at least two players")
        options = {
            "colours": list(seats),
            "variant": self._variant,
            "slide_after_swap": self._slide,
        }
        names = {colour: line.text.strip() for colour, line in self._names.items()}
        alone = [*seats.values()].count(_PERSON) == 1
        players = [
            Player(names[colour] or ("You" if alone else colour.title()))
            if sitter == _PERSON
            else Player(names[colour] or colour.title(), sitter)
            for colour, sitter in seats.items()
        ]
        memory = {f"{colour} name": name for colour, name in names.items()} | self._seats
        self._services.remember(_MEMORY, memory | {"variant": self._variant, "slide": self._slide})
        self._services.start(options, players=players)

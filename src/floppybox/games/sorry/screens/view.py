"""Gathers all that the picture, the cells and the words may know. Nothing hidden is in it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from floppybox.games.sorry.art.characters import Mood
from floppybox.games.sorry.rules.board import COLOUR_OF, SAFE, Board
from floppybox.games.sorry.rules.cards import call
from floppybox.games.sorry.rules.events import Event
from floppybox.games.sorry.rules.names import Names
from floppybox.games.sorry.rules.rules import SorryRules
from floppybox.games.sorry.screens import sentences
from floppybox.games.sorry.screens.animation import Animation
from floppybox.games.sorry.screens.choosing import Answer, Choosing, Landing
from floppybox.ui.commands import Command
from floppybox.ui.input import Action


@dataclass(frozen=True)
class View:
    """One moment of a game, as every kind of screen shows it."""

    rules: SorryRules
    names: Names
    levels: dict[int, str | None]
    animation: Animation
    still: bool
    spectating: bool
    choosing: Choosing | None  # while a question is up
    hand: Sequence[int]  # in the points game, the cards of the person who is looking
    veiled: bool  # the device is being passed
    skippable: bool
    winners: Sequence[int]
    remark: str  # on a move that makes itself
    awaited: Command | None  # the one button that the game is waiting for

    @property
    def you(self) -> int | None:
        """The viewer's colour."""
        return self.names.you

    @property
    def board(self) -> Board:
        return self.animation.board

    @property
    def colour(self) -> int:
        return self.animation.face.colour

    @property
    def card(self) -> int | None:
        """The card that is up, or None while it is face down."""
        if self.choosing:
            return self.choosing.card
        beat = self.animation.beat
        turning = beat and beat.kind == "draw" and self.animation.progress < 0.5
        return None if turning and not self.still else self.animation.face.card

    @property
    def yours(self) -> bool:
        """Whether the card that is up is the viewer's."""
        return self.colour == self.you and not self.winners

    def mood(self, colour: int) -> Mood:
        if self.winners:
            return "glad" if colour in self.winners else "sad"
        return next((r.mood for r in self.animation.reactions if r.colour == colour), "calm")

    @property
    def answers(self) -> Sequence[Answer]:
        return self.choosing.answers if self.choosing else ()

    @property
    def focus(self) -> int | None:
        return self.choosing.focus if self.choosing else None

    @property
    def headline(self) -> str:
        name = self.names.subject(self.colour)
        if self.winners:
            return sentences.won(self.names, self.winners)
        if self.veiled:
            return f"Pass to {name}"
        if self.card is None:
            return "Your turn" if self.yours else f"{name} to play"
        if self.choosing and self.rules.holds_cards:
            return f"Playing {call(self.card)}"
        return sentences.drew(self.rules, name, self.card)

    @property
    def prompt(self) -> str:
        """The question, or else what is going on."""
        if self.choosing:
            return self.choosing.question
        if self.veiled:
            return "Everyone else, look away."
        if self.animation.beat and self.animation.beat.kind == "reshuffle":
            return "Reshuffling the discards…"
        if self.winners:
            return "Every pawn is Home."
        if self.remark or self.awaited:
            return self.remark
        # Your own turn may be over in a moment, so it stays up to be read while the others play.
        own = [e for e in self.animation.log if e.colour == self.you and e.colour is not None]
        if own and not self.yours:
            return sentences.your_last_turn(own[-1])
        return f"{sentences.CARD_RULES[self.card]}." if self.card else ""

    def trail(self, pointed: int | None) -> Sequence[Event]:
        """Return the way to draw: of the answer pointed at, of a hint, or of an unshown move."""
        if not self.choosing:
            return self.animation.trail
        if pointed is None and self.choosing.hinted and self.focus == self.choosing.hint_focus:
            return self.choosing.hinted[len(self.choosing.first_leg) :]
        number = self.focus if pointed is None else pointed
        return () if number is None else self.answers[number].events

    def landings(self) -> list[tuple[int, Landing, Action | None]]:
        """Return each landing with its answer's number and its click. A shared square has none."""
        found = [(n, mark) for n, answer in enumerate(self.answers) for mark in answer.landings]
        sharing = Counter(_square_of(mark) for _, mark in found)
        return [
            (n, mark, _landing_action(n, mark) if sharing[_square_of(mark)] == 1 else None)
            for n, mark in found
        ]


def _square_of(landing: Landing) -> tuple[int, int | None]:
    """Return a landing's place, with its colour if each colour has such a place of its own."""
    return landing.place, COLOUR_OF[landing.pawn] if landing.place >= SAFE else None


def _landing_action(number: int, landing: Landing) -> Action:
    return Action("play", landing.move) if landing.move else Action("answer", number)

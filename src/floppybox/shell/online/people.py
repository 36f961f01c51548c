"""Handles the people around a game at a table: what they say, and seats that need help."""

from functools import partial
from typing import NamedTuple

from floppybox.engine.errors import FloppyboxError
from floppybox.match.online import addresses
from floppybox.match.online.guest import Guest
from floppybox.match.online.messages import Snapshot
from floppybox.match.online.seat_states import SeatState
from floppybox.shell.context import Context, online
from floppybox.shell.dialogs import closing
from floppybox.shell.online import company
from floppybox.ui.blocks import Block, Button, Paragraph, Row, TextTable
from floppybox.ui.page import Page

_BUBBLE_SECONDS = 4.0


class SeatOffer(NamedTuple):
    """The one thing that a player may want to do besides moving. The screen shows its button."""

    button: Button
    why: str
    typed: str  # the command for it in plain lines


class People:
    """The company at one table, as one screen deals with it."""

    def __init__(self, context: Context, guest: Guest) -> None:
        self._context = context
        self.guest = guest
        self.bubbles: dict[int, tuple[str, float]] = {}  # by seat: the words, and the time left
        self.last_words: dict[int, str] = {}  # what each seat has said since the game ended

    @property
    def table(self) -> Snapshot:
        assert self.guest.table
        return self.guest.table

    # Talking

    def heard(self, seat: int, text: str) -> None:
        """Note what someone has said."""
        self.bubbles[seat] = (text, _BUBBLE_SECONDS)
        if self.table.over:
            self.last_words[seat] = text

    def tick(self, seconds: float) -> None:
        bubbles = self.bubbles.items()
        self.bubbles = {s: (text, left - seconds) for s, (text, left) in bubbles if left > seconds}

    def wake(self) -> float | None:
        return min((left for _, left in self.bubbles.values()), default=None)

    def say(self, reaction: str) -> None:
        self.guest.ask("react", reaction=reaction)

    def ask_what_to_say(self) -> None:
        """Open the page of reactions."""
        if self.table.seat is None:
            raise FloppyboxError("only those who have a seat can speak")
        buttons = [
            Button(text, closing(self._context.shell, partial(self.say, name)), str(number))
            for number, (name, text) in enumerate(company.REACTIONS.items(), 1)
        ]
        self._context.open(Page("Say to the table", [Row(*buttons[:3]), Row(*buttons[3:])]))

    # Seats

    @property
    def replaced(self) -> bool:
        """Whether a computer is standing in for this player."""
        table = self.table
        return table.seat is not None and table.sitters[table.seat].stand_in and not table.over

    def take_seat_back(self) -> None:
        self.guest.ask("back")

    def stand_in(self) -> None:
        self.guest.ask("stand_in")

    def sit_down(self) -> None:
        """Open the page on which a watcher takes a free seat, or returns to their own."""
        online(self._context.shell).sit_down(self.table.evening, self.guest.file.server)

    @property
    def offer(self) -> SeatOffer | None:
        table = self.table
        match = self.guest.match
        if not self.guest.connected or table.rematch:
            return None
        if self.replaced:
            back = Button("Take my seat back", self.take_seat_back, "c")
            return SeatOffer(back, "A computer plays for you.", "my seat")
        if table.seat is None and any(sitter.free for sitter in table.sitters):
            sit = Button("Take the free seat", self.sit_down, "c")
            return SeatOffer(sit, "A seat is free.", "sit down")
        caught_up = match is not None and match.shown == match.told
        if table.turn is not None and caught_up and self.guest.until_stand_in == 0:
            name = table.sitters[table.turn].name
            let = Button(f"Let a computer play for {name}", self.stand_in, "c")
            return SeatOffer(let, f"{name} is taking a while.", "stand in")
        return None

    def free_buttons(self) -> list[Button]:
        """Return a button for each seat that this player, as the host, may free just now."""
        return [
            Button(f"Free {sitter.name}'s seat", partial(self._ask_to_free, sitter.name))
            for seat, sitter in self.table.others.items()
            if self.guest.until_may_free(seat) == 0
        ]

    def _ask_to_free(self, name: str) -> None:
        def free() -> None:
            for seat, sitter in self.table.others.items():  # the seats may have moved meanwhile
                if sitter.name == name:
                    self.guest.ask("remove", seat=seat)

        text = f"Anyone with the code can then take it, and so can {name}, from any device."
        if self.table.started and not self.table.over:
            text += " Until then a computer plays it."
        self._context.confirm(f"Free {name}'s seat?", text, "Free it", free)

    def _forget(self) -> None:
        self.guest.forget()
        self._context.shell.go_home()

    def lost_table(self) -> list[Block]:
        """Return what to show, if anything, when the server says that it has no such table."""
        if self.guest.state is not SeatState.UNKNOWN:
            return []
        text = "The server does not know this table. Floppybox keeps your seat and goes on asking."
        return [Paragraph(text, "bad"), Button("Forget this table", self._forget, "f")]

    def menu(self) -> list[Block]:
        """Return the lines about the company for a game's menu."""
        table = self.table
        shell = self._context.shell
        buttons = self.free_buttons()
        offer = self.offer
        if offer:
            buttons.insert(0, offer.button)
        if table.seat is not None:
            buttons.append(Button("Say something", self.ask_what_to_say, "s"))
        code = addresses.spell_code(table.evening)
        return [
            TextTable(company.rows(table), mark=table.turn),
            *self.lost_table(),
            *(Button(each.label, closing(shell, each.press), each.key) for each in buttons),
            Paragraph(f"Others can watch, or take a free seat, with the code {code}.", "dim"),
        ]

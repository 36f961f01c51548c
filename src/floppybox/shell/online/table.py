"""Shows a game at a server's table. `people.py` and `strip.py` deal with the company around it."""

from collections.abc import Sequence
from typing import Any

from floppybox.engine.errors import FloppyboxError
from floppybox.engine.record import Player
from floppybox.kit.commands import HINT, SAY, UNDO
from floppybox.match.base import Event, Moved
from floppybox.match.online.guest import Guest
from floppybox.match.online.remote import RemoteMatch
from floppybox.match.online.seat_states import SeatState
from floppybox.shell.context import Context
from floppybox.shell.online import company, strip
from floppybox.shell.online.people import People
from floppybox.shell.online.result import TableResult
from floppybox.shell.online.strip import Status
from floppybox.shell.pages import starting
from floppybox.shell.scenes import bar
from floppybox.shell.scenes.seat import SeatScene
from floppybox.ui import widgets
from floppybox.ui.blocks import Block
from floppybox.ui.geometry import TAP, Box
from floppybox.ui.grid import BOLD, LEAST_ROWS, REVERSE, Grid
from floppybox.ui.input import ANY_KEY, Action, Keys
from floppybox.ui.picture import Picture

_OFFER = Action("take the offer")
_OFFER_KEY = "f6"


class TableScene(SeatScene[RemoteMatch[Any]]):
    """A game at a table, whose moves are shown at the pace of its controls."""

    pause_title = "At the table"
    aid = SAY

    def __init__(self, context: Context, guest: Guest) -> None:
        assert guest.match
        self._guest = guest
        self.people = People(context, guest)
        super().__init__(context, guest.match)

    # The shell's commands

    def retry(self, count: int) -> None:
        """Play on from an earlier move of the finished game, with computers for the others."""
        game = self.game.revealed()
        game.rewind(count)
        game.tags.clear()
        for seat, (name, level) in enumerate(game.players):
            if self.match.viewer not in (seat, None):
                game.players[seat] = Player(name, level or "normal")
        starting.play_on(self.context, game)

    def start_again(self) -> None:
        self._guest.follow()

    def undo(self) -> None:
        raise FloppyboxError("there is no undo at a table")

    redo = undo

    def hint(self) -> None:
        raise FloppyboxError("there are no hints at a table")

    def say_something(self) -> None:
        self.people.ask_what_to_say()

    def menu(self) -> Sequence[Block]:
        return [*self.people.menu(), *super().menu()]

    def show_result(self) -> None:
        super().show_result()
        self.context.open(TableResult(self.context, self.match, self.people))

    def what_is_kept(self) -> str:
        if self.game.over or self.match.viewer is None:
            return ""
        kept = "Your seat is kept, and Continue leads back to it."
        if self._guest.file.server:
            return kept
        return f"{kept} The others can play only while Floppybox runs here."

    def leave(self) -> None:
        kept = self.what_is_kept()
        super().leave()
        if kept:
            self.shell.notify(kept)

    # How things stand

    def _heard(self, event: Event) -> None:
        if isinstance(event, Moved) and self.match.shown - 1 in self.match.stand_in_moves:
            self.context.say("A computer plays this move for you.")
        super()._heard(event)

    def _trouble(self) -> str:
        """Return what is wrong with the line, if anything."""
        if self._guest.state is SeatState.UNKNOWN:
            return "The server has lost this table. See the menu."
        if self._guest.connected:
            return ""
        return "Reconnecting… Your move is waiting." if self.match.pending else "Reconnecting…"

    def _status(self) -> Status:
        """Say whose turn it is on the screen, which may be behind the server."""
        game = self.game
        if self._trouble():
            return Status(self._trouble(), urgent=True, trouble=True)
        if game.over:
            return Status("Game over")
        if self.people.replaced:
            return Status("A computer plays for you", urgent=True, trouble=True)
        seat = self.controls.seat_on_show
        if seat == game.viewer:
            return Status("Your turn", urgent=True)
        turn = f"{game.players[seat].name}'s turn"
        return Status(f"Watching · {turn}" if game.viewer is None else turn)

    # Input

    def keys(self) -> Keys:
        if self.people.replaced:
            return {ANY_KEY: _OFFER}
        if self.people.offer and not self.ended:
            return {**super().keys(), _OFFER_KEY: _OFFER}
        return super().keys()

    def act(self, action: Action) -> None:
        offer = self.people.offer
        if self.people.replaced:
            self.people.take_seat_back()
        elif action != _OFFER:
            super().act(action)
        elif offer:
            offer.button.press()

    def command(self, line: str) -> None:
        typed = " ".join(line.lower().split())
        word, _, rest = typed.partition(" ")
        offer = self.people.offer
        if word == "say":
            self._say(rest)
        elif typed == "who":
            for sentence in company.sentences(self.people.table):
                self.context.say(sentence)
        elif typed == "stand in":
            self.people.stand_in()
        elif offer and typed == offer.typed:
            offer.button.press()
        elif self.people.replaced:
            self.people.take_seat_back()
        else:
            super().command(line)

    def _say(self, typed: str) -> None:
        found = [name for name, text in company.REACTIONS.items() if text.lower().startswith(typed)]
        if len(found) == 1:
            self.people.say(found[0])
        else:
            self.say_something()

    # Output

    def words(self) -> list[str]:
        lines = list(super().words())
        if self._guest.state is SeatState.UNKNOWN:
            lines.append(self._trouble())
        elif not self._guest.connected:
            lines.append("The line is down. Trying again.")
        if self.match.pending and not self._guest.connected:
            lines.append("Your move will be sent when the line is back.")
        if self.people.offer:
            lines.append(self.people.offer.why)
        return lines

    def prompt(self) -> str:
        offer = self.people.offer
        if self.people.replaced:
            return "Press Return to take your seat back."
        if offer and not self.game.over:
            label = offer.button.label
            return f"Type {offer.typed} to {label[0].lower()}{label[1:]}."
        if self.match.persons_turn or self.game.over:
            return super().prompt()
        if self.match.viewer is None:
            return "You are watching. Type who to hear who is here."
        return "Meanwhile, type who to hear who is here, or say to say something."

    def picture(self, p: Picture, box: Box) -> None:
        say = [] if self.game.viewer is None else [SAY]
        room = bar.draw(p, box, self.title, self.over_note, self._tools(p, say))
        top, room = room.cut_top(strip.HEIGHT)
        self.controls.picture(p, room)
        strip.draw(p, top.inset(14 if p.shape == "wide" else 8, 0), self._status(), self.people)
        offer = self.people.offer
        if p.shape == "tall" and not self.match.persons_turn:  # clear of the board and the offer
            p.notice_room = room.inset(6).cut_bottom(3.25 * TAP)[0]
        if offer and not self.ended:
            spot = room.inset(8).cut_bottom(TAP)[0]
            if p.shape != "tall":
                spot = spot.cut_right(spot.w * 0.45)[0]
            key = _OFFER_KEY.upper()
            widgets.button(p, spot, offer.button.label, _OFFER, kind="primary", key=key)

    def cells(self, grid: Grid) -> None:
        grid.instead = {UNDO: None, HINT: None if self.game.viewer is None else SAY}
        super().cells(grid.part(0, 0, grid.width, max(grid.height - 1, LEAST_ROWS)))
        offer = self.people.offer
        if not offer or self.ended:
            strip.put(grid, self._status(), self.people)
            return
        key = "Any key" if self.people.replaced else _OFFER_KEY.upper()
        line = f" {offer.why} {key}: {offer.button.label}".ljust(grid.width)
        grid.put(0, grid.height - 1, line, grid.theme.accent, grid.theme.on_accent, REVERSE | BOLD)
        grid.hot(0, grid.height - 1, grid.width, 1, _OFFER)

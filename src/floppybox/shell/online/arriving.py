"""Shows the pages that lead to a table: making one, joining one, and going back to a seat."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError
from floppybox.engine.names import tidy_name
from floppybox.kit.sign_in import SEAT_NAME_LIMIT
from floppybox.match import challenge
from floppybox.match.online import addresses
from floppybox.shell.online.visit import HERE, SERVER, Visit
from floppybox.shell.pages import challenges
from floppybox.shell.state import Shell
from floppybox.store.seats import HeldSeat
from floppybox.ui.blocks import Block, Button, Paragraph, Row, TextField
from floppybox.ui.input import Action, TypedLine
from floppybox.ui.page import Page

_NO_SERVER = (
    "This copy of the site has no server for tables. Open the link that a friend sends you, or "
    "host a table from Floppybox on a computer."
)
_LISTENS = "listens on your home network"
_LISTENING = (
    "Hosting makes this machine listen on your home network until you quit. Anyone on that "
    "network can then open Floppybox in a browser, and join if they have the code."
)


class _ChoosePlace(Page):
    """A page on which Return after a name never begins to host: only that button does."""

    def act(self, action: Action) -> None:
        has_usual = any(isinstance(each, Button) and each.primary for each in self.controls)
        if action.name == "enter" and self.editing and not has_usual:
            raise FloppyboxError("now choose where the table is kept")
        super().act(action)


class Arriving:
    """The ways to a table. Each ends by beginning a `Visit`."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._host = shell.host
        self._in_browser = bool(shell.host.address)
        name = shell.store.settings.get("name")
        known = name if isinstance(name, str) else ""
        self._name = TypedLine(known, SEAT_NAME_LIMIT, selected=True)

    @property
    def _usual_server(self) -> str:
        """A site's own server, or else the one that was used last, or an empty string."""
        if self._in_browser:
            return addresses.read_server(self._host.server) if self._host.server else ""
        last = self._shell.store.settings.get(SERVER)
        return last if isinstance(last, str) else ""

    def _take_name(self) -> str:
        """Return the name that was typed, and remember it."""
        name = tidy_name(self._name.text)
        if not name:
            raise FloppyboxError("type your name first, so that the others know you")
        self._shell.store.settings.set("name", name)
        return name

    def _ask_for_seat(self, server: str, request: Json) -> None:
        Visit(self._shell, server).guest.ask_for_seat(request)

    def _ask(self, title: str, about: str, field: TextField, then: Callable[[str], object]) -> None:
        """Ask for one line. The page stays under the next, so that a slip can be mended."""

        def go_on() -> None:
            if not field.line.text.strip():
                raise FloppyboxError(f"the {field.label.lower()} is empty")
            then(field.line.text.strip().removeprefix("1 "))  # the field's number, in plain lines

        go = Row(Button("Go on", go_on, primary=True))
        self._shell.open(Page(title, [Paragraph(about, "dim"), field, go]))

    def _ask_server(self, then: Callable[[str], object]) -> None:
        usual = self._usual_server.rstrip("/")
        field = TextField("Address", TypedLine(usual, addresses.LONGEST, selected=True), first=True)
        about = "Such as 192.168.1.20 or https://example.org. It is remembered."
        self._ask("Which server?", about, field, lambda text: then(addresses.read_server(text)))

    # A new table

    def with_friends(self, game: str) -> None:
        """Ask for the player's name, and where a new table is to be kept."""
        usual = self._usual_server
        if self._in_browser and not usual:
            self._shell.open(Page("Play with friends", [Paragraph(_NO_SERVER)]), game)
            return
        create = partial(self._create, game)
        blocks: list[Block] = [TextField("Your name", self._name, first=not self._name.text)]
        if usual:
            at = "" if self._in_browser else f"at {addresses.short(usual)}"
            blocks.append(Button("Make a table", partial(create, usual), "m", True, at))
        if self._host.serve:
            here = Button("Host on this machine", partial(create, HERE), "h", detail=_LISTENS)
            blocks += [here, Paragraph(_LISTENING, "dim")]
        rest = [Button("Join a table", self.join, "j")]
        if not self._in_browser:
            elsewhere = partial(self._create_elsewhere, game)
            rest.append(Button("Another server" if usual else "Use a server", elsewhere, "s"))
        self._shell.open(_ChoosePlace("Play with friends", [*blocks, Row(*rest)]), game)

    def _create(self, game: str, server: str) -> None:
        self._ask_for_seat(server, {"do": "create", "game": game, "name": self._take_name()})

    def _create_elsewhere(self, game: str) -> None:
        self._take_name()
        self._ask_server(partial(self._create, game))

    # Someone else's

    def join(self, text: str = "", server: str = "") -> None:
        """Follow a link, a code, an address or a challenge. Whatever it lacks is asked for."""
        if challenge.is_challenge(text):
            challenges.open_link(self._shell, text)
            return
        invited, code = addresses.read(text) if text else ("", "")
        server = invited or server
        usual = self._usual_server
        if self._in_browser and (server or code) and not usual:
            raise FloppyboxError(_NO_SERVER)
        if self._in_browser and server not in ("", usual):
            raise FloppyboxError(f"that table is at {addresses.short(server)}; open its link there")
        if not code:
            self._ask_code(server)
        elif server or usual:
            self.sit_down(code, server or usual, guessed=not (server or self._in_browser))
        else:
            self._ask_server(partial(self.sit_down, code))

    def _ask_code(self, server: str) -> None:
        line = TypedLine("", challenge.LONGEST + addresses.LONGEST)
        about = (
            "A table's code and link are on the screen of whoever made it. "
            "A friend's challenge also opens here."
        )
        field = TextField("Code or link", line, first=True)
        self._ask("Join a table", about, field, partial(self.join, server=server))

    def sit_down(self, code: str, server: str, guessed: bool = False) -> None:
        """Open the page that asks for the player's name, to join a table.

        A seat already stored for this table is offered rather than resumed. Browser tabs share the
        stored seats, so it may be another person's.
        """
        request: Json = {"do": "join", "table": code}
        held = self._shell.store.seats.at(code)
        blocks: list[Block] = []
        for seat in held:
            label = f"Back to your seat as {seat.name}" if seat.name else "Back to your seat"
            detail = "" if seat.server else _LISTENS
            blocks.append(Button(label, partial(self.resume, seat), "", seat is held[0], detail))
        if held:
            self._name.set("")

        def sit() -> None:
            self._ask_for_seat(server, request | {"name": self._take_name()})

        blocks.append(TextField("Your name", self._name, first=not (held or self._name.text)))
        if guessed:
            other = partial(self._ask_server, partial(self.sit_down, code))
            instead = f"instead of {addresses.short(server)}"
            blocks.append(Button("Another server", other, detail=instead))
        watch = Button("Just watch", partial(self._ask_for_seat, server, request | {"watch": True}))
        blocks.append(Row(watch, Button("Sit down", sit, primary=not held)))
        self._shell.open(Page(f"Join table {addresses.spell_code(code)}", blocks))

    # One's own

    def continue_button(self, seat: HeldSeat) -> Button:
        """Return a menu's line for a seat that the player holds."""
        label = f"Continue with {seat.company}" if seat.company else "Continue at your table"
        if not seat.server:
            detail = _LISTENS
        elif seat.over:
            detail = "the result, or the next game"
        else:
            detail = f"as {seat.name}" if seat.name else ""
        return Button(label, partial(self.resume, seat), detail=detail)

    def offer(self, seat: HeldSeat) -> None:
        """Go back to a seat, after asking if this machine would begin to listen."""
        if seat.server:
            self.resume(seat)
            return
        go_on = replace(self.continue_button(seat), primary=True)
        self._shell.open(Page("Host your table again?", [Paragraph(_LISTENING), go_on]))

    def resume(self, seat: HeldSeat, by_itself: bool = False) -> None:
        """Go back to a seat. A reload does so `by_itself`, which does not end a stand-in."""
        latest = self._shell.store.seats.read(seat.path) or seat
        Visit(self._shell, seat.server, latest).guest.come_back(by_itself)

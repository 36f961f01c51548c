"""The pages that lead to a table: making one, joining one, and going back to a seat."""

from collections.abc import Callable
from functools import partial

from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError
from floppybox.kit.sign_in import SEAT_NAME_LIMIT
from floppybox.match.online import addresses
from floppybox.shell.online.visit import HERE, SERVER, Visit
from floppybox.shell.state import Shell
from floppybox.store.seats import Seat
from floppybox.ui.blocks import Block, Button, Paragraph, Row, TextField
from floppybox.ui.input import TypedLine
from floppybox.ui.page import Page

_NO_SERVER = (
    "This copy of the site has no server for tables. Open the link that a friend sends you, or "
    "host a table from Floppybox on a computer."
)
_LISTENING = (
    "Hosting makes this machine listen on your home network until you quit. Anyone on that "
    "network can then open Floppybox in a browser, and join if they have the code."
)


class Arriving:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._host = shell, shell.host
        name = shell.store.settings.get("name")
        self._name = TypedLine(
            name if isinstance(name, str) else "", SEAT_NAME_LIMIT, selected=True
        )

    @property
    def _usual_server(self) -> str:
        """A site's own, or else the one that was used last."""
        if self._host.address:
            return self._host.server and addresses.read_server(self._host.server)
        last = self._shell.store.settings.get(SERVER)
        return last if isinstance(last, str) else ""

    def _named(self) -> str:
        if not (name := self._name.text.strip()):
            raise FloppyboxError("type your name first, so that the others know you")
        self._shell.store.settings.set("name", name)
        return name

    def _visit(self, server: str, request: Json, seat: Seat | None = None) -> None:
        Visit(self._shell, server, request, seat)

    def _ask(self, title: str, about: str, entry: TextField, then: Callable[[str], object]) -> None:
        """The page stays under the next, so that a slip can be mended."""

        def go_on() -> None:
            if not entry.line.text.strip():
                raise FloppyboxError(f"the {entry.label.lower()} is empty")
            then(entry.line.text.strip())

        go = Row(Button("Go on", go_on, primary=True))
        self._shell.open(Page(title, [Paragraph(about, "dim"), entry, go]))

    def _ask_server(self, then: Callable[[str], object]) -> None:
        usual = self._usual_server.rstrip("/")
        entry = TextField("Address", TypedLine(usual, addresses.LONGEST, selected=True), first=True)
        about = "Such as 192.168.1.20 or https://example.org. It is remembered."
        self._ask("Which server?", about, entry, lambda text: then(addresses.read_server(text)))

    # A new table

    def with_friends(self, game: str) -> None:
        host, usual = self._host, self._usual_server
        create = partial(self._create, game)
        blocks: list[Block] = [TextField("Your name", self._name, first=not self._name.text)]
        if host.address and not usual:
            blocks = [Paragraph(_NO_SERVER)]
        elif usual:
            at = "" if host.address else f"at {addresses.short(usual)}"
            blocks.append(Button("Make a table", partial(create, usual), "m", True, at))
        if host.serve:
            here = Button("Host on this machine", partial(create, HERE), "h", not usual)
            blocks += [here, Paragraph(_LISTENING, "dim")]
        rest = [Button("Join a table", self.join, "j")] * bool(usual or not host.address)
        if not host.address:
            elsewhere = partial(self._create_elsewhere, game)
            rest.append(Button("Another server" if usual else "Use a server", elsewhere, "s"))
        self._shell.open(Page("Play with friends", [*blocks, *[Row(*rest)] * bool(rest)]), game)

    def _create(self, game: str, server: str) -> None:
        self._visit(server, {"do": "create", "game": game, "name": self._named()})

    def _create_elsewhere(self, game: str) -> None:
        self._named()
        self._ask_server(partial(self._create, game))

    # Someone else's

    def join(self, text: str = "", server: str = "") -> None:
        """`text` is a link, a code or an address. Whatever it lacks is asked for."""
        invited, code = addresses.read(text) if text else ("", "")
        server, usual = invited or server, self._usual_server
        if self._host.address and not usual:
            raise FloppyboxError(_NO_SERVER)
        if self._host.address and server not in ("", usual):
            raise FloppyboxError(f"that table is at {addresses.short(server)}; open its link there")
        if not code:
            entry = TextField("Code or link", TypedLine("", addresses.LONGEST), first=True)
            about = "The table's code and link are on the screen of whoever made it."
            self._ask("Join a table", about, entry, partial(self.join, server=server))
        elif server or usual:
            self._sit_down(code, server or usual, guessed=not (server or self._host.address))
        else:
            self._ask_server(partial(self._sit_down, code))

    def _sit_down(self, code: str, server: str, guessed: bool = False) -> None:
        """Two tabs of one browser share their seats, so a seat is offered and never assumed."""
        request: Json = {"do": "join", "table": code}
        held = [s for s in self._shell.store.seats.of() if s.code == code and s.unfinished]
        blocks: list[Block] = [
            Button(f"Back to your seat as {seat.name}", partial(self.resume, seat), primary=not n)
            for n, seat in enumerate(held)
        ]
        if held:
            self._name.set("")

        def sit() -> None:
            self._visit(server, request | {"name": self._named()})

        blocks.append(TextField("Your name", self._name, first=not (held or self._name.text)))
        if guessed:
            other = partial(self._ask_server, partial(self._sit_down, code))
            instead = f"instead of {addresses.short(server)}"
            blocks.append(Button("Another server", other, detail=instead))
        watch = Button("Just watch", partial(self._visit, server, request | {"watch": True}))
        blocks.append(Row(watch, Button("Sit down", sit, primary=not held)))
        self._shell.open(Page(f"Join table {addresses.spell_code(code)}", blocks))

    # One's own

    def resume(self, seat: Seat) -> None:
        who = {"token": seat.token} if seat.token else {"watch": True}
        self._visit(seat.server, {"do": "join", "table": seat.code, **who}, seat)

"""A stay at a table: it hears the server, and puts up the screen that the table calls for."""

import os
from collections.abc import Callable
from functools import partial
from typing import Any

from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError
from floppybox.engine.game import Game
from floppybox.engine.phrases import counted
from floppybox.engine.record import Player
from floppybox.match.keeper import Keeper
from floppybox.match.online import addresses
from floppybox.match.online.guest import Changed, Dropped, Ended, Guest, News, Trouble
from floppybox.match.online.messages import Reaction, Table
from floppybox.shell.context import Context
from floppybox.shell.online import company
from floppybox.shell.online.lobby import Lobby
from floppybox.shell.online.table import TableScene
from floppybox.shell.scenes.game import soonest
from floppybox.shell.state import Shell
from floppybox.store.seats import FOLDER, Seat
from floppybox.ui.blocks import Block, Button, Paragraph, Row
from floppybox.ui.page import Page
from floppybox.ui.scene import Scene
from floppybox.ui.sound import Tune

HERE = ""  # in the place of a server's address: the one that this machine hosts
SERVER = "server"  # the setting that holds the last one used

_YOUR_TURN = Tune("G5 C6:3", 0.1, "sine", 0.6, bell=True)
_NEWS = Tune("E5 A5", 0.05, "sine", 0.3)
_WHILE_BUILDING = 1.0  # seconds between looks at whether the site is ready


def _account(missed: int, passed_over: int) -> str:
    few = " Here are the last few." if passed_over else ""
    return f"You missed {counted(missed, 'move')}.{few}" if missed else ""


class _Connecting(Page):
    def __init__(self, blocks: Callable[[], list[Block]], on_closed: Callable[[bool], object]):
        super().__init__("Connecting", blocks)
        self._on_closed = on_closed

    def closed(self) -> None:
        self._on_closed(False)


class Visit:
    """It is the shell's `visit` for as long as its screen is on the stack.

    `disk` gives a game's context by its name, which only the server may know.
    """

    def __init__(
        self,
        shell: Shell,
        server: str,
        request: Json,
        seat: Seat | None = None,
    ) -> None:
        host = shell.host
        if not host.connect or not (server or host.serve):
            raise FloppyboxError("this screen cannot reach that table")
        self._shell, self._server, self._seat = shell, server, seat
        self._disk = partial(Context, shell)
        self._serve = None if server else host.serve
        address = self._serve().local if self._serve else addresses.read_server(server)
        if shell.visit:
            shell.go_home()
        self.guest = Guest(
            host.connect, address, request, self._players, self._enter, seat and seat.seen
        )
        self._trouble = self._offer = ""
        self._rung: tuple[str, int] | None = None  # the table and the move last rung for
        self._building = False
        self._screen: Scene | None = _Connecting(self._connecting, self._closed)
        self._showing: object = None  # the code, and the match, that the screen is for
        shell.open(self._screen)
        shell.visit = self

    def _connecting(self) -> list[Block]:
        where = addresses.short(self.guest.server)
        text = f"Asking {where} for the table…"
        if self._trouble:
            text = f"{where} does not answer. Your seat is kept, and Floppybox goes on trying."
        forget = [Button("Forget this table", partial(self._end, True), "f")] * bool(self._trouble)
        return [Paragraph(text), Row(*forget, Button("Cancel", self._shell.close, primary=True))]

    def _enter(self, game: Game[Any]) -> Keeper:
        return self._shell.library(game.name).enter(game)

    def _players(self, table: Table) -> list[Player]:
        characters = self._disk(table.rules.name).disk.characters
        seats = zip(table.rules.seat_names, table.sitters, strict=True)
        return [
            Player(s.name or characters.get(title.lower(), title), s.level) for title, s in seats
        ]

    # What the shell asks

    @property
    def place(self) -> str:
        return self._seat.path if self._seat else ""

    @property
    def expecting(self) -> bool:
        return self.guest.expecting

    @property
    def your_turn(self) -> bool:
        """Whether the others are waiting for this player, who has seen why or is not looking."""
        table, match = self.guest.table, self.guest.match
        if not (table and match) or table.seat is None or table.turn != table.seat:
            return False
        scene, rung = self._screen, self._rung == (table.code, match.told)
        caught_up = match.shown == match.told or match.persons_turn
        seen = caught_up and isinstance(scene, TableScene) and scene.controls.ready
        return not match.pending and (seen or rung or not self._shell.watched)

    def wake(self) -> float | None:
        screen, shell = self._screen, self._shell
        covered = screen.wake() if screen and screen is not shell.top else None
        return soonest(self.guest.wake(), covered, _WHILE_BUILDING if self._building else None)

    def tick(self, seconds: float) -> None:
        shell = self._shell
        for news in self.guest.hear():
            shell.dirty = True
            self._take(news)
            if shell.visit is not self:
                return
            self._refresh()
        if self._serve and self._building != self._serve().building:
            self._building, shell.dirty = not self._building, True
            self._refresh()
        if isinstance(scene := self._screen, TableScene):
            self._follow(scene, seconds)

    def _refresh(self) -> None:
        top = self._shell.top
        if self._screen and isinstance(top, Page) and self._shell.backdrop is self._screen:
            top.refresh()  # the menu lists who is connected
        elif self._screen:
            self._screen.refresh()

    def _follow(self, scene: TableScene, seconds: float) -> None:
        match, shell = scene.match, self._shell
        if passed := match.catch_up():
            shell.notify(_account(passed + match.told - match.shown, passed))
        if scene is not shell.top:
            scene.tick(seconds)
        if self._seat and self._seat.seen != match.shown:
            self._keep()
        turn = self._seat and (self._seat.code, match.told)
        if self.your_turn and self._rung != turn:
            self._rung, shell.dirty = turn, True
            scene.context.sound(_YOUR_TURN)
            if scene is not shell.top:
                shell.notify("It is your turn.")
        if self._offer != (offer := scene.offer):
            self._offer, shell.dirty = offer, True
            self._refresh()
            if offer and (shell.host.draws_cells or shell.host.words_only):
                shell.notify(offer)

    # News

    def _take(self, news: News) -> None:
        shell = self._shell
        match news:
            case Changed(before, missed):
                self._trouble = ""
                self._changed(before, missed)
            case Reaction(seat, name) if name in company.REACTIONS and self.guest.table:
                self._tell([f"{self.guest.table.sitters[seat].name}: {company.REACTIONS[name]}"])
            case Trouble(text):
                if self.guest.connected or text != self._trouble:
                    shell.notify(text, warning=not self.guest.connected)
                self._trouble = text
            case Dropped():
                self._trouble = self._trouble or "dropped"
            case Ended(text, gone):
                self._end(gone)
                shell.notify(text)

    def _tell(self, lines: list[str]) -> None:
        if lines:
            self._shell.notify(" ".join(lines))
            self._shell.sounds.append(_NEWS)

    def _changed(self, before: Table | None, missed: int | None) -> None:
        shell, table, match = self._shell, self.guest.table, self.guest.match
        assert table
        if self._showing != (showing := (table.code, table.rules.name, match)):
            self._showing, self._screen = showing, None
            context = self._disk(table.rules.name)
            shell.go_home()
            self._screen = (
                TableScene(context, self.guest, self._server == HERE, self._closed)
                if match
                else Lobby(context, self.guest, self._server == HERE, self._closed)
            )
            context.open(self._screen)
            if self._server:
                shell.store.settings.set(SERVER, self._server)
        elif before:
            self._tell(company.changes(before, table))
        if missed is not None and match:
            shell.notify(f"Back at the table. {_account(missed, match.catch_up())}".strip())
        self._keep()

    # The seat in the store

    def _keep(self) -> None:
        guest, old, seats = self.guest, self._seat, self._shell.store.seats
        table, welcome = guest.table, guest.welcome
        if not (table and welcome and table.code == welcome.code):
            return
        if not old:  # those that only a reload needed
            for spent in (seat for seat in seats.of() if not seat.unfinished):
                seats.forget(spent)
        self._seat = Seat(
            old.path if old else f"{FOLDER}/{table.rules.name}.{os.urandom(6).hex()}.json",
            self._server,
            table.code,
            welcome.token,
            "" if table.seat is None else table.sitters[table.seat].name,
            company.listed(company.others(table)),
            guest.match.shown if guest.match else 0,
            table.over,
        )
        if self._seat != old:
            seats.keep(self._seat)

    def _end(self, forget: bool) -> None:
        if forget and self._seat:
            self._shell.store.seats.forget(self._seat)
            self._seat = self.guest.table = None
        if self._screen:
            self._shell.close_above(self._screen)
            self._shell.close()

    def _closed(self, forget: bool) -> None:
        if not self._screen:  # it is only making way for the next
            return
        self._keep()
        if forget and self._seat:
            self._shell.store.seats.forget(self._seat)
        self._screen = self._shell.visit = None
        self.guest.close()

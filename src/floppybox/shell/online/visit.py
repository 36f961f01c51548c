"""Hears a table's news for the shell, and puts up the screen that the table calls for."""

from typing import Any

from floppybox.engine.errors import FloppyboxError
from floppybox.engine.game import Game
from floppybox.engine.phrases import counted
from floppybox.engine.record import Player
from floppybox.match.keeper import Keeper
from floppybox.match.online import addresses
from floppybox.match.online.guest import Changed, Ended, Guest, News, Setback
from floppybox.match.online.messages import Said, Snapshot
from floppybox.match.online.remote import RemoteMatch
from floppybox.match.online.seat_file import SeatFile
from floppybox.match.online.seat_states import SeatState
from floppybox.shell.context import Context
from floppybox.shell.online import company
from floppybox.shell.online.lobby import LobbyPage
from floppybox.shell.online.result import TableResult
from floppybox.shell.online.table import TableScene
from floppybox.shell.scenes.game import soonest
from floppybox.shell.state import Shell
from floppybox.store.seats import HeldSeat
from floppybox.ui.blocks import Block, Button, Paragraph, Row
from floppybox.ui.page import Page
from floppybox.ui.scene import Scene
from floppybox.ui.sound import Tune

HERE = ""  # in the place of a server's address: the one that this machine hosts
SERVER = "server"  # the setting that holds the last one used

_YOUR_TURN = Tune("G5 C6:3", 0.1, "sine", 0.6, bell=True)
_NEWS = Tune("E5 A5", 0.05, "sine", 0.3)
_WHILE_BUILDING = 1.0  # seconds between looks at whether the site is ready


class Visit:
    """A stay at a server. It is the shell's `visit` for as long as its `screen` is on the stack.

    Its `guest` holds the seat's state, and has still to be told to ask for a seat or come back.
    """

    def __init__(self, shell: Shell, server: str, held: HeldSeat | None = None) -> None:
        host = shell.host
        if not host.connect or not (server or host.serve):
            raise FloppyboxError("this screen cannot reach that table")
        self._shell = shell
        self._serve = host.serve if server == HERE else None
        address = self._serve().local if self._serve else addresses.read_server(server)
        if shell.visit:
            shell.go_home()
        self.guest = Guest(host.connect, address, SeatFile(shell.store.seats, server, held), self)
        self._trouble = ""  # the last since the table was heard of
        self._choices: object = None  # what the screen offered when it was last looked at
        self._rung_for: tuple[RemoteMatch[Any], int] | None = None  # with the number of its moves
        self._building = False
        self._showing: object = None  # the table and the match that the screen is for
        self.screen: Scene = Page("Connecting", self._connecting)
        shell.open(self.screen)
        shell.visit = self

    def _connecting(self) -> list[Block]:
        cancel = Button("Cancel", self._shell.close, primary=True)
        if not self._trouble or self.guest.state is SeatState.ASKING:
            where = addresses.short(self.guest.address)
            return [Paragraph(f"Asking {where} for the table…"), Row(cancel)]
        text = f"{self._trouble} Your seat is kept, and Floppybox goes on trying."
        return [Paragraph(text), Row(Button("Forget this table", self._forget, "f"), cancel)]

    def _forget(self) -> None:
        self.guest.forget()
        self._shell.close()

    # What a match asks

    def players(self, table: Snapshot) -> list[Player]:
        return company.players(table, Context(self._shell, table.rules.name).disk.characters)

    def enter(self, game: Game[Any]) -> Keeper:
        return self._shell.library(game.name).enter(game)

    # What the shell asks

    @property
    def place(self) -> str:
        held = self.guest.file.held
        return held.path if held else ""

    @property
    def expecting(self) -> bool:
        return self.guest.expecting

    @property
    def your_turn(self) -> bool:
        """Whether the others are waiting for this player, who has seen why or is not looking."""
        table = self.guest.table
        match = self.guest.match
        if not (table and match) or table.seat is None or table.turn != table.seat:
            return False
        caught_up = match.shown == match.told or match.persons_turn
        seen = caught_up and isinstance(self.screen, TableScene) and self.screen.controls.ready
        rung = self._rung_for == (match, match.told)
        return not match.pending and (seen or rung or not self._shell.watched)

    def close(self) -> None:
        """Hang up, since the screen has been closed."""
        self._shell.visit = None
        self.guest.close()

    def wake(self) -> float | None:
        waits = [self.guest.wake(), _WHILE_BUILDING if self._building else None]
        if self.screen is not self._shell.top:
            waits.append(self.screen.wake())
        if isinstance(self.screen, TableScene):
            waits.append(self.screen.people.wake())
        return soonest(*waits)

    def tick(self, seconds: float) -> None:
        shell = self._shell
        if isinstance(self.screen, TableScene):
            self.screen.people.tick(seconds)
        for news in self.guest.hear():
            self._take(news)
            if shell.visit is not self:
                return
            self._refresh()
        if self._serve and self._building != self._serve().building:
            self._building = not self._building
            self._refresh()
        if isinstance(self.screen, TableScene):
            self._keep_up(self.screen, seconds)

    def _refresh(self) -> None:
        """Show the table as it now stands, on the screen and on the pages over it."""
        stack = self._shell.stack
        for scene in stack[stack.index(self.screen) :]:
            if isinstance(scene, Page):
                scene.refresh()
        self._shell.dirty = True

    def _keep_up(self, scene: TableScene, seconds: float) -> None:
        """Keep the game going under any page, and ring when it waits for this player."""
        match = scene.match
        shell = self._shell
        passed = match.catch_up()
        if passed:
            shell.notify(_missed(passed + match.told - match.shown, passed))
        if scene is not shell.top:
            scene.tick(seconds)
        held = self.guest.file.held
        if held and held.seen != match.shown:
            self.guest.note_progress()
        if self.your_turn and self._rung_for != (match, match.told):
            self._rung_for = (match, match.told)
            shell.dirty = True
            scene.context.sound(_YOUR_TURN)
            if scene is not shell.top:
                shell.notify("It is your turn.")
        offer = scene.people.offer
        choices = (offer.why if offer else "", len(scene.people.free_buttons()))
        if choices != self._choices:  # time alone can change them
            self._choices = choices
            self._refresh()

    # News

    def _take(self, news: News) -> None:
        shell = self._shell
        match news:
            case Changed(before, seen):
                self._trouble = ""
                self._changed(before, seen)
            case Said(seat, name) if name in company.REACTIONS:
                self._reacted(seat, company.REACTIONS[name])
            case Setback(text) if text:
                is_new = self.guest.connected or text != self._trouble
                on_the_page = self._showing is None and self.guest.file.held is not None
                if is_new and not on_the_page:
                    shell.notify(text, warning=True)
                self._trouble = text
            case Ended(text):
                shell.close_above(self.screen)
                shell.close()
                shell.notify(text)

    def _reacted(self, seat: int, text: str) -> None:
        """Show what someone said: as a bubble or on the result, and else as a notice."""
        shell = self._shell
        assert self.guest.table
        line = f"{self.guest.table.sitters[seat].name}: {text}"
        if isinstance(self.screen, TableScene):
            self.screen.people.heard(seat, text)
        in_a_bubble = isinstance(shell.top, TableScene) and not shell.host.draws_cells
        if in_a_bubble or isinstance(shell.top, TableResult):
            shell.spoken.append(line)
        else:
            shell.notify(line)
        shell.sounds.append(_NEWS)

    def _changed(self, before: Snapshot | None, seen: int | None) -> None:
        table = self.guest.table
        match = self.guest.match
        assert table
        lines = []
        showing = (table.code, table.rules.name, match)
        if showing != self._showing:
            self._showing = showing
            self._put_up_screen(table)
        elif before and self.guest.state is not SeatState.FOLLOWING:
            lines = company.changes(before, table)
        if lines:
            self._shell.sounds.append(_NEWS)
        if match and seen is not None:
            missed = _missed(match.told - seen, match.catch_up())
            lines = ["Back at the table.", missed, *lines]
            if any(number >= seen for number in match.stand_in_moves):
                lines.append("A computer played for you meanwhile.")
        if lines:
            self._shell.notify(" ".join(filter(None, lines)))

    def _put_up_screen(self, table: Snapshot) -> None:
        shell = self._shell
        context = Context(shell, table.rules.name)
        shell.visit = None  # the old screen only makes way
        shell.go_home()
        shell.visit = self
        self.screen = (
            TableScene(context, self.guest) if self.guest.match else LobbyPage(context, self.guest)
        )
        context.open(self.screen)
        if self.guest.file.server:
            shell.store.settings.set(SERVER, self.guest.file.server)


def _missed(moves: int, passed_over: int) -> str:
    if moves <= 0:
        return ""
    few = " Here are the last few." if passed_over else ""
    return f"You missed {counted(moves, 'move')}.{few}"

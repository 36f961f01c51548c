"""Takes one player or watcher through an evening at a server, from asking for a seat to leaving."""

import time
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from floppybox.engine import record
from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError
from floppybox.match.online import addresses, messages
from floppybox.match.online.connection import Connect
from floppybox.match.online.messages import Refusal, Said, Snapshot, Welcome
from floppybox.match.online.remote import Home, RemoteMatch
from floppybox.match.online.seat_file import SeatFile
from floppybox.match.online.seat_states import CONNECTED, ENDED, WAYS_OUT, SeatEvent, SeatState
from floppybox.match.online.wire import Wire

_LEEWAY = 0.2  # seconds, since the server rounds the times that it tells
_WATCHING = "Every seat is taken, so you are watching. If one is yours, the host can free it."
_OVERTAKEN = "Your move came too late, and was not played."


class Changed(NamedTuple):
    """There is a new `Guest.table`. After coming back, `seen` is the moves that had been shown."""

    before: Snapshot | None
    seen: int | None = None


class Setback(NamedTuple):
    """Something went wrong, and the guest carries on. A line that only dropped has no text."""

    text: str


class Ended(NamedTuple):
    """There is no seat, and nothing more to try."""

    text: str


News = Changed | Said | Setback | Ended


class Guest:
    """A client of the protocol. It alone changes `state`, and the seat's file with it.

    Begin with `ask_for_seat` or `come_back`, and then call `hear` as `wake` asks.
    """

    def __init__(
        self,
        connect: Connect,
        address: str,
        file: SeatFile,
        home: Home,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.address = address
        self.file = file
        self.state = SeatState.AWAY if file.held else SeatState.NONE
        self.table: Snapshot | None = None
        self.match: RemoteMatch[Any] | None = None
        self._home = home
        self._clock = clock
        self._wire = Wire(connect, addresses.socket_of(address), clock)
        self._request: Json = {}  # the one for a new seat
        self._welcomed = False  # a `seat` has come on the present connection
        self._by_itself = True  # no person has asked to come back, so a stand-in plays on
        self._saw_the_end = bool(file.held and file.held.over)
        self._stand_in_after = 0.0
        self._told_at = 0.0

    def _happen(self, event: SeatEvent) -> None:
        """Go to the state that an event leads to, and do what entering it calls for."""
        self.state = WAYS_OUT[self.state].get(event, self.state)
        if self.state in ENDED:
            self._wire.drop()
            if self.state is SeatState.NONE or not self._token:
                self.file.forget()

    @property
    def _token(self) -> str:
        return self.file.held.token if self.file.held else ""

    # What the player does

    def ask_for_seat(self, request: Json) -> None:
        """Send a `create`, or a `join` with a name or as a watcher."""
        self._happen(SeatEvent.ASK)
        self._request = request | {"record_format": record.FORMAT}
        self._wire.open(self._request)

    def come_back(self, by_itself: bool = False) -> None:
        """Return to the seat in the file. Unless a reload does so `by_itself`, a stand-in ends."""
        self._happen(SeatEvent.CONTINUE)
        self._by_itself = by_itself
        self._reconnect()

    def ask(self, do: str, **fields: object) -> None:
        """Send any other message, or raise an error if the line is down."""
        if not self.connected:
            raise FloppyboxError("the line is down; Floppybox is trying to get it back")
        self._wire.send({"do": do, **fields})

    def leave(self) -> None:
        """Ask the server to free the seat. It is held until the server says that it has."""
        if self.state is not SeatState.LEAVING:
            self.ask("leave")
            self._happen(SeatEvent.LEAVE)

    def follow(self, game: str | None = None) -> None:
        """Go to the evening's next game. If there is none yet, make a rematch or `game`'s lobby."""
        if self.state is not SeatState.FOLLOWING:
            self.ask("rematch", game=game)
            self._happen(SeatEvent.FOLLOW)

    def close(self) -> None:
        """Hang up, and keep the seat."""
        self.note_progress()
        self._happen(SeatEvent.CLOSE)

    def forget(self) -> None:
        """Give up on a table that cannot be reached."""
        self._happen(SeatEvent.FORGET)

    def note_progress(self) -> None:
        """Write down how much the screen has shown, so that a reload goes on from there."""
        if self.table:
            self.file.note_table(self.table, self.match)

    def _send_move(self) -> None:
        """Write down the match's pending move, and send it if the line is up."""
        self.note_progress()
        if self.connected and self.match and self.match.pending:
            # Its number keeps it from being played twice.
            self._wire.send({"do": "move", "n": self.match.told, "move": self.match.pending})

    # How things stand

    @property
    def connected(self) -> bool:
        """Whether the table has been heard of on the present connection."""
        return self.state in CONNECTED

    @property
    def expecting(self) -> bool:
        """Whether an answer is on its way. Nobody should wait for those of later tries."""
        return self._wire.expecting and not self._wire.failures

    @property
    def until_stand_in(self) -> float | None:
        """The seconds until this player may have a computer play for the mover, if ever."""
        table = self.table
        if not table or table.seat is None or table.turn in (None, table.seat):
            return None
        return self._until_long_enough(table.idle)

    def until_may_free(self, seat: int) -> float | None:
        """Return the seconds until this player, as the host, may free a seat, if ever."""
        table = self.table
        if not (table and table.hosting and seat in table.others) or table.rematch:
            return None
        return self._until_long_enough(table.sitters[seat].away) if table.started else 0

    def _until_long_enough(self, so_far: float | None) -> float | None:
        if so_far is None or not self.connected:
            return None
        waited = so_far + self._clock() - self._told_at
        return max(self._stand_in_after + _LEEWAY - waited, 0)

    def wake(self) -> float:
        """Return the seconds until something happens, even if nothing is heard."""
        seats = self.table.others if self.table else {}
        waits = [self.until_stand_in, *map(self.until_may_free, seats)]
        return min([self._wire.wake(), *(wait for wait in waits if wait)])

    # What the server and the line do

    def hear(self) -> Iterator[News]:
        """Yield all that has happened since this was last asked."""
        if self.state not in ENDED and self._wire.may_open:
            self._reconnect()
        texts, ended = self._wire.take(any_answer_will_do=self.state is SeatState.PRESENT)
        for text in texts:
            try:
                news = self._take(messages.read(text))
            except FloppyboxError as error:
                news = [self._failed(f"The server sent something unfit: {error}.")]
            yield from news
            if not self._wire.is_open:
                return
        if ended:
            why = f"Cannot reach {addresses.short(self.address)}: {ended}."
            yield self._failed(why if self.table is None else "")

    def _reconnect(self) -> None:
        assert self.file.held
        who = {"token": self._token} if self._token else {"watch": True}
        how = {"resume": self._by_itself, "record_format": record.FORMAT}
        self._wire.open({"do": "join", "table": self.file.held.code, **who, **how})

    def _failed(self, why: str, event: SeatEvent = SeatEvent.FAILED) -> News:
        """Give up the connection. Unless there is no seat, it will be tried again."""
        if self.state is SeatState.LEAVING and event is SeatEvent.FAILED:
            why = "The line dropped, so your seat may not have been freed."
        self._wire.drop()
        self._welcomed = False
        self._happen(event)
        return Ended(why) if self.state in ENDED else Setback(why)

    def _take(self, message: Json) -> list[News]:
        match message.get("is"):
            case "seat":
                self._seated(messages.welcome(message))
            case "table":
                return self._changed(message)
            case "reaction" if self.table:
                return [messages.reaction(message, len(self.table.sitters))]
            case "left" if self.connected:
                asked = self.state is SeatState.LEAVING
                why = "You have left the table." if asked else "Your seat has been freed."
                return [self._failed(why, SeatEvent.FREED)]
            case "refused":
                return self._refused(messages.refusal(message))
        return []

    def _seated(self, welcome: Welcome) -> None:
        """Take a `seat` message. None may replace a token, or lead elsewhere unasked."""
        held = self.file.held
        if held is None and not welcome.token and not self._request.get("watch"):
            raise FloppyboxError("it gives no token")
        if held and welcome.token != held.token:
            raise FloppyboxError("it gives another token")
        if held and held.token and welcome.code != held.code:
            if self.state is not SeatState.FOLLOWING:
                raise FloppyboxError("it tells of another table")
        self.file.note_token(welcome)
        self._stand_in_after = welcome.stand_in_after
        self._welcomed = True
        self._happen(SeatEvent.SEAT)
        self._wire.expect()  # a `table` follows

    def _changed(self, message: Json) -> list[News]:
        table = messages.snapshot(message)
        held = self.file.held
        if not (self._welcomed and held and table.code == held.code):
            raise FloppyboxError("it tells of another table")
        before = self.table if self.table and self.table.code == table.code else None
        seen = self._follow_game(table, message, before)
        self.table = table
        self._told_at = self._clock()
        returned = not self.connected
        self._happen(SeatEvent.TABLE)
        self.note_progress()
        news: list[News] = [Changed(before, seen if returned else None)]
        if self.match and self.match.overtaken:
            self.match.overtaken = False
            news.append(Setback(_OVERTAKEN))
        if returned:
            self._wire.proved_good()
            self._by_itself = True
            self._send_move()
        if self._saw_the_end:
            self._saw_the_end = False
            if table.rematch:  # so that Continue leads to the evening's present game
                self.follow()
                self.table = self.match = None
                return []
        return news

    def _follow_game(self, table: Snapshot, message: Json, before: Snapshot | None) -> int | None:
        """Bring `match` up to date. On a return to it, give the number of moves shown before."""
        if before and self.match:
            shown = self.match.shown
            self.match.hear(table, message)
            return shown
        if not table.started:
            self.match = None
            return None
        held = self.file.held
        assert held
        is_return = self.table is None and not self._request and held.name != ""
        joins_late = self.table is None and not is_return
        self.match = RemoteMatch(
            table,
            message,
            self._home,
            self._send_move,
            self._clock,
            seen=None if joins_late else held.seen,
            pending=held.waiting_move,
        )
        return held.seen if is_return else None

    def _refused(self, refusal: Refusal) -> list[News]:
        if self.state is SeatState.ASKING:
            return self._refused_a_seat(refusal)
        if refusal.lapsed:
            return [self._failed(refusal.why, SeatEvent.FREED)]
        if refusal.reason == "no_table":
            return [self._failed(refusal.why, SeatEvent.NO_TABLE)]
        if not self.connected or self.table is None:
            return [self._failed(refusal.why)]
        if refusal.do in ("leave", "rematch"):
            self._wire.proved_good()
            self._happen(SeatEvent.REFUSED)
        if (refusal.do, refusal.reason) == ("leave", "started"):
            return [Setback("The game began before you could leave, so the seat is still yours.")]
        if refusal.do == "move" and self.match:
            self.match.refused()
        return [] if refusal.reason == "stale" else [Setback(refusal.why)]

    def _refused_a_seat(self, refusal: Refusal) -> list[News]:
        if refusal.reason != "no_seat" or "name" not in self._request:
            return [self._failed(refusal.why, SeatEvent.REFUSED)]
        self._request = {"do": "join", "table": self._request.get("table"), "watch": True}
        self._wire.send(self._request)
        return [Setback(_WATCHING)]

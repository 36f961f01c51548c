"""Keeps the file of one seat in step with what its server tells."""

import os
import time
from typing import Any

from floppybox.engine.phrases import listed
from floppybox.match.online.messages import Snapshot, Welcome
from floppybox.match.online.remote import RemoteMatch
from floppybox.store.seats import FOLDER, HeldSeat, Seats

_UNKNOWN_GAME = "table"  # in a file's name, until an older server has named the game


class SeatFile:
    """One seat's file, which follows the evening from game to game. `held` is what it holds."""

    def __init__(self, seats: Seats, server: str, held: HeldSeat | None = None) -> None:
        self._seats = seats
        self.server = server
        self.held = held

    def note_token(self, welcome: Welcome) -> None:
        """Write down a seat as soon as the server gives it, before anything else is known."""
        held = self.held
        if held is None:
            self._seats.forget_spent()
            path = _path(welcome.game or _UNKNOWN_GAME, os.urandom(6).hex())
            self._write(HeldSeat(path, self.server, welcome.code, welcome.token))
        elif held.code != welcome.code:
            self._write(held._replace(code=welcome.code, seen=0, over=False, waiting_move=""))

    def note_table(self, table: Snapshot, match: RemoteMatch[Any] | None) -> None:
        """Write down how the table stands, and how much of its game the screen has shown."""
        held = self.held
        if held is None or held.code != table.code:
            return
        ended_at = held.ended_at
        if table.over and not held.over:
            ended_at = int(time.time())
        self._write(
            held._replace(
                path=_path(table.rules.name, held.path.split(".")[1]),
                name="" if table.seat is None else table.sitters[table.seat].name,
                company=listed([sitter.name for sitter in table.others.values()]),
                seen=match.shown if match else 0,
                over=table.over,
                evening=table.evening,
                waiting_move=match.pending if match else "",
                ended_at=ended_at,
            )
        )

    def forget(self) -> None:
        """Delete the file."""
        if self.held:
            self._seats.forget(self.held)
            self.held = None

    def _write(self, seat: HeldSeat) -> None:
        old = self.held
        if seat == old:
            return
        self.held = seat
        self._seats.keep(seat)
        if old and old.path != seat.path and self._seats.read(seat.path):
            self._seats.forget(old)


def _path(game: str, mark: str) -> str:
    return f"{FOLDER}/{game}.{mark}.json"

"""The `table` message. Every position in it has been through the rules' mask."""

from collections.abc import Collection, Sequence
from typing import Any

from floppybox.engine import record
from floppybox.engine.checks import Json
from floppybox.engine.game import Game, Step
from floppybox.server.messages import encode
from floppybox.server.table import Table


class Frames:
    """The messages of one moment. What the seats have in common is encoded once."""

    def __init__(self, table: Table, connected: Collection[int], idle: float, now: float) -> None:
        self._table, self._now = table, now
        self._common = encode(_common(table, connected, idle))[:-1]
        self._made: dict[tuple[int | None, int | None], str] = {}
        self._news: tuple[list[Json], str] | None = None  # the last positions, and their text

    def of(self, seat: int | None, first: int | None) -> str:
        """With `first`, it is a whole one, with the steps from that move on."""
        if (seat, first) not in self._made:
            game = self._table.game
            choosing = game and not game.over and game.seat == seat
            moves = encode(game.moves()) if game and choosing else "[]"
            own = f'"seat":{"null" if seat is None else seat},"moves":{moves}'
            self._made[seat, first] = f"{self._common},{own},{self._play(seat, first)}}}"
        return self._made[seat, first]

    def _play(self, seat: int | None, first: int | None) -> str:
        if not (game := self._table.game):
            return '"position":null,"steps":[],"history":[],"before":null'
        steps = self._table.untold if first is None else list(game.steps(first))
        positions = [_seen(game, step.after, seat) for step in steps]
        positions = positions or [_seen(game, game.state, seat)]
        if first is not None:
            before = _seen(game, steps[0].before, seat) if steps else positions[0]
            past = encode({"history": game.history, "before": before})[1:-1]
            return f"{self._steps(game, steps, positions)},{past}"
        if not self._news or self._news[0] != positions:
            self._news = positions, self._steps(game, steps, positions)
        return self._news[1]

    def _steps(self, game: Game[Any], steps: Sequence[Step[Any]], positions: list[Json]) -> str:
        table, texts, parts = self._table, [encode(position) for position in positions], []
        first = len(game.history) - len(steps)
        for number, (step, position) in enumerate(zip(steps, texts, strict=False), first):
            about = {
                "n": number + 1,
                "seat": game.rules.seat(step.before),
                "by": table.chosen_by[number],
                "move": step.move,
                "shown": step.shown,
                "ago": round(max(self._now - table.played_at[number], 0), 1),
            }
            parts.append(f'{encode(about)[:-1]},"position":{position}}}')
        return f'"position":{texts[-1]},"steps":[{",".join(parts)}]'


def _seen(game: Game[Any], state: Any, seat: int | None) -> Json:
    return game.rules.position_for(game.rules.mask(state, seat), seat)


def _common(table: Table, connected: Collection[int], idle: float) -> Json:
    seating, game = table.seating, table.game
    over = bool(game and game.over)
    common = {
        "is": "table",
        "table": table.code,
        "game": seating.game,
        "options": seating.options,
        "host": seating.seat_of(seating.host),
        "n": len(table.chosen_by),
        "started": bool(game),
        "over": over,
        "turn": game.seat if game and not over else None,
        "idle": round(idle, 1),
        "rematch": seating.rematch,
        "players": [
            {
                "name": seat.name,
                "level": seat.level,
                "free": seat.free,
                "connected": number in connected,
                "stand_in": seat.stand_in,
            }
            for number, seat in enumerate(seating.seats)
        ],
    }
    return common | {"record": record.write(game.record())} if game and over else common

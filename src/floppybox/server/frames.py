"""The `table` message. Every position in it has been through the rules' mask.

It is put together from pieces of JSON, so that what the seats have in common is encoded once.
"""

from collections.abc import Collection
from typing import Any

from floppybox.engine import record
from floppybox.engine.game import Game, Step
from floppybox.engine.view import GameView
from floppybox.server.messages import encode
from floppybox.server.table import Table

_IN_THE_LOBBY = (
    '"n":0,"started":false,"over":false,"turn":null,"idle":0,'
    '"moves":[],"position":null,"steps":[],"history":[],"before":null'
)


def heading(table: Table, connected: Collection[int]) -> str:
    """The fields that no move changes."""
    seating = table.seating
    players = [
        {
            "name": seat.name,
            "level": seat.level,
            "free": seat.free,
            "connected": number in connected,
            "stand_in": seat.stand_in,
        }
        for number, seat in enumerate(seating.seats)
    ]
    return _fields(
        table=table.code,
        game=seating.game,
        options=seating.options,
        host=seating.seat_of(seating.host),
        rematch=seating.rematch,
        players=players,
    )


def _fields(**values: object) -> str:
    return encode(values)[1:-1]


class Frames:
    """The messages of one moment."""

    def __init__(self, table: Table, heading: str, idle: float, now: float) -> None:
        self._table, self._heading, self._now = table, heading, now
        self._stories: dict[tuple[int | None, int | None], str] = {}
        if game := table.game:
            self._turn = None if game.over else game.seat
            self._standing = _fields(
                n=len(game.history),
                started=True,
                over=game.over,
                turn=self._turn,
                idle=round(idle, 1),
                **{"record": record.write(game.record())} if game.over else {},
            )
            self._public = self._news(GameView(game, None))

    def _news(self, view: GameView[Any]) -> object:
        """Return all that a message of the latest moves would tell this viewer."""
        return [view.filter(step) for step in self._table.untold] or view.state

    def of(self, seat: int | None, first: int | None) -> str:
        """With `first`, it is a whole one, with the steps from that move on."""
        start = f'{{"is":"table",{self._heading},"seat":{"null" if seat is None else seat}'
        if not (game := self._table.game):
            return f"{start},{_IN_THE_LOBBY}}}"
        moves = encode(game.moves()) if seat == self._turn else "[]"
        if first is None and self._news(GameView(game, seat)) == self._public:
            seat = None  # it knows no more than a watcher, so they can share
        if (seat, first) not in self._stories:
            self._stories[seat, first] = self._story(game, seat, first)
        return f'{start},{self._standing},"moves":{moves},{self._stories[seat, first]}}}'

    def _story(self, game: Game[Any], seat: int | None, first: int | None) -> str:
        def seen(state: Any) -> str:
            return encode(game.rules.position(state))

        view = GameView(game, seat)
        if first is None:
            steps = [view.filter(step) for step in self._table.untold]
        else:
            steps = list(view.steps(first))
        positions = [seen(step.after) for step in steps] or [seen(view.state)]
        skipped = len(game.history) - len(steps)
        told = ",".join(
            f'{{{self._step(game, skipped + place, step)},"position":{positions[place]}}}'
            for place, step in enumerate(steps)
        )
        story = f'"position":{positions[-1]},"steps":[{told}]'
        if first is None:
            return story
        before = seen(steps[0].before) if steps else positions[0]
        return f'{story},"history":{encode(view.history)},"before":{before}'

    def _step(self, game: Game[Any], number: int, step: Step[Any]) -> str:
        return _fields(
            n=number + 1,
            seat=game.rules.seat(step.before),
            by=self._table.chosen_by[number],
            move=step.move,
            shown=step.shown,
            ago=round(max(self._now - self._table.played_at[number], 0), 1),
        )

"""Writes the `table` message. Every position and move in it has been through a `GameView`."""

from collections.abc import Sequence
from typing import Any

from floppybox.engine import record
from floppybox.engine.checks import Json
from floppybox.engine.game import Game, Step
from floppybox.engine.view import GameView
from floppybox.server.messages import encode
from floppybox.server.table import Table

_News = tuple[str, Any]  # a move and the state after it, as one seat sees them

_IN_THE_LOBBY: Json = {
    "n": 0,
    "started": False,
    "over": False,
    "turn": None,
    "idle": 0,
    "moves": [],
    "position": None,
    "steps": [],
    "history": [],
    "before": None,
}


class Frames:
    """The `table` messages of one moment. What several receivers share is worked out once."""

    def __init__(self, table: Table, heading: str, idle: float, now: float) -> None:
        self._table = table
        self._now = now
        self._shared = _merged(heading, encode(_progress(table.game, idle)))
        self._stories: list[tuple[object, str]] = []  # each with what its seats see

    def of(self, seat: int | None, first: int | None) -> str:
        """Write one seat's message. With `first`, it is whole, and its steps begin at that move."""
        own: Json = {"seat": seat}
        game = self._table.game
        if not game:
            return _merged(self._shared, encode(own))
        own["moves"] = game.moves() if seat == game.seat else []
        if game.over:
            key = None if seat is None else self._table.seating.seats[seat].key
            own["played"] = key is not None and self._table.was_played_by(key)
        view = GameView(game, seat)
        story = self._latest(game, view) if first is None else self._whole(game, view, first)
        return _merged(self._shared, encode(own), story)

    def _latest(self, game: Game[Any], view: GameView[Any]) -> str:
        """Tell of the moves since the last message. Seats that see the same share the work."""
        untold = self._table.untold
        news = [view.news_of(step) for step in untold]
        sight = news or view.state
        for known, story in self._stories:
            if known == sight:
                return story
        story = encode(self._story(game, view, untold, news))
        self._stories.append((sight, story))
        return story

    def _whole(self, game: Game[Any], view: GameView[Any], first: int) -> str:
        steps = list(view.steps(first))
        before = steps[0].before if steps else view.state
        earlier = {"history": view.history, "before": game.rules.position(before)}
        news = [(step.move, step.after) for step in steps]
        return encode(self._story(game, view, steps, news) | earlier)

    def _story(
        self, game: Game[Any], view: GameView[Any], steps: list[Step[Any]], news: list[_News]
    ) -> Json:
        """Tell of the game's last steps. Their moves and states come only from the `news`."""
        table = self._table
        first = len(game.history) - len(steps)
        told = [
            {
                "n": number + 1,
                "seat": game.rules.seat(step.before),
                "by": table.chosen_by[number],
                "move": move,
                "shown": step.shown,
                "ago": round(max(self._now - table.played_at[number], 0), 1),
                "position": game.rules.position(after),
            }
            for number, (step, (move, after)) in enumerate(zip(steps, news, strict=True), first)
        ]
        position = told[-1]["position"] if told else view.position()
        return {"position": position, "steps": told}


def _merged(*objects: str) -> str:
    """Join JSON objects, each with keys of its own, into one.

    Encoding all of a message for each seat cost a sixth of the moves in `benchmarks/server.py`.
    """
    return "{" + ",".join(text[1:-1] for text in objects) + "}"


def _progress(game: Game[Any] | None, idle: float) -> Json:
    """Return the fields that say how far the game has got, which are the same for everyone."""
    if not game:
        return _IN_THE_LOBBY
    fields: Json = {
        "n": len(game.history),
        "started": True,
        "over": game.over,
        "turn": None if game.over else game.seat,
        "idle": round(idle, 1),
    }
    if game.over:
        fields["record"] = record.write(game.record())
    return fields


def write_heading(table: Table, away: Sequence[float | None]) -> str:
    """Write the fields that say who is at the table, and how the evening stands.

    `away` gives, for each seat, the seconds since its owner was connected, or None.
    """
    seating = table.seating
    score = table.with_result()
    players = [
        {
            "name": seat.name,
            "level": seat.level,
            "free": seat.free,
            "connected": seat.key is not None and seconds is None,
            "away": None if seconds is None else round(seconds, 1),
            "stand_in": seat.stand_in,
        }
        for seat, seconds in zip(seating.seats, away, strict=True)
    ]
    fields = {
        "is": "table",
        "table": table.code,
        "evening": table.evening,
        "game": seating.game,
        "options": seating.options,
        "secret_luck": seating.has_secret_luck,
        "host": seating.seat_of(seating.host),
        "rematch": seating.rematch,
        "next_game": seating.next_game,
        "series": {"games": score.earlier_games, "wins": [seat.wins for seat in score.seats]},
        "players": players,
    }
    return encode(fields)

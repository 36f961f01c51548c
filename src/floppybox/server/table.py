"""A table is the sum of its stored entries. A change is worked out, stored, then applied."""

import json
from typing import Any, NamedTuple

from floppybox.engine.checks import Json
from floppybox.engine.errors import IllegalMove
from floppybox.engine.game import Game, Step
from floppybox.server.messages import Refused, encode
from floppybox.server.referee import TableReferee
from floppybox.server.seating import Seat, Seating


class Change(NamedTuple):
    seating: Seating | None = None
    moves: tuple[tuple[str, str], ...] = ()  # each with who chose it
    outcome: tuple[Game[Any], list[Step[Any]]] | None = None  # saves playing them a second time

    @classmethod
    def read(cls, body: str) -> "Change":
        data = json.loads(body)
        seating = Seating.from_json(data["seating"]) if "seating" in data else None
        return cls(seating, tuple((move, by) for move, by in data["moves"]))

    def write(self) -> str:
        data: Json = {"seating": self.seating.to_json()} if self.seating else {}
        return encode(data | {"moves": self.moves})


class Table:
    def __init__(self, code: str) -> None:
        self.code = code
        self.seating = Seating("", {}, ())
        self.game: Game[Any] | None = None
        self.entries = 0
        self.changed_at = self.moved_at = 0.0
        self.chosen_by: list[str] = []  # for each move
        self.played_at: list[float] = []
        self.untold: list[Step[Any]] = []  # the latest steps, until the room has sent them
        self._referee: TableReferee | None = None

    def apply(self, change: Change, at: float) -> None:
        self.seating = change.seating or self.seating
        if self.seating.seed is not None and (change.moves or not self.game):
            self.game, steps = change.outcome or self._replayed(change)
            self.untold += steps
            self.chosen_by += [by for _, by in change.moves]
            self.played_at += [at] * len(steps)
            self.moved_at = at
        self.entries += 1
        self.changed_at = at

    def _replayed(self, change: Change) -> tuple[Game[Any], list[Step[Any]]]:
        game, steps = self.game.copy() if self.game else self.seating.dealt(), []
        for move, _ in change.moves:
            game.play(move)
            steps += [step] if (step := game.last) else []
        return game, steps

    # Each of these checks that a change is allowed, and changes nothing.

    def seat(self, key: str | None) -> int:
        if (seat := self.seating.seat_of(key)) is None:
            raise Refused("not_seated", "You have no seat at this table.")
        return seat

    def lobby(self) -> Seating:
        if self.game:
            raise Refused("started", "The game has started.")
        return self.seating

    def hosted_by(self, key: str | None) -> Seating:
        self.seat(key)
        if key != self.seating.host:
            raise Refused("not_host", "Only the host may do that.")
        return self.lobby()

    def in_play(self) -> Game[Any]:
        if not self.game:
            raise Refused("not_started", "The game has not started.")
        if self.game.over:
            raise Refused("over", "The game is over.")
        return self.game

    def join(self, key: str, name: str, longest: int) -> Change:
        return Change(self.seating.joined(Seat(self.seating.spare_name(name, longest), key=key)))

    def start(self, seating: Seating) -> Change:
        seating = seating.started()
        return _played_on(self._trying(seating.dealt(), seating), seating)

    def move(self, key: str | None, number: int, move: str) -> Change:
        seat, game = self.seat(key), self.in_play()
        if number != len(game.history):
            raise Refused("stale", f"That move answers move {number}, not {len(game.history)}.")
        if seat != game.seat:
            raise Refused("not_your_turn", "It is not your turn.")
        referee = self._trying(game, self.seating)
        try:
            referee.play_as(seat, move)
        except IllegalMove as error:
            raise Refused("illegal", f"You cannot play that: {error}") from None
        return _played_on(referee, None)

    def stand_in(self, key: str | None, idle: float, needed: float) -> Change:
        seat, game = self.seat(key), self.in_play()
        if seat == game.seat:
            raise Refused("your_turn", "It is your own turn.")
        if idle < needed:
            raise Refused("too_soon", f"A computer may stand in after {needed:g} seconds.")
        # Whoever asks is back, so that a person is always left to play.
        seating = self.seating.with_stand_in(game.seat, True).with_stand_in(seat, False)
        return _played_on(self._trying(game, seating), seating)

    def back(self, key: str | None) -> Change | None:
        seat = self.seat(key)
        if not self.seating.seats[seat].stand_in:
            return None
        return Change(self.seating.with_stand_in(seat, False))

    def _trying(self, game: Game[Any], seating: Seating) -> TableReferee:
        """Return the referee, set to a copy of the game. It is kept for its computers' own luck."""
        self._referee = self._referee or TableReferee(game)
        self._referee.take_up(game.copy(), seating)
        return self._referee


def _played_on(referee: TableReferee, seating: Seating | None) -> Change:
    """Play on to a person's next choice, and return all the moves as one change."""
    referee.run_turns_now()
    return Change(seating, tuple(referee.moves), (referee.whole, referee.steps))

"""A table is the sum of its stored entries. A change is worked out, stored, then applied."""

import json
from typing import Any, NamedTuple

from floppybox.engine.checks import Json
from floppybox.engine.errors import IllegalMove
from floppybox.engine.game import Game, Step
from floppybox.engine.thought import drain
from floppybox.match.referee import Referee
from floppybox.server.messages import Refused, encode
from floppybox.server.seating import USUAL_LEVEL, Seat, Seating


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
        self._referee: Referee[Any] | None = None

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
        return _played_on(self._trying(seating.dealt()), seating)

    def move(self, key: str | None, number: int, move: str) -> Change:
        seat, game = self.seat(key), self.in_play()
        if number != len(game.history):
            raise Refused("stale", f"That move answers move {number}, not {len(game.history)}.")
        if seat != game.seat:
            raise Refused("not_your_turn", "It is not your turn.")
        referee = self._trying(game)
        try:
            referee.play(move, seat)
        except IllegalMove as error:
            raise Refused("illegal", f"You cannot play that: {error}") from None
        return _played_on(referee, self.seating, moved=True)

    def stand_in(self, key: str | None, idle: float, needed: float) -> Change:
        seat, game = self.seat(key), self.in_play()
        if seat == game.seat:
            raise Refused("your_turn", "It is your own turn.")
        if idle < needed:
            raise Refused("too_soon", f"A computer may stand in after {needed:g} seconds.")
        # Whoever asks is back, so that a person is always left to play.
        seating = self.seating.with_stand_in(game.seat, True).with_stand_in(seat, False)
        return _played_on(self._trying(game), seating)

    def back(self, key: str | None) -> Change | None:
        seat = self.seat(key)
        if not self.seating.seats[seat].stand_in:
            return None
        return Change(self.seating.with_stand_in(seat, False))

    def _trying(self, game: Game[Any]) -> Referee[Any]:
        """The referee, with a copy of the game. It is kept for its computers' own luck."""
        self._referee = self._referee or Referee(game)
        self._referee.game = game.copy()
        return self._referee


def _played_on(referee: Referee[Any], seating: Seating, *, moved: bool = False) -> Change:
    """Every move up to a person's next choice, after the one just made if someone has `moved`."""
    game, steps, moves = referee.game, [], []
    by = "person" if moved else ""
    while True:
        if by and (step := game.last):
            steps.append(step)
            moves.append((step.move, by))
        if game.over:
            break
        seat, legal = seating.seats[game.seat], game.moves()
        by = "computer" if seat.level else "stand_in" if seat.stand_in else "forced"
        if len(legal) == 1:
            game.play(legal[0])
        elif by == "forced":
            break
        else:
            drain(referee.think(seat.level or USUAL_LEVEL))
            referee.play_prepared()
    return Change(None if moved else seating, tuple(moves), (game, steps))

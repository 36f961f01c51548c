"""Builds a table from its stored entries, and decides what each request would change."""

import json
from dataclasses import replace
from typing import Any, NamedTuple

from floppybox import games
from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError, IllegalMove
from floppybox.engine.game import Game, Step
from floppybox.server.messages import Refused, encode
from floppybox.server.referee import TableReferee
from floppybox.server.seating import Seating


class Change(NamedTuple):
    """What one entry holds: a new seating, some moves, or both."""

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
    """One game and its seats. A change is first decided, then stored, and only then applied."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.seating = Seating("", {}, ())
        self.game: Game[Any] | None = None
        self.entries = 0
        self.changed_at = 0.0
        self.moved_at = 0.0
        self.chosen_by: list[str] = []  # for each move
        self.played_at: list[float] = []
        self.untold: list[Step[Any]] = []  # the latest steps, until the room has sent them
        self._chose: set[str | None] = set()  # the keys whose owners have chosen a move
        self._never_replaced: set[str | None] = set()  # those dealt in, with no stand-in's move
        self._referee: TableReferee | None = None

    def apply(self, change: Change, at: float) -> None:
        """Take in a change that was stored at this time."""
        if change.seating:
            self.seating = change.seating
            if self.game and not self.game.over:
                self.game.players = self.seating.players  # a freed seat may have a new name
        begins = self.seating.seed is not None and not self.game
        if begins:
            self._never_replaced = {seat.key for seat in self.seating.people.values()}
        if begins or change.moves:
            self._apply_moves(change, at)
        self.entries += 1
        self.changed_at = at

    def _apply_moves(self, change: Change, at: float) -> None:
        game, steps = change.outcome or self._replayed(change)
        self.game = game
        self.untold += steps
        self.moved_at = at
        for step, (_, by) in zip(steps, change.moves, strict=True):
            self.chosen_by.append(by)
            self.played_at.append(at)
            key = self.seating.seats[game.rules.seat(step.before)].key
            if by == "person":
                self._chose.add(key)
            elif by == "stand_in":
                self._never_replaced.discard(key)

    def _replayed(self, change: Change) -> tuple[Game[Any], list[Step[Any]]]:
        game = self.game.copy() if self.game else self.seating.dealt()
        steps = []
        for move, _ in change.moves:
            game.play(move)
            assert game.last
            steps.append(game.last)
        return game, steps

    # Looking

    @property
    def evening(self) -> str:
        """The code of the evening's first table, which always leads to its latest."""
        return self.seating.evening or self.code

    @property
    def over(self) -> bool:
        return bool(self.game and self.game.over)

    def with_result(self) -> Seating:
        """Return the seating with this game added to the evening's score, if it has ended."""
        if not (self.game and self.game.over):
            return self.seating
        winners = games.scoring_of(self.game.name).verdict(self.game).winners
        return self.seating.after_game(self.code, winners)

    def was_played_by(self, key: str | None) -> bool:
        """Return whether a key's owner took part, and did not leave it all to a computer."""
        return key in self._chose or key in self._never_replaced

    # Each of these returns something only if the request is allowed.

    def seat(self, key: str | None) -> int:
        """Return a key's seat."""
        seat = self.seating.seat_of(key)
        if seat is None:
            raise Refused("not_seated", "You have no seat at this table.")
        return seat

    def _lobby(self) -> Seating:
        if self.game:
            raise Refused("started", "The game has started.")
        return self.seating

    def _hosts_seat(self, key: str | None) -> int:
        seat = self.seat(key)
        if key != self.seating.host:
            raise Refused("not_host", "Only the host may do that.")
        return seat

    def _in_play(self) -> Game[Any]:
        if not self.game:
            raise Refused("not_started", "The game has not started.")
        if self.game.over:
            raise Refused("over", "The game is over.")
        return self.game

    # Decisions. Each returns the change that a request calls for, and changes nothing itself.

    def leave(self, key: str) -> Change:
        return Change(self._lobby().freed(self.seat(key)))

    def arrange(self, key: str | None, options: object, seats: object) -> Change:
        self._hosts_seat(key)
        return Change(self._lobby().changed(options, seats))

    def start(self, key: str | None) -> Change:
        self._hosts_seat(key)
        return self._deal(self._lobby())

    def move(self, key: str | None, number: int, move: str) -> Change:
        seat = self.seat(key)
        game = self._in_play()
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
        """Let a computer play for the mover, who has been `idle` for so many seconds."""
        seat = self.seat(key)
        game = self._in_play()
        if seat == game.seat:
            raise Refused("your_turn", "It is your own turn.")
        if idle < needed:
            raise Refused("too_soon", f"A computer may stand in after {needed:g} seconds.")
        return self._go_on(self.seating.with_seat(game.seat, stand_in=True), seat)

    def remove(self, key: str | None, number: int, away: float | None, needed: float) -> Change:
        """Free a seat whose owner has been `away` for so many seconds, or None if connected."""
        host = self._hosts_seat(key)
        if number not in self.seating.people:
            raise FloppyboxError(f"no person has seat {number}")
        if not self.game:
            return Change(self.seating.freed(number))
        if self.seating.rematch:
            raise Refused("over", "The next game has begun; free the seat there.")
        if away is None or away < needed:
            why = f"A seat may be freed once its player has been away for {needed:g} seconds."
            raise Refused("too_soon", why)
        return self._go_on(self.seating.freed(number), host)

    def back(self, key: str | None) -> Change | None:
        return self.change_seat(key, stand_in=False)

    def change_seat(self, key: str | None, **fields: object) -> Change | None:
        """Set some fields of a key's own seat, unless they have those values already."""
        seat = self.seat(key)
        if all(getattr(self.seating.seats[seat], name) == fields[name] for name in fields):
            return None
        return Change(self.seating.with_seat(seat, **fields))

    def next_table(self, key: str | None, game: object, options: object) -> Change:
        """Return the first entry of the evening's next table: a rematch, or a lobby."""
        self.seat(key)
        seating = self.with_result()
        if game is None and options is None:
            return self._deal(seating)
        return Change(replace(seating.for_game(game, options), host=key))

    def lead_to(self, code: str, game: str) -> Change:
        """Send those who come to this table on to a later one."""
        return Change(replace(self.seating, rematch=code, next_game=game))

    def _deal(self, seating: Seating) -> Change:
        seating = seating.started()
        game = seating.dealt()
        referee = TableReferee(game)
        referee.take_up(game, seating)
        return _played_on(referee, seating)

    def _go_on(self, seating: Seating, asker: int) -> Change:
        """Play on under a new seating. Whoever asked is back, so that a person is left to play."""
        assert self.game
        seating = seating.with_seat(asker, stand_in=False)
        return _played_on(self._trying(self.game, seating), seating)

    def _trying(self, game: Game[Any], seating: Seating) -> TableReferee:
        """Return the referee, set to a copy of the game. It is kept for its computers' own luck."""
        if not self._referee:
            self._referee = TableReferee(game)
        self._referee.take_up(game.copy(), seating)
        return self._referee


def _played_on(referee: TableReferee, seating: Seating | None) -> Change:
    """Play on to a person's next choice, and return all the moves as one change."""
    referee.run_turns_now()
    return Change(seating, tuple(referee.moves), (referee.whole, referee.steps))

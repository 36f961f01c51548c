"""Plays the turns at an online table that need no person."""

from typing import Any

from floppybox.engine.game import Game, Step
from floppybox.engine.thought import Thought
from floppybox.engine.view import has_private_turn
from floppybox.match.referee import Referee
from floppybox.server.seating import USUAL_LEVEL, Seat, Seating


class TableReferee(Referee[Any]):
    """A referee that also plays stand-ins and forced moves, and notes who chose each move."""

    def take_up(self, game: Game[Any], seating: Seating) -> None:
        """Start on a game that this referee may change."""
        self.whole = game
        self.steps: list[Step[Any]] = []
        self.moves: list[tuple[str, str]] = []  # each with who chose it
        self._seats = seating.seats
        self._chooser = "person"

    @property
    def _mover(self) -> Seat:
        return self._seats[self.whole.seat]

    @property
    def must_think(self) -> bool:
        if self.whole.over or self.has_next:
            return False
        if self._mover.level or self._mover.stand_in:
            return True
        # To play it at once from a hidden hand would tell the others that it had no other move.
        return len(self.whole.moves()) == 1 and not has_private_turn(self.whole)

    def think(self) -> Thought[None]:
        mover = self._mover
        if mover.level:
            self._chooser = "computer"
        elif mover.stand_in:
            self._chooser = "stand_in"
        else:
            self._chooser = "forced"
        legal = self.whole.moves()
        if len(legal) == 1:
            self.prepared = legal[0]
            return
        advice = yield from self._advise(mover.level or USUAL_LEVEL)
        assert advice
        self.prepared = advice.move

    def _play(self, move: str) -> None:
        super()._play(move)
        step = self.whole.last
        assert step
        self.steps.append(step)
        self.moves.append((step.move, self._chooser))

"""Alibi's rules: take turns to ask, and score for each face that your question turns down."""

from typing import Any

from floppybox.engine.chance import Chance
from floppybox.engine.checks import Json
from floppybox.engine.errors import IllegalMove
from floppybox.engine.options import Option
from floppybox.engine.rules import Measure, Rules
from floppybox.games.peanut.alibi.rules import position, turns
from floppybox.games.peanut.alibi.rules.state import FEWEST_SEATS, MOST_SEATS, State
from floppybox.games.peanut.detective.rules import reading
from floppybox.games.peanut.detective.rules.questions import BY_MOVE

_SEAT_COUNTS = range(FEWEST_SEATS, MOST_SEATS + 1)


class AlibiRules(Rules[State]):
    """The rules of Alibi, for two to four seats."""

    name = "alibi"
    for_several = True
    declared = (Option("players", int, FEWEST_SEATS, "The number of seats.", _SEAT_COUNTS),)

    def __init__(self, options: Json, position: Json | None = None) -> None:
        """Check the options. Without `players`, a position's scores say how many there are."""
        scores = position.get("scores") if position else None
        if isinstance(scores, list) and options.get("players") is None:
            options = options | {"players": len(scores)}
        super().__init__(options, position)

    @property
    def seats(self) -> int:
        players: int = self.options["players"]
        return players

    def seat(self, state: State) -> int:
        return state.seat

    def start(self, chance: Chance) -> State:
        return turns.open_case(1, (0,) * self.seats, chance)

    def moves(self, state: State) -> list[str]:
        return [question.move for question in state.line_up.questions()]

    def read(self, state: State, text: str) -> str:
        if state.over:
            raise IllegalMove("the game is over")
        return reading.read(state.line_up, text).move

    def play(self, state: State, move: str, chance: Chance) -> State:
        after = turns.ask(state, BY_MOVE[move])
        return turns.close_case(after, chance) if after.line_up.solved else after

    def over(self, state: State) -> bool:
        return state.over

    def result(self, state: State) -> Json:
        return {"scores": list(state.scores), "winners": state.winners}

    def measures(self, state: State) -> dict[str, Measure]:
        measures: dict[str, Measure] = {}
        for seat, score in enumerate(state.scores):
            measures[f"wins_seat_{seat + 1}"] = seat in state.winners
            measures[f"points_seat_{seat + 1}"] = score
        return measures

    def position(self, state: State) -> Json:
        return position.show(state)

    def restore(self, shown: Json, chance: Chance) -> State:
        return position.restore(shown, self.seats, chance)

    def mask(self, state: State, seat: int | None) -> State:
        friends = [0] * state.seats
        if seat is not None:
            friends[seat] = state.friends[seat]
        return state._replace(friends=tuple(friends))

    def shown(self, state: State, move: str, chance: Chance) -> list[list[str]] | None:
        """Return the names of each seat's friends, if the move ends the case."""
        if not state.line_up.after(BY_MOVE[move]).solved:
            return None
        return [state.line_up.cast.names(group) for group in state.friends]

    def could_lead(self, before: State, move: str, after: State, shown: Any) -> bool:
        if move not in self.moves(before):
            return False
        line_up = before.line_up.after(BY_MOVE[move])
        if not line_up.solved:
            return after.line_up == line_up
        if not isinstance(shown, list) or len(shown) != self.seats:
            return False
        known = line_up.cast.names(line_up.cast.everyone)
        return all(isinstance(names, list) and all(n in known for n in names) for names in shown)


RULES = AlibiRules

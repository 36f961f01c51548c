"""Defines the rules of Chase."""

from collections.abc import Iterator, Mapping

from floppybox.engine.chance import Chance
from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError, IllegalMove, quote
from floppybox.engine.options import Option
from floppybox.engine.rules import Rules
from floppybox.games.chase.rules import field, puzzles
from floppybox.games.chase.rules.field import AROUND, BIT, CELLS, DIRECTIONS, FIELD, STAND, STEPS
from floppybox.games.chase.rules.lessons import LESSONS
from floppybox.games.chase.rules.levels import MOST_BOMBS_PER_ROUND, ROBOTS_PER_ROUND, ROUNDS
from floppybox.games.chase.rules.state import State, from_position, to_position

TELEPORT = "T"
BOMB = "B"
LAST_STAND = field.LAST_STAND
MOVES = (*DIRECTIONS, TELEPORT, BOMB, LAST_STAND)


def deal(number: int, bombs: int, score: int, chance: Chance) -> State:
    """Deal a round: the man and the robots on distinct random cells, and no holes."""
    man, *robots = puzzles.take_cells(list(CELLS), 1 + ROBOTS_PER_ROUND * number, chance)
    return State(man, field.pack(robots), 0, number, bombs, score)


def turns(state: State, move: str, chance: Chance) -> Iterator[State]:
    """Yield the state after each turn of a legal move. Only a last stand has several."""
    if move == LAST_STAND:
        while not state.over:
            state = turn(state, STAND)
            yield state
    elif move == TELEPORT:
        yield teleport(state, chance.pick(field.unpack(FIELD ^ state.holes)))
    else:
        yield turn(state, move)


def turn(state: State, move: str) -> State:
    """Play a step, a stand or a bomb, and then move the robots."""
    if move == BOMB:
        blown_up = state.robots & AROUND[state.man]
        state = state._replace(
            robots=state.robots ^ blown_up,
            bombs=state.bombs - 1,
            score=state.score + blown_up.bit_count(),
        )
        return _robots_step(state, state.man)
    return _robots_step(state, STEPS[state.man][move])


def teleport(state: State, landing: field.Cell) -> State:
    """Put the man on a cell. A robot on or next to it kills him; otherwise the robots step."""
    if state.robots & AROUND[landing]:
        return state._replace(man=landing, dead=True)
    return _robots_step(state, landing)


def _robots_step(state: State, man: field.Cell) -> State:
    robots, holes = field.advance(man, state.robots, state.holes)
    if state.robots & AROUND[man]:
        # However many robots reach the man together, they catch him rather than crash.
        caught = BIT[man]
        return state._replace(man=man, robots=robots | caught, holes=holes & ~caught, dead=True)
    score = state.score + state.robots.bit_count() - robots.bit_count()
    return State(man, robots, holes, state.round, state.bombs, score)


def is_puzzle(options: Mapping[str, object]) -> bool:
    """Return whether these options make a puzzle rather than the manual's game."""
    return "puzzle" in options or "lesson" in options


class Chase(Rules[State]):
    """The manual's game, or with the option `puzzle` or `lesson`, one field to clear on foot."""

    name = "chase"
    declared = (
        Option(
            "bombs",
            int,
            1,
            "Bombs at the start, and more after each round.",
            range(1, MOST_BOMBS_PER_ROUND + 1),
        ),
        Option(
            "start_round",
            int,
            1,
            "The round to start at, for practice. A late start keeps a game off the tables.",
            range(1, ROUNDS + 1),
        ),
        Option(
            "puzzle",
            str,
            None,
            "Play a puzzle of this grade instead: one field to clear, with no teleport or bomb.",
            tuple(puzzles.GRADES),
        ),
        Option(
            "lesson",
            int,
            None,
            "Play one of the first puzzles instead, each of which teaches one idea.",
            range(1, len(LESSONS) + 1),
        ),
    )

    @property
    def puzzle(self) -> bool:
        """Whether the game is a puzzle. A lesson is one too."""
        return is_puzzle(self.options)

    @property
    def slot(self) -> str:
        return "puzzle" if self.puzzle else ""

    @property
    def open_seed(self) -> bool:
        return self.puzzle

    @property
    def assisted(self) -> bool:
        return not self.puzzle and self.options["start_round"] > 1

    def start(self, chance: Chance) -> State:
        if "lesson" in self.options:
            return LESSONS[self.options["lesson"]].start
        if "puzzle" in self.options:
            return puzzles.compose(puzzles.GRADES[self.options["puzzle"]], chance).start
        return deal(self.options["start_round"], self.options["bombs"], 0, chance)

    def restore(self, position: Json, chance: Chance) -> State:
        state = from_position(position)
        if self._round_follows(state):
            raise FloppyboxError(f"round {state.round} has no robots, but it is not the last")
        return state

    def position(self, state: State) -> Json:
        return to_position(state)

    def moves(self, state: State) -> list[str]:
        return [move for move in MOVES if not self.objection(state, move)]

    def objection(self, state: State, move: str) -> str | None:
        """Return why one of `MOVES` is illegal here, or None if it is legal."""
        if state.over:
            return "the game is over"
        if move == TELEPORT:
            return "a puzzle allows no teleport" if self.puzzle else None
        if move == BOMB:
            return None if state.bombs else "you have no bombs"
        if move == LAST_STAND:
            return None
        cell = STEPS[state.man].get(move)
        if cell is None:
            return "that step would leave the field"
        if state.holes & BIT[cell]:
            return "a hole is in the way"
        return "a robot is in the way" if state.robots & BIT[cell] else None

    def read(self, state: State, text: str) -> str:
        move = text.strip().upper()
        if move not in MOVES:
            raise IllegalMove(f"{quote(text)} is not a move; the moves are 1 to 9, T, B and L")
        objection = self.objection(state, move)
        if objection:
            raise IllegalMove(objection)
        return move

    def play(self, state: State, move: str, chance: Chance) -> State:
        *_, state = turns(state, move, chance)
        if self._round_follows(state):
            return deal(state.round + 1, state.bombs + self.options["bombs"], state.score, chance)
        return state

    def shown(self, state: State, move: str, chance: Chance) -> list[State]:
        """Return the field after each turn, which is still this round's when it is cleared."""
        return list(turns(state, move, chance))

    def _round_follows(self, state: State) -> bool:
        return state.cleared and state.round < ROUNDS and not self.puzzle

    def over(self, state: State) -> bool:
        return state.over

    def result(self, state: State) -> Json:
        return {"score": state.score, "round": state.round, "won": state.cleared}

    def measures(self, state: State) -> dict[str, float | bool]:
        return self.result(state)


RULES = Chase

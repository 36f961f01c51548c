"""The computer players."""

from floppybox.engine.bots import LEVELS, Bot, RandomBot, Thought
from floppybox.engine.game import Game
from floppybox.games.sorry.board import COLOUR_OF, steps_to_go
from floppybox.games.sorry.state import State


class Racer(Bot[State]):
    """Takes the move that leaves its pawns nearest Home."""

    def think(self, game: Game[State]) -> Thought[str]:
        yield
        state = game.state
        mine = [pawn for pawn, colour in enumerate(COLOUR_OF) if colour == state.turn]
        return min(
            state.legal,
            key=lambda move: sum(steps_to_go(state.turn, state.legal[move][p]) for p in mine),
        )


BOTS: dict[str, type[Bot[State]]] = dict.fromkeys(LEVELS, Racer) | {"random": RandomBot}

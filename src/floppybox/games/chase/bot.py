"""The computer players of Chase."""

from floppybox.engine.bots import Bot, RandomBot, Thought
from floppybox.engine.game import Game
from floppybox.games.chase import rules, safety
from floppybox.games.chase.state import State


class Easy(Bot[State]):
    """Takes the safe step that destroys most robots, and escapes only when cornered."""

    def think(self, game: Game[State]) -> Thought[str]:
        yield
        state = game.state
        if safety.last_stand_wins(state):
            return rules.LAST_STAND
        if safe := safety.safe_moves(state):
            return max(safe, key=lambda move: rules.turn(state, move).score)
        return next(move for move in "BTL" if move in game.moves())


BOTS = {"random": RandomBot, "easy": Easy, "normal": Easy, "expert": Easy}

"""A computer player for each level."""

from floppybox.engine.bots import Bot, RandomBot
from floppybox.engine.game import Game
from floppybox.engine.thought import Thought

from ..rules.state import State


class Thrifty(Bot[State]):
    """Takes a trick as cheaply as it can, and otherwise plays its lowest card."""

    def think(self, game: Game[State]) -> Thought[str]:
        yield
        hand, table = game.position()["hand"], game.position()["table"]
        to_beat = table[-1] if len(table) % 2 else 0
        return str(min([card for card in hand if card > to_beat] or hand))


BOTS = {"random": RandomBot, "easy": RandomBot, "normal": Thrifty, "expert": Thrifty}

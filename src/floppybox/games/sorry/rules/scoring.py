"""Says who has won. SORRY! has no table of scores, and counts wins instead."""

from floppybox.engine.game import Game
from floppybox.engine.scores import Scoring, Verdict
from floppybox.games.sorry.rules.rules import SorryRules
from floppybox.games.sorry.rules.state import State


def verdict(game: Game[State]) -> Verdict:
    """Return the seats that have won a finished game."""
    rules = game.rules
    assert isinstance(rules, SorryRules)
    return Verdict(winners=[rules.colours.index(colour) for colour in rules.winners(game.state)])


SCORING = Scoring(verdict)

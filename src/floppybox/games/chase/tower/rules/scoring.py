"""Scores a run of the Tower in its one table."""

from floppybox.engine.game import Game
from floppybox.engine.phrases import counted
from floppybox.engine.scores import Scoring, Verdict
from floppybox.games.chase.tower.rules.plans import TABLE, TOP_FLOOR
from floppybox.games.chase.tower.rules.state import State


def verdict(game: Game[State]) -> Verdict:
    """Judge a run as it stands."""
    state = game.state
    points = counted(state.score, "point")
    if state.won:
        return Verdict(TABLE, state.score, "won", share=f"{points}, all {TOP_FLOOR} floors")
    note = f"floor {state.floor}"
    return Verdict(TABLE, state.score, note, share=f"{points} on {note}")


SCORING = Scoring(verdict)

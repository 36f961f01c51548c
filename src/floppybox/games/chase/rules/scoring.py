"""A table for each number of bombs. A puzzle is not ranked, only solved."""

from floppybox.engine.game import Game
from floppybox.engine.phrases import counted
from floppybox.engine.scores import Deal, Scoring, Verdict, seed_of
from floppybox.engine.solved import Solved
from floppybox.games.chase.rules.levels import ROUNDS, TABLES
from floppybox.games.chase.rules.state import State


def verdict(game: Game[State]) -> Verdict:
    state, options = game.state, game.options
    if grade := options.get("puzzle"):
        return Verdict(solved=Solved(grade, game.seed) if state.cleared else None, puzzle=True)
    points = counted(state.score, "point")
    note = "won" if state.cleared else f"round {state.round}"
    share = f"{points}, all {ROUNDS} rounds" if state.cleared else f"{points} in {note}"
    return Verdict(TABLES[options["bombs"]], state.score, note, share=share)


SCORING = Scoring(verdict, daily=lambda day: Deal({}, seed_of(day)))

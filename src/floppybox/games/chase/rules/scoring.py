"""A table for each number of bombs. A puzzle is not ranked, only solved."""

from floppybox.engine.game import Game
from floppybox.engine.phrases import counted
from floppybox.engine.scores import ScoreTable, Scoring, Verdict
from floppybox.games.chase.rules.state import MOST_BOMBS_PER_ROUND, ROUNDS, State

TABLES = {
    bombs: ScoreTable(str(bombs), f"{counted(bombs, 'bomb')} a round", file=f"CHASE{bombs}.DAT")
    for bombs in range(1, MOST_BOMBS_PER_ROUND + 1)
}


def verdict(game: Game[State]) -> Verdict:
    state, options = game.state, game.options
    if grade := options.get("puzzle"):
        return Verdict(solved=(grade, game.seed) if state.cleared else None)
    points = counted(state.score, "point")
    note = "won" if state.cleared else f"round {state.round}"
    share = f"{points}, all {ROUNDS} rounds" if state.cleared else f"{points} in {note}"
    return Verdict(TABLES[options["bombs"]], state.score, note, share=share)


SCORING = Scoring(verdict, list(TABLES.values()), daily=lambda day: {})

"""Ranks a game by its number of questions. Detective is one of the daily three."""

from floppybox.engine.game import Game
from floppybox.engine.phrases import counted
from floppybox.engine.scores import Deal, Scoring, Verdict, seed_of
from floppybox.games.peanut.detective.rules.goals import PAR, TABLE
from floppybox.games.peanut.detective.rules.state import CASES, State


def verdict(game: Game[State]) -> Verdict:
    """Judge a game. One that was lost has no place in the table."""
    state = game.state
    if state.over and not state.won:
        return Verdict(score=state.caught, share=f"{state.caught} of {CASES} caught")
    return Verdict(
        TABLE,
        state.questions,
        note=state.medal.word if state.medal else "",
        share=f"{counted(state.questions, 'question')}, par {PAR}",
        medal=state.medal,
    )


SCORING = Scoring(verdict, daily=lambda day: Deal({}, seed_of(day)))

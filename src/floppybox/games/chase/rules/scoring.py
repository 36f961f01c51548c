"""Scores a game in the table for its number of bombs, and a puzzle against its par."""

from datetime import date
from typing import NamedTuple

from floppybox.engine.game import Game
from floppybox.engine.phrases import counted
from floppybox.engine.scores import Deal, Scoring, Verdict, seed_of
from floppybox.engine.solved import Best, Solved
from floppybox.engine.view import GameView
from floppybox.games.chase.rules.levels import LESSONS_KIND, ROUNDS, TABLES
from floppybox.games.chase.rules.par import medal_of, par_of
from floppybox.games.chase.rules.state import State

_GRADE_BY_WEEKDAY = ("easy", "easy", "medium", "medium", "hard", "hard", "fiendish")


class PuzzleName(NamedTuple):
    """Says which puzzle a game is: one of `PUZZLE_KINDS`, and its number among those."""

    kind: str
    number: int


def puzzle_in(game: Game[State] | GameView[State]) -> PuzzleName | None:
    """Return which puzzle a game is, or None for the manual's game."""
    options = game.rules.options
    if "lesson" in options:
        return PuzzleName(LESSONS_KIND, options["lesson"])
    if "puzzle" in options and game.seed is not None:
        return PuzzleName(options["puzzle"], game.seed)
    return None


def first_state(game: Game[State] | GameView[State]) -> State:
    """Return the state that a game began in."""
    for step in game.steps():
        return step.before
    return game.state


def verdict(game: Game[State]) -> Verdict:
    """Judge a game or a puzzle as it stands."""
    puzzle = puzzle_in(game)
    if puzzle:
        return _puzzle_verdict(game, puzzle)
    state = game.state
    points = counted(state.score, "point")
    if state.cleared:
        note, share = "won", f"{points}, all {ROUNDS} rounds"
    else:
        note, share = f"round {state.round}", f"{points} in round {state.round}"
    return Verdict(TABLES[game.options["bombs"]], state.score, note, share=share)


def _puzzle_verdict(game: Game[State], puzzle: PuzzleName) -> Verdict:
    if not game.state.cleared:
        return Verdict(share="not solved", puzzle=True)
    moves = len(game.history)
    par = par_of(first_state(game)) or moves
    share = f"{counted(moves, 'move')}, par {par}"
    if game.start is not None:  # it began from a position, so it is not the puzzle of that number
        return Verdict(share=share, puzzle=True)
    if game.assisted:
        return Verdict(share=share, solved=Solved(*puzzle), puzzle=True)
    medal = medal_of(moves, par)
    solved = Solved(*puzzle, Best(moves, medal))
    return Verdict(share=share, solved=solved, medal=medal, puzzle=True)


def daily_puzzle(day: date) -> Deal:
    """Return a day's puzzle, which is easy on Monday and fiendish by Sunday."""
    return Deal({"puzzle": _GRADE_BY_WEEKDAY[day.weekday()]}, seed_of(day))


SCORING = Scoring(verdict, daily=daily_puzzle)

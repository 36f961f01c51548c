"""Exact pars, the lessons, and the daily puzzle."""

from datetime import date, timedelta
from itertools import product

import pytest

import floppybox
from floppybox.engine.medals import Medal
from floppybox.engine.thought import drain
from floppybox.games.chase.rules import par, puzzles
from floppybox.games.chase.rules.lessons import LESSONS
from floppybox.games.chase.rules.scoring import SCORING
from tests.games.chase.boards import board, finished, played


def can_win(game, moves):
    """Try every legal move through the public API, with none of the solver's short cuts."""
    if game.over or not moves:
        return game.result()["won"]
    return any(can_win(played(game.copy(), move), moves - 1) for move in game.moves())


@pytest.mark.parametrize(("grade", "seed"), list(product(puzzles.GRADES, (1, 9))))
def test_par_can_be_made_and_cannot_be_beaten(grade, seed):
    game = floppybox.new("chase", seed=seed, puzzle=grade)
    moves = drain(par.shortest(game.state))
    assert played(game.copy(), moves).result()["won"]
    assert not can_win(game, len(moves) - 1)


def test_the_expert_makes_a_par_that_the_composer_missed():
    assert len(puzzles.puzzle("fiendish", 9).solution) == 12
    game = finished("expert", 9, puzzle="fiendish")
    verdict = SCORING.verdict(game)
    assert (verdict.share, verdict.medal) == ("6 moves, par 6", Medal.GOLD)


def test_the_lessons_keep_their_pars_whatever_the_seed():
    starts = [floppybox.new("chase", lesson=number).state for number in LESSONS]
    assert [par.par_of(start) for start in starts] == [1, 1, 2, 2, 3, 2, 3, 2, 3, 4, 3, 4]


def test_a_puzzle_from_a_position_is_not_entered_as_solved():
    game = played(board("...R &... ...R", bombs=0, options={"puzzle": "easy"}), "L")
    assert game.result()["won"]
    assert SCORING.verdict(game).solved is None


def test_the_daily_puzzle_is_easy_on_monday_and_rises_through_the_week():
    monday = date(2026, 12, 28)
    deals = [SCORING.daily(monday + timedelta(days)) for days in range(7)]
    ranks = [list(puzzles.GRADES).index(deal.options["puzzle"]) for deal in deals]
    assert ranks == sorted(ranks)
    assert set(ranks) == {0, 1, 2, 3}
    assert len({deal.seed for deal in deals}) == 7

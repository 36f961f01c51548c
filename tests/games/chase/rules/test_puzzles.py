from statistics import mean

import pytest

import floppybox
from floppybox import IllegalMove
from floppybox.engine.chance import Chance
from floppybox.engine.thought import drain
from floppybox.games.chase.rules import puzzles
from tests.games.chase.boards import board, finished, played

SEEDS = range(8)


@pytest.fixture(scope="module")
def composed():
    return {grade: [puzzles.puzzle(grade, seed) for seed in SEEDS] for grade in puzzles.GRADES}


@pytest.mark.slow
@pytest.mark.parametrize("grade", puzzles.GRADES)
def test_the_solution_wins_the_game_of_that_seed_and_grade(grade, composed):
    for seed, (start, solution) in zip(SEEDS, composed[grade], strict=True):
        game = floppybox.new("chase", seed=seed, puzzle=grade)
        assert game.state == start
        assert played(game, solution).result() == {
            "score": puzzles.GRADES[grade].robots,
            "round": 1,
            "won": True,
        }
        assert game.over
        assert game.copy(seed=1).result() == game.result()


def test_higher_grades_take_more_moves_and_yield_to_fewer_fresh_greedy_tries(composed):
    chance = Chance("other tries")
    lengths = [mean(len(puzzle.solution) for puzzle in group) for group in composed.values()]
    easy, medium, hard, fiendish = (
        mean(puzzles.greedy_wins(puzzle.start, chance) for puzzle in group for _ in range(20))
        for group in composed.values()
    )
    assert lengths == sorted(set(lengths))
    assert easy > 0.5 > medium > 0.1 > max(hard, fiendish)


def test_a_puzzle_has_no_teleport_and_no_bomb_whatever_the_other_options():
    game = floppybox.new("chase", seed=1, puzzle="easy", bombs=5, start_round=9)
    assert game.state == puzzles.puzzle("easy", 1).start
    assert not game.assisted
    assert not {"T", "B"} & set(game.moves())
    with pytest.raises(IllegalMove, match="no teleport"):
        game.play("T")


@pytest.mark.parametrize("grade", puzzles.GRADES)
def test_the_expert_solves_every_grade(grade):
    assert all(finished("expert", seed, puzzle=grade).result()["won"] for seed in range(3))


@pytest.mark.parametrize("level", ["random", "easy", "normal"])
def test_weaker_players_play_a_puzzle_to_its_end_without_teleporting(level):
    assert "T" not in finished(level, 1, puzzle="hard").history


def test_a_lost_puzzle_has_no_solution_and_the_hint_says_so():
    game = board("&.R", at=(0, 0), bombs=0, options={"puzzle": "easy"})
    bot = floppybox.bot("chase")
    assert drain(puzzles.solve(game.state)) == ""
    assert "no way to clear the field" in bot.explain(game, bot.choose(game))

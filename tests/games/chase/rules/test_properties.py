"""What holds at every move of seeded games, sparse and crowded."""

import json
from collections import Counter

import pytest

import floppybox
from floppybox.engine.chance import Chance
from floppybox.games.chase.rules import events, field, rules, safety
from tests.games.chase.boards import board, finished, played


@pytest.fixture(scope="module")
def games():
    return [
        finished(level, seed, bombs=2, start_round=number)
        for level in ("random", "easy")
        for number in (1, 6, 40, 200)
        for seed in range(5)
    ]


@pytest.fixture(scope="module")
def steps(games):
    return [step for game in games for step in game.steps()]


@pytest.fixture(scope="module")
def turns(steps):
    return [turn for step in steps for turn in events.happened(step)]


def test_the_same_seed_and_moves_give_the_same_game(games):
    for game in games:
        again = played(floppybox.new("chase", seed=game.seed, **game.options), game.history)
        assert again.state == game.state


def test_a_game_has_moves_exactly_while_it_is_not_over(games, steps):
    for step in steps:
        assert bool(games[0].rules.moves(step.after)) != step.after.over


def test_every_position_restores_to_the_same_state(games, steps):
    chase = games[0].rules
    for step in steps:
        position = json.loads(json.dumps(chase.position(step.after)))
        assert chase.restore(position, Chance(0)) == step.after


def test_every_robot_is_still_on_the_field_or_has_scored_a_point(games):
    for game in games:
        for state in (step.before for step in game.steps()):
            dealt = 5 * sum(range(game.options["start_round"], state.round + 1))
            assert state.score + state.robots_left == dealt


def test_the_story_of_a_turn_accounts_for_every_robot_and_hole(turns):
    for turn in (turn for turn in turns if not turn.after.dead):
        starts, ends = [start for start, _ in turn.walks], Counter(end for _, end in turn.walks)
        assert sorted(starts + turn.bombed) == sorted(turn.before.robot_spots)
        assert ends == Counter(turn.after.robot_spots) + Counter(turn.crashes)
        assert turn.points == len(turn.bombed) + sum(turn.crashes.values())
        assert set(turn.after.hole_spots) == {*turn.before.hole_spots, *turn.new_holes}
        assert all(turn.crashes[hole] > 1 for hole in turn.new_holes)


def test_every_death_and_nothing_else_has_killers(turns):
    assert {turn.move for turn in turns if turn.killers} >= {"T", "L", "5"}
    assert all(bool(turn.killers) == turn.after.dead for turn in turns)


def test_the_story_ends_where_the_move_did_or_on_the_cleared_field(steps):
    for step in steps:
        end = events.happened(step)[-1].after
        assert end.cleared if step.after.round > step.before.round else end == step.after


def test_a_last_stand_is_told_turn_by_turn():
    story = events.happened(played(board("&#.R.R"), "L").last)
    assert [turn.crashes for turn in story] == [{}, {(21, 8): 1}, {}, {(21, 8): 1}]
    assert story[0].walks == [((23, 8), (22, 8)), ((25, 8), (24, 8))]


def test_the_safe_moves_are_the_legal_steps_that_the_man_lives_through(games, steps):
    for state in (step.before for step in steps):
        legal = [move for move in games[0].rules.moves(state) if move.isdigit()]
        ends = {move: rules.turn(state, move) for move in legal}
        assert safety.safe_moves(state) == {m: e.man_spot for m, e in ends.items() if not e.dead}


def test_a_last_stand_is_foreseen(steps):
    for state in (step.before for step in steps):
        *_, end = rules.turns(state, "L", Chance(0))
        assert safety.last_stand_wins(state) == end.cleared


def test_safe_cells_and_teleport_risk_match_every_possible_landing(steps):
    for state in (step.before for step in steps[::150]):
        landings = field.unpack(field.FIELD ^ state.holes)
        safe = [field.spot_of(cell) for cell in landings if not rules.teleport(state, cell).dead]
        assert safety.safe_cells(state) == safe
        risk = safety.teleport_risk(state.robots, state.holes)
        assert risk == pytest.approx(1 - len(safe) / len(landings))

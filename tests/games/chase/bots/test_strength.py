from math import prod

import pytest

from benchmarks import chase_strength
from floppybox.games.chase.rules.safety import teleport_risk
from tests.games.chase.boards import finished


@pytest.mark.parametrize("seed", range(5))
def test_a_weighted_game_is_the_real_game_up_to_its_end_and_counts_points_by_their_chance(seed):
    game, outcome = finished("easy", seed), chase_strength.play(seed, "easy", 1)
    risks = [teleport_risk(s.before.robots, s.before.holes) for s in game.steps() if s.move == "T"]
    assert outcome.real_score == game.state.score
    assert outcome.weighted_score >= game.state.score * prod(1 - risk for risk in risks)

"""The benchmark of SORRY!'s pace can still drive the screen."""

import pytest

from benchmarks.pace import waits


@pytest.mark.slow
def test_a_lively_game_asks_the_same_questions_in_under_half_the_time():
    lively, normal = waits(1, "lively"), waits(1, "normal")
    assert len(lively) == len(normal) > 10
    assert sum(lively) < sum(normal) / 2

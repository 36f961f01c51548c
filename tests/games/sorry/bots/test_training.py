"""The training script computes the network a second time, in numpy. The two must agree."""

import numpy as np
import pytest

from floppybox.games.sorry.bots.evaluator import Evaluator
from scripts import train_sorry as script


@pytest.fixture(autouse=True)
def small(monkeypatch):
    monkeypatch.setattr(script, "GAMES", 21)


@pytest.mark.slow
@pytest.mark.parametrize("variant", script.ROUNDS)
def test_the_trainer_sees_the_same_chances_as_the_player(variant):
    learner = script.Learner(script.read_weights(script.WEIGHTS, variant), variant == "teams")
    tables = script.Tables(variant)
    script.play_round(learner, tables, 0.5, np.random.default_rng(0))
    moves, games, views = tables.prospects()
    for move, game, chances in zip(moves, games, learner.chances(views), strict=True):
        expected = Evaluator(tables.rules[game]).in_hindsight(tables.states[game], move)
        assert chances[list(expected)] == pytest.approx(list(expected.values()), abs=1e-4)


def test_a_short_run_writes_weights_of_the_committed_shape(tmp_path):
    script.train("classic", 1, tmp_path)
    made, kept = (script.read_weights(folder, "classic") for folder in (tmp_path, script.WEIGHTS))
    assert made.shape == kept.shape
    assert not np.array_equal(made, kept)

"""The Gymnasium and PettingZoo environments."""

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import floppybox
import floppybox.envs
from floppybox import games
from floppybox.envs import sorry_v0
from floppybox.games.sorry.rules.rules import VARIANTS

SORRY = [{"variant": variant} for variant in VARIANTS] + [{"colours": ["blue", "green"]}]
ALL = [("Sorry", options) for options in SORRY] + [
    ("Sorry", {"seat": 2, "opponents": "expert", "variant": "points"}),
    ("Chase", {"bombs": 3}),
    ("Chase", {"puzzle": "easy"}),
    ("CMaze", {}),
    ("CMaze", {"maze": "pinball", "mode": "sweep"}),
    ("Peanut", {}),
    ("Peanut", {"easy": True, "gang": 7}),
]
each_env = pytest.mark.parametrize(("title", "options"), ALL, ids=str)


def make(title, **options):
    return gymnasium.make(f"floppybox/{title}-v0", **options).unwrapped


@each_env
@pytest.mark.filterwarnings("error::UserWarning")
def test_gymnasium_accepts_it(title, options):
    check_env(make(title, **options))


@pytest.mark.parametrize("options", SORRY, ids=str)
@pytest.mark.filterwarnings("ignore::UserWarning")  # it excuses only its own games a Dict space
def test_pettingzoo_accepts_it(options):
    api_test(sorry_v0.env(**options), num_cycles=300)
    seed_test(lambda: sorry_v0.env(**options), num_cycles=50)


@each_env
def test_the_mask_is_the_legal_moves_and_the_numbers_hold_no_secret(title, options):
    env = make(title, **options)
    rules, seat = env.game.rules, options.get("seat", 0)
    encoding = games.part(env.game.name, ".bots.encoding").ENCODING(rules)
    for seed in range(3):
        (seen, info), over, total = env.reset(seed=seed), False, 0
        env.action_space.seed(seed)
        while not over:
            state, moves = env.game.state, encoding.moves(env.game.state, seat)
            assert sorted(np.array(moves)[env.action_masks()]) == sorted(env.game.moves())
            assert seen in env.observation_space
            for viewer in range(rules.seats):
                masked = rules.mask(state, viewer)
                assert encoding.observe(state, viewer) == encoding.observe(masked, viewer)
            seen, reward, over, _, info = env.step(env.action_space.sample(info["action_mask"]))
            total += reward
        assert total == pytest.approx(encoding.worth(env.game.state, seat))


def test_a_seed_deals_the_apis_game_and_a_forbidden_action_changes_nothing():
    env = make("Chase", puzzle="easy")
    before, _ = env.reset(seed=5)
    assert env.game.position() == floppybox.new("chase", seed=5, puzzle="easy").position()
    after, reward, over, *_ = env.step(np.flatnonzero(~env.action_masks())[0])
    assert (after.tolist(), reward, over, env.game.history) == (before.tolist(), 0, False, [])
    with pytest.raises(floppybox.IllegalMove):
        env.step(-1)


def test_partners_win_together_and_an_illegal_action_loses():
    env, rewards = sorry_v0.env(variant="teams"), {}
    env.reset(seed=1)
    for agent in env.agent_iter():
        seen, rewards[agent], over, *_ = env.last()
        env.step(None if over else np.flatnonzero(seen["action_mask"])[0])
    assert [rewards[agent] for agent in env.possible_agents] in ([1, -1] * 2, [-1, 1] * 2)
    env.reset(seed=1)
    env.step(np.flatnonzero(env.last()[0]["action_mask"] == 0)[0])
    assert env.last()[1:3] == (-1, True)


@pytest.mark.parametrize("title", ["Chase", "CMaze", "Peanut", "Sorry"])
def test_both_renderings_follow_the_game(title):
    for mode in ("ansi", "rgb_array"):
        env = make(title, render_mode=mode)
        env.reset(seed=3)
        before = env.render()
        env.step(np.flatnonzero(env.action_masks())[0])
        assert not np.array_equal(before, env.render())
    assert before.shape == (540, 960, 3)

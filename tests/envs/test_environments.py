"""The Gymnasium and PettingZoo environments."""

from types import SimpleNamespace

import gymnasium
import numpy as np
import pettingzoo
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import floppybox
import floppybox.envs
from floppybox import games
from floppybox.envs import sorry_v0
from floppybox.games.sorry.rules.rules import VARIANTS
from tests.support import played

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
ALL += [(name.title(), {}) for name in games.NAMES if games.disk_of(name) != name]
TABLES = [("sorry", options) for options in SORRY]
TABLES += [(name, {}) for name in games.NAMES if games.has_tables(name) and name != "sorry"]
either_way = pytest.mark.parametrize("skip_forced", [False, True])
each_env = pytest.mark.parametrize(("title", "options"), ALL, ids=str)


def make(title, **options):
    return gymnasium.make(f"floppybox/{title}-v0", **options).unwrapped


@pytest.mark.slow
@each_env
@either_way
@pytest.mark.filterwarnings("error::UserWarning")
def test_gymnasium_accepts_it(title, options, skip_forced):
    check_env(make(title, skip_forced=skip_forced, **options))


@pytest.mark.slow
@pytest.mark.parametrize(("name", "options"), TABLES, ids=str)
@either_way
@pytest.mark.filterwarnings("ignore::UserWarning")  # it excuses only its own games a Dict space
def test_pettingzoo_accepts_it(name, options, skip_forced):
    def table():
        return pettingzoo.make("aec", f"floppybox/{name}-v0", skip_forced=skip_forced, **options)

    api_test(table(), num_cycles=150)
    seed_test(table, num_cycles=30)


@pytest.mark.slow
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
            assert np.array_equal(seen, floppybox.envs.observe(env.game))
            assert np.array_equal(info["action_mask"], floppybox.envs.action_mask(env.game))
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


@pytest.mark.parametrize("title", sorted({title for title, _ in ALL}))
def test_both_renderings_follow_the_game(title):
    for mode in ("ansi", "rgb_array"):
        env = make(title, render_mode=mode)
        env.reset(seed=3)
        before = env.render()
        env.step(np.flatnonzero(env.action_masks())[0])
        assert not np.array_equal(before, env.render())
    assert before.shape == (540, 960, 3)


def test_skipping_forced_moves_plays_the_same_game_in_fewer_steps():
    played = {}
    for skip_forced in (False, True):
        env = make("Sorry", players=2, skip_forced=skip_forced)
        (_, info), over, choices = env.reset(seed=4), False, []
        while not over:
            choices.append(info["action_mask"].sum())
            _, reward, over, _, info = env.step(info["action_mask"].argmax())
        played[skip_forced] = env.game.history, reward
        assert (min(choices) > 1) == skip_forced
    assert played[False] == played[True]


def test_at_a_table_that_skips_forced_moves_every_agent_has_a_choice():
    env = sorry_v0.env(skip_forced=True)
    env.reset(seed=4)
    for _ in env.agent_iter():
        seen, _, over, *_ = env.last()
        assert over or seen["action_mask"].sum() > 1
        env.step(None if over else seen["action_mask"].argmax())
    assert env.game.over


def test_an_opponent_of_ones_own_is_handed_a_copy_with_no_secrets():
    handed = []
    opponent = SimpleNamespace(choose=lambda game: handed.append(game) or game.moves()[-1])
    env = make("Sorry", players=2, seat=1, opponents=opponent)
    env.reset(seed=4)
    for _ in range(5):
        env.step(env.action_masks().argmax())
    assert handed
    assert all(game.seed != 4 and not game.history for game in handed)
    with pytest.raises(floppybox.FloppyboxError, match="choose"):
        make("Sorry", opponents=object())


@pytest.mark.parametrize("env", [lambda: make("Sorry", players=2), lambda: sorry_v0.env(players=2)])
def test_reset_starts_from_a_position_and_refuses_any_other_option(env):
    env, game = env(), played("sorry", 40, players=2)
    while game.seat != 0:
        game.play(game.moves()[0])
    env.reset(seed=1, options={"position": game.position()})
    assert env.game.position() == game.position()
    with pytest.raises(floppybox.FloppyboxError, match="'positon'"):
        env.reset(options={"positon": game.position()})
    env.reset(seed=1)
    assert env.game.start is None


def test_a_truncated_agent_steps_with_none():
    env = sorry_v0.env()
    env.reset(seed=1)
    env.truncations = dict.fromkeys(env.agents, True)
    for _ in env.agent_iter():
        env.step(None)
    assert (env.agents, env.game.history) == ([], [])


def test_an_action_is_the_same_move_for_a_bot_as_in_the_environment():
    env = make("Peanut", gang=7)
    _, info = env.reset(seed=2)
    game = env.game.copy()
    action = np.flatnonzero(info["action_mask"])[-2]
    env.step(action)
    game.play(floppybox.envs.move(game, action))
    assert game.history == env.game.history
    with pytest.raises(floppybox.IllegalMove, match="not legal now"):
        floppybox.envs.move(game, floppybox.envs.action_mask(game).argmin())

"""The learning environments' steps a second, beside PettingZoo's own connect_four_v3."""

import random
import time
from collections.abc import Iterator
from functools import partial

import gymnasium
import pettingzoo

import floppybox.envs  # noqa: F401 (it registers the environments)
from benchmarks.measure import Row

LAPS = 12
LAP_SECONDS = 0.1
SEEDS_A_LAP = 10_000
TIMES_THE_PEER = 2
PEER = "connect_four_v3, unwrapped (peer)"


def by_index(space, mask, choose):
    return choose(mask.nonzero()[0])


def by_sample(space, mask, choose):
    return space.sample(mask)


def at_table(env, pick, seed):
    """Play one random game by PettingZoo's own loop, and count its steps."""
    choose = random.Random(seed).choice
    steps = 0
    env.reset(seed=seed)
    for agent in env.agent_iter():
        seen, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            env.step(None)
        else:
            env.step(pick(env.action_space(agent), seen["action_mask"], choose))
            steps += 1
    return steps


def alone(env, pick, seed):
    """Play one random game by Gymnasium's own loop, and count its steps. Its deal is timed too."""
    choose = random.Random(seed).choice
    steps = 0
    _, info = env.reset(seed=seed)
    over = False
    while not over:
        _, _, over, _, info = env.step(pick(env.action_space, info["action_mask"], choose))
        steps += 1
    return steps


def rates(plays):
    """Time each way of playing in short laps by turns, so that the machine's moods fall on all."""
    steps = dict.fromkeys(plays, 0)
    seconds = dict.fromkeys(plays, 0.0)
    for lap in range(LAPS):
        for name, play in plays.items():
            seed = lap * SEEDS_A_LAP
            began = time.process_time()
            while time.process_time() - began < LAP_SECONDS:
                steps[name] += play(seed)
                seed += 1
            seconds[name] += time.process_time() - began
    return {name: steps[name] / seconds[name] for name in plays}


def rows() -> Iterator[Row]:
    sorry = partial(pettingzoo.make, "aec", "floppybox/sorry-v0")
    loops = {
        PEER: partial(at_table, pettingzoo.make("aec", "classic/connect_four-v3").unwrapped),
        "SORRY!, every card": partial(at_table, sorry()),
        "SORRY!, real choices with `skip_forced`": partial(at_table, sorry(skip_forced=True)),
        "The Tower": partial(alone, gymnasium.make("floppybox/Tower-v0").unwrapped),
    }
    picks = (by_index, by_sample)
    speed = rates({(name, pick): partial(loops[name], pick) for name in loops for pick in picks})
    for name in loops:
        yield Row(name, speed[name, by_index], "steps/s")
    for name in list(loops)[1:]:
        times = min(speed[name, pick] / speed[PEER, pick] for pick in picks)
        what = f"{name}, against the peer, by the less flattering way to choose"
        yield Row(what, times, "times", f"at least {TIMES_THE_PEER}", times >= TIMES_THE_PEER)

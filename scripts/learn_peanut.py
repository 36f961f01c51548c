"""Train a Peanut Butter detective with sb3-contrib's masked PPO, and print how it improves."""

import gymnasium
import torch
from sb3_contrib import MaskablePPO

import floppybox.envs  # noqa: F401 (it registers the environments)

LESSONS, STEPS, TEST_GAMES = 6, 10_240, 40
CLUES = 22  # the first numbers: who still fits, and what is being asked


def make() -> gymnasium.Env:
    env = gymnasium.make("floppybox/Peanut-v0", max_episode_steps=2000)
    space = gymnasium.spaces.Box(0, 1, (CLUES,), env.observation_space.dtype)
    return gymnasium.wrappers.TransformObservation(env, lambda seen: seen[:CLUES], space)


def play(agent: MaskablePPO, seed: int) -> dict:
    env = make()
    seen, info = env.reset(seed=seed)
    over = cut_short = False
    while not (over or cut_short):
        action, _ = agent.predict(seen, action_masks=info["action_mask"])
        seen, _, over, cut_short, info = env.step(action)
    return env.unwrapped.game.result()


torch.set_num_threads(1)
torch.distributions.Distribution.set_default_validate_args(False)
agent = MaskablePPO(
    "MlpPolicy", make(), learning_rate=0.003, n_steps=1024, batch_size=256, gamma=0.8, seed=1
)
for lesson in range(LESSONS + 1):
    if lesson:
        agent.learn(STEPS, reset_num_timesteps=False)
    results = [play(agent, 1_000_000 + game) for game in range(TEST_GAMES)]
    won, cases = (sum(result[key] for result in results) for key in ("won", "cases"))
    print(
        f"{agent.num_timesteps} steps: {won} fortunes, {cases / TEST_GAMES:.1f} cases", flush=True
    )

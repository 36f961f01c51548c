"""Train a SORRY! agent for two players with sb3-contrib's masked PPO, and play it as a bot.

    python scripts/train_agent.py           trains, prints the learning curve, writes agent.zip
    floppybox sorry --players 2 --bot scripts/train_agent.py:Agent

The agent is shown the board that each legal move would leave, and learns what a board is worth.
"""

import time
from functools import cache

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.env_util import make_vec_env

import floppybox
from floppybox.envs import action_mask, move, observe

FILE = "agent.zip"
LESSONS, STEPS, TEST_GAMES = 8, 24_576, 300
PAWNS, PLACES = 4, 67  # of each colour; and the places where one can be
SIDES = [0, 2]  # in an observation, one's own colour and the one opposite
BOARD = len(SIDES) * PLACES
SLOTS = 12  # moves on offer. Only a 7 can have more, and then the rest go unseen

torch.set_num_threads(1)
torch.distributions.Distribution.set_default_validate_args(False)


def board(game, seat):
    """Count each side's pawns on each place."""
    pawns = observe(game, seat)[: 4 * PAWNS * PLACES].reshape(4, PAWNS, PLACES)
    return pawns[SIDES].sum(axis=1).ravel()


def on_offer(game):
    """Return the actions on offer, and the present board followed by the board after each."""
    actions = np.flatnonzero(action_mask(game))[:SLOTS]
    boards = np.zeros((1 + SLOTS, BOARD), np.float32)
    boards[0] = board(game, game.seat)
    for slot, action in enumerate(actions, 1):
        trial = game.copy()
        trial.play(move(game, action))
        boards[slot] = board(trial, game.seat)
    return actions, boards


def lead(game):
    """Return by how many steps red is ahead."""
    to_go = {row["colour"]: row["to_go"] for row in game.result()["standings"]}
    return to_go["yellow"] - to_go["red"]


class Offers(gymnasium.Wrapper):
    """Offers the agent boards to choose from, and rewards it for each step that it gains."""

    def __init__(self):
        options = {"players": 2, "opponents": "easy", "skip_forced": True}
        super().__init__(gymnasium.make("floppybox/Sorry-v0", **options))
        self.observation_space = gymnasium.spaces.Box(0, PAWNS, (1 + SLOTS, BOARD), np.float32)
        self.action_space = gymnasium.spaces.Discrete(SLOTS)

    def reset(self, **more):
        self.env.reset(**more)
        self.actions, boards = on_offer(self.unwrapped.game)
        return boards, {}

    def step(self, slot):
        game = self.unwrapped.game
        before = lead(game)
        _, won, over, _, _ = self.env.step(self.actions[slot])
        self.actions, boards = on_offer(game)
        return boards, won + (lead(game) - before) / 50, over, False, {}

    def action_masks(self):
        return np.arange(SLOTS) < len(self.actions)


class Judge(torch.nn.Module):
    """Scores every board on offer with one set of weights."""

    latent_dim_pi, latent_dim_vf = SLOTS, BOARD

    def __init__(self):
        super().__init__()
        self.worth = torch.nn.Parameter(torch.zeros(BOARD))

    def forward(self, seen):
        return self.forward_actor(seen), self.forward_critic(seen)

    def forward_actor(self, seen):
        return seen[:, BOARD:].reshape(-1, SLOTS, BOARD) @ self.worth

    def forward_critic(self, seen):
        return seen[:, :BOARD]


class Policy(MaskableActorCriticPolicy):
    """Chooses among the boards by the judge's scores alone."""

    def _build_mlp_extractor(self):
        self.mlp_extractor = Judge()

    def _build(self, lr_schedule):
        super()._build(lr_schedule)
        self.action_net = torch.nn.Identity()


@cache
def trained():
    return MaskablePPO.load(FILE, custom_objects={"policy_class": Policy})


class Agent:
    """The trained agent as a bot."""

    def __init__(self, model=None):
        self.model = model or trained()

    def choose(self, game):
        actions, boards = on_offer(game)
        legal = np.arange(SLOTS) < len(actions)
        slot, _ = self.model.predict(boards, action_masks=legal, deterministic=True)
        return move(game, actions[slot])


def share_won(agent):
    """Play the easy bot on deals that training never sees, from each seat by turns."""
    won = 0
    for number in range(TEST_GAMES):
        game = floppybox.new("sorry", seed=10**6 + number, players=2)
        easy, seat = floppybox.bot("sorry", "easy"), number % 2
        while not game.over:
            has_choice = game.seat == seat and len(game.moves()) > 1
            game.play((agent if has_choice else easy).choose(game))
        won += game.result()["winner"] == ("red", "yellow")[seat]
    return won / TEST_GAMES


def train():
    model = MaskablePPO(
        Policy,
        make_vec_env(Offers, n_envs=16, seed=1),
        learning_rate=0.005,
        n_steps=256,
        batch_size=1024,
        n_epochs=4,
        gamma=0.9,
        gae_lambda=0.7,
        seed=1,
    )
    for lesson in range(LESSONS + 1):
        if lesson:
            model.learn(STEPS, reset_num_timesteps=False)
        share, seconds = share_won(Agent(model)), time.process_time()
        print(f"{model.num_timesteps:,} steps, {seconds:.0f} s: {share:.0%} won", flush=True)
    model.save(FILE)


if __name__ == "__main__":
    train()

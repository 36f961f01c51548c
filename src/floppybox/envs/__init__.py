"""Offers the games as Gymnasium and PettingZoo environments. It needs the extra `rl`.

Importing this registers them. Its three functions let a trained agent play any `Game`.
"""

import gymnasium
import pettingzoo

from floppybox import games
from floppybox.envs.arrays import action_mask, move, observe

__all__ = ["action_mask", "move", "observe"]

_TITLES = {"cmaze": "CMaze"}  # any other game's id is its name with a capital

for _name in games.NAMES:
    _id = f"floppybox/{_TITLES.get(_name, _name.title())}-v0"
    gymnasium.register(_id, "floppybox.envs.single:SingleEnv", kwargs={"name": _name})
    if games.has_tables(_name):
        _id = f"floppybox/{_name}-v0"
        pettingzoo.register("aec", _id, "floppybox.envs.turns:TurnsEnv", kwargs={"name": _name})

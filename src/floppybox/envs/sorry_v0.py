"""Makes SORRY! in PettingZoo's AEC form, in the way that came before `pettingzoo.make`."""

from typing import Any

from floppybox.envs.turns import TurnsEnv


def env(render_mode: str | None = None, **options: Any) -> TurnsEnv:
    """Make the environment. It takes `skip_forced` and the game's own options."""
    return TurnsEnv("sorry", render_mode, **options)


raw_env = env

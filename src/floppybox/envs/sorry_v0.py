"""SORRY! in PettingZoo's AEC form."""

from typing import Any

from floppybox.envs.turns import TurnsEnv


def env(render_mode: str | None = None, **options: Any) -> TurnsEnv:
    return TurnsEnv("sorry", render_mode, options)


raw_env = env

"""Importing this registers the games with Gymnasium. It needs the extra `rl`."""

import gymnasium

_IDS = {"Chase": "chase", "CMaze": "cmaze", "Peanut": "peanut", "Sorry": "sorry"}

for _title, _name in _IDS.items():
    gymnasium.register(
        f"floppybox/{_title}-v0", "floppybox.envs.single:SingleEnv", kwargs={"name": _name}
    )

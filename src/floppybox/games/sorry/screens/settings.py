"""The comforts of SORRY!, which never alter its rules."""

from functools import partial

from floppybox.kit.disk import Setting
from floppybox.kit.services import Services
from floppybox.ui.blocks import Choice

MODE = Setting("mode", "Card draw", {"slow": "Slow: shown", "fast": "Fast: not shown"}, "slow")
SPEED = Setting(
    "speed",
    "Computer speed",
    {"relaxed": "Relaxed", "normal": "Normal", "brisk": "Brisk", "instant": "Instant"},
    "normal",
)
# What each speed multiplies a computer's time by. `instant` skips, except in a replay.
PACES = {"relaxed": 1.6, "normal": 1.0, "brisk": 0.5, "instant": 0.5}


def choices(services: Services) -> list[Choice]:
    return [
        Choice(label, options, services.setting(name), partial(services.remember, name))
        for name, label, options, _ in (MODE, SPEED)
    ]

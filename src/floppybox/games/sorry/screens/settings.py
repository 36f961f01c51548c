"""The comforts of SORRY!, which never alter its rules."""

from functools import partial

from floppybox.kit.disk import Setting
from floppybox.kit.services import Services
from floppybox.ui.blocks import Choice

MODE = Setting("mode", "Card draw", {"slow": "Slow: shown", "fast": "Fast: not shown"}, "slow")
SPEED = Setting(
    "speed",
    "Pace",
    {
        "relaxed": "Relaxed",
        "normal": "Normal",
        "brisk": "Brisk",
        "lively": "Lively",
        "instant": "Instant",
    },
    "lively",
)
OWN_DRAW = Setting(
    "own_draw", "Your own card", {False: "Turned for you", True: "You turn it"}, False
)
ALL = (MODE, SPEED, OWN_DRAW)


def choices(services: Services) -> list[Choice]:
    return [
        Choice(label, options, services.setting(name), partial(services.remember, name))
        for name, label, options, _ in ALL
    ]

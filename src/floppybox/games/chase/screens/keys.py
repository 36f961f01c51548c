"""What each key means under each preset."""

from functools import cache

from floppybox.games.chase.rules.field import STAND
from floppybox.games.chase.rules.rules import BOMB, LAST_STAND, TELEPORT
from floppybox.ui.input import Action, Keys, direction_keys

STAND_STILL = Action("move", STAND)
JUMP, BLAST, HOLD_OUT = (Action("move", move) for move in (TELEPORT, BOMB, LAST_STAND))
WAIT = Action("run", STAND)
OVERLAY, ZOOM, RESTART = Action("overlay"), Action("zoom"), Action("restart")
PREVIEW = Action("preview")

_USUAL = {JUMP: "T", BLAST: "B", HOLD_OUT: "L", WAIT: "W", OVERLAY: "O", ZOOM: "Z", RESTART: "A"}
_USUAL |= {PREVIEW: "P"}
# These presets step with some of the usual letters.
_MOVED = {"laptop": {JUMP: "J", BLAST: "K"}, "vi": {BLAST: "X", HOLD_OUT: "S"}}


def letters(preset: str) -> dict[Action, str]:
    """The key for each command."""
    return _USUAL | _MOVED.get(preset, {})


@cache
def table(preset: str) -> Keys:
    directions = direction_keys(preset)
    pad = {key: digit for key, digit in directions.items() if len(key) > 1}
    pad |= {f"kp{digit}": digit for digit in directions.values()}
    return {
        "space": STAND_STILL,
        **{key: Action("move", digit) for key, digit in directions.items()},
        **{f"shift+{key}": Action("run", digit) for key, digit in pad.items()},
        **{letter.lower(): action for action, letter in letters(preset).items()},
    }

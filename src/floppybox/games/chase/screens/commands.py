"""Declares each of Chase's commands once, and works out its key under each preset."""

from collections.abc import Mapping, Sequence

from floppybox.games.chase.rules import rules
from floppybox.games.chase.rules.field import STAND
from floppybox.kit.services import Services
from floppybox.ui.commands import Command, controller_route, key_label
from floppybox.ui.input import Action, Keys, direction_keys

TELEPORT = Command(Action("move", rules.TELEPORT), "Teleport", "t", "sparkle")
BOMB = Command(Action("move", rules.BOMB), "Bomb", "b", "bomb")
LAST_STAND = Command(Action("move", rules.LAST_STAND), "Last stand", "l", "flag")
WAIT = Command(Action("run", STAND), "Wait", "w", "hourglass")
START_AGAIN = Command(Action("start again"), "Start again", "a", "restart")
SAFE_CELLS = Command(Action("safe cells"), "Safe cells", "o")
PREVIEW = Command(Action("preview"), "Preview", "p")
ZOOM = Command(Action("zoom"), "Zoom", "z")


class KeyMap:
    """The keys of a game in which one steps in eight directions.

    Some presets step with letters that commands usually have. `moved` gives such a command's key
    in each of those presets.
    """

    def __init__(
        self, commands: Sequence[Command], moved: Mapping[str, Mapping[Command, str]]
    ) -> None:
        self.commands = commands
        self._moved = moved

    def key(self, command: Command, preset: str) -> str:
        """Return a command's key, as it is printed."""
        return key_label(self._moved.get(preset, {}).get(command, command.key))

    def in_help(self, command: Command, services: Services) -> str:
        """Return what the player presses for a command, as a help page names it."""
        if services.by_controller:
            return controller_route(command)
        return self.key(command, services.preset)

    def table(self, preset: str) -> Keys:
        """Return what each key means: the steps, standing still and the commands."""
        table = {"space": Action("move", STAND)}
        for key, digit in direction_keys(preset).items():
            table[key] = Action("move", digit)
        for command in self.commands:
            table[self.key(command, preset).lower()] = command.action
        return table


KEYS = KeyMap(
    [TELEPORT, BOMB, LAST_STAND, WAIT, START_AGAIN, SAFE_CELLS, PREVIEW, ZOOM],
    moved={"laptop": {TELEPORT: "j", BOMB: "k"}, "vi": {BOMB: "x", LAST_STAND: "s"}},
)


def run_keys(preset: str) -> Keys:
    """Return the keys that run: Shift with an arrow, or with a key of the number pad."""
    table = {}
    for key, digit in direction_keys(preset).items():
        table[f"shift+kp{digit}"] = Action("run", digit)
        if len(key) > 1:
            table[f"shift+{key}"] = Action("run", digit)
    return table

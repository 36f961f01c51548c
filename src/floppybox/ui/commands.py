"""Declares each thing that a player can ask for once, with its id, label, key and icon."""

from dataclasses import dataclass, field

from floppybox.ui.input import Action


@dataclass(frozen=True)
class Command:
    """One thing that a player can ask for, such as a teleport or a hint.

    The action is the command's id, and is all that code may compare. Buttons, key tables, help
    pages and prompts take their wording from here, so a label can be reworded in one place.
    """

    action: Action
    label: str = field(compare=False)
    key: str = field(default="", compare=False)  # one of the key names that `ui.input` lists
    icon: str = field(default="", compare=False)  # a name from `ui.icons`


def controller_route(command: Command) -> str:
    """Return how a controller reaches a command's button, in a game that the D-pad steers."""
    return f"X, then {command.label}"


def key_label(key: str) -> str:
    """Return a key's name as it is printed, such as "Esc" or "Ctrl-U"."""
    return {"escape": "Esc", "enter": "Return"}.get(key, key.title().replace("+", "-"))

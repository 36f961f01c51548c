"""Holds the settings and the questions that Chase and the Tower have in common."""

from collections.abc import Callable

from floppybox.kit.disk import Setting
from floppybox.kit.services import Services
from floppybox.ui.blocks import ON_OFF

GUARD = Setting("guard", "Refuse fatal steps", ON_OFF, True)
PREVIEWS = Setting("preview", "Preview each step", ON_OFF, False)


def ask_about_last_stand(services: Services, stand: Callable[[], object]) -> None:
    """Warn that a last stand would be fatal, and call `stand` if the player insists."""
    warning = "If you stand here to the end, a robot will catch you."
    services.confirm("Make a fatal last stand?", warning, "Stand anyway", stand)


def switch_previews(services: Services) -> None:
    """Turn previews on or off, and explain them as they come on."""
    on = not services.setting("preview")
    services.remember("preview", on)
    if on:
        services.notify("A step is now shown first. Ask twice to take it.")

"""Declares the settings that all games share, and checks the stored value of any setting."""

from typing import Any

from floppybox.kit.disk import Setting
from floppybox.store.settings import Settings
from floppybox.ui.blocks import ON_OFF
from floppybox.ui.input import PRESETS
from floppybox.ui.theme import THEMES

THEME = Setting("theme", "Theme", THEMES, "default")
MUTE = Setting("mute", "Sound", {False: "On", True: "Off"}, False)
VOLUME = Setting("volume", "Volume", {n: f"{n}%" for n in range(10, 101, 10)}, 70)
KEYS = Setting("keys", "Keys", PRESETS, "standard")
STILL = Setting("reduced_motion", "Reduced motion", ON_OFF, False)
DEMO = Setting("demo", "Demo when idle", ON_OFF, True)
LISTENING = Setting("listening", "Wait for my screen reader", ON_OFF, False)
SHARED = (THEME, MUTE, VOLUME, KEYS, STILL, DEMO, LISTENING)


class Preferences:
    """The settings' values. A flag overrides one for a run, until the player changes it."""

    def __init__(self, settings: Settings, overrides: dict[str, object]) -> None:
        self._settings, self._overrides = settings, overrides

    def get(self, setting: Setting, prefix: str = "") -> Any:
        """Return a setting's value, or its default if what is stored is not one of its options."""
        name = prefix + setting.name
        value = self._overrides.get(name, self._settings.get(name))
        if value is None and setting.inherit:
            value = setting.inherit(lambda earlier: self._settings.get(prefix + earlier))
        for option in setting.options:
            if type(option) is type(value) and option == value:
                return value
        return setting.default

    def set(self, setting: Setting, value: object, prefix: str = "") -> None:
        self._overrides.pop(prefix + setting.name, None)
        self._settings.set(prefix + setting.name, value)

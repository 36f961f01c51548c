"""The settings, as a page."""

from functools import partial
from typing import TYPE_CHECKING

from floppybox.kit.disk import Setting
from floppybox.shell.preferences import SHARED, STILL
from floppybox.shell.state import Shell
from floppybox.ui.blocks import Block, Button, Choice, Heading, Row
from floppybox.ui.page import Page

if TYPE_CHECKING:
    from floppybox.shell.desk import GameDesk


def page(shell: Shell, desk: "GameDesk | None" = None) -> Page:
    def choice(setting: Setting, prefix: str = "") -> Choice:
        value = shell.still if setting is STILL else shell.preferences.get(setting, prefix)
        change = partial(shell.preferences.set, setting, prefix=prefix)
        return Choice(setting.label, setting.options, value, change)

    def blocks() -> list[Block]:
        own: list[Block] = []
        if desk and desk.disk.settings:
            own += [choice(setting, f"{desk.name}.") for setting in desk.disk.settings]
            own.append(Heading("All games"))
        return [*own, *map(choice, SHARED), Row(Button("Done", shell.close, primary=True))]

    settings = Page("Settings", blocks)
    settings.view.focus = settings.controls[0]
    return settings

"""The settings, as a page."""

from functools import partial
from typing import TYPE_CHECKING

from floppybox.kit.disk import Setting
from floppybox.shell.preferences import SHARED, STILL, VOLUME
from floppybox.shell.state import Shell
from floppybox.ui.blocks import Block, Button, Choice, Heading, Paragraph, Row
from floppybox.ui.page import Page

if TYPE_CHECKING:
    from floppybox.shell.services import GameServices


def page(shell: Shell, services: "GameServices | None" = None) -> Page:
    def choice(setting: Setting, prefix: str = "") -> Choice:
        value = shell.still if setting is STILL else shell.preferences.get(setting, prefix)
        change = partial(shell.preferences.set, setting, prefix=prefix)
        return Choice(setting.label, setting.options, value, change)

    shared = [
        setting for setting in SHARED if shell.host.name != "terminal" or setting is not VOLUME
    ]
    shared = [] if shell.host.name == "lines" else shared

    def blocks() -> list[Block]:
        own: list[Block] = []
        if services and services.disk.settings:
            own += [choice(setting, f"{services.name}.") for setting in services.disk.settings]
            own += [Heading("All games")] if shared else []
        elif not shared:
            own.append(Paragraph("There is nothing to set here in plain lines."))
        return [*own, *map(choice, shared), Row(Button("Done", shell.close, primary=True))]

    settings = Page("Settings", blocks)
    settings.view.focus = settings.controls[0]
    return settings

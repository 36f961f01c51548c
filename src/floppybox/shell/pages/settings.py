"""The settings, as a page."""

from functools import partial

from floppybox.kit.disk import Setting
from floppybox.shell.context import Context
from floppybox.shell.pages import backup
from floppybox.shell.preferences import SHARED, STILL, VOLUME
from floppybox.shell.state import Shell
from floppybox.ui.blocks import Block, Button, Choice, Heading, Paragraph, Row
from floppybox.ui.page import Page


def page(shell: Shell, context: Context | None = None) -> Page:
    def choice(setting: Setting, prefix: str = "") -> Choice:
        value = shell.still if setting is STILL else shell.preferences.get(setting, prefix)
        change = partial(shell.preferences.set, setting, prefix=prefix)
        return Choice(setting.label, setting.options, value, change)

    shared = [setting for setting in SHARED if shell.host.has_volume or setting is not VOLUME]
    shared = [] if shell.host.words_only else shared

    def blocks() -> list[Block]:
        own: list[Block] = []
        if context and context.disk.settings:
            own += [choice(setting, f"{context.name}.") for setting in context.disk.settings]
            own += [Heading("All games")] if shared else []
        elif context and not shared:
            own.append(Paragraph("There is nothing to set here in plain lines."))
        files: list[Block] = (
            [] if context else [Heading("Your games, scores and mazes"), backup.buttons(shell)]
        )
        return [*own, *map(choice, shared), *files, Row(Button("Done", shell.close, primary=True))]

    settings = Page("Settings", blocks)
    settings.view.focus = settings.controls[0]
    return settings

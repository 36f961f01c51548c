"""Shows the settings: a game's own, and those that all games share."""

from functools import partial

from floppybox.kit.disk import Setting
from floppybox.shell.context import Context
from floppybox.shell.pages import backup
from floppybox.shell.preferences import LISTENING, SHARED, STILL, VOLUME
from floppybox.shell.state import Shell
from floppybox.ui.blocks import Block, Button, Choice, Heading, Paragraph, Row
from floppybox.ui.page import Page


def page(shell: Shell, context: Context | None = None) -> Page:
    """Return the settings page, of one game or of the shelf."""
    settings = Page("Settings", partial(_blocks, shell, context))
    settings.view.focus = settings.controls[0]
    return settings


def _blocks(shell: Shell, context: Context | None) -> list[Block]:
    shared = [_choice(shell, setting) for setting in _shared(shell)]
    blocks: list[Block] = []
    if context is None:
        blocks += [*shared, Heading("Your games, scores and mazes"), backup.buttons(shell)]
    elif context.disk.settings:
        blocks += [_choice(shell, setting, f"{context.name}.") for setting in context.disk.settings]
        if shared:
            blocks += [Heading("All games"), *shared]
    else:
        blocks += shared or [Paragraph("There is nothing to set here in plain lines.")]
    return [*blocks, Row(Button("Done", shell.close, primary=True))]


def _shared(shell: Shell) -> list[Setting]:
    """Return those of the shared settings that make a difference in this host."""
    if shell.host.words_only:
        return []
    settings = list(SHARED)
    if not shell.host.has_volume:
        settings.remove(VOLUME)
    if not shell.host.speaks:
        settings.remove(LISTENING)
    return settings


def _choice(shell: Shell, setting: Setting, prefix: str = "") -> Choice:
    value = shell.still if setting is STILL else shell.preferences.get(setting, prefix)
    change = partial(shell.preferences.set, setting, prefix=prefix)
    return Choice(setting.label, setting.options, value, change)

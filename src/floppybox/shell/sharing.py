"""Hands the player a piece of text to send to a friend."""

from floppybox.shell.state import Shell
from floppybox.ui.blocks import Button, Paragraph, Row
from floppybox.ui.page import Page


def site(shell: Shell) -> str:
    """Return the address of the site that this runs on, or an empty string on a desktop."""
    return shell.host.address.partition("?")[0]


def hand_over(shell: Shell, title: str, text: str, advice: str) -> None:
    """Put a text on the clipboard, or show it where there is none."""
    if shell.host.copy:
        shell.host.copy(text)
        shell.notify(f"Copied. {advice}")
    elif shell.host.words_only:
        shell.spoken += [*text.splitlines(), advice]
    else:
        close = Row(Button("Close", shell.close, primary=True))
        shell.open(Page(title, [Paragraph(text), Paragraph(advice, "dim"), close], wide=True))

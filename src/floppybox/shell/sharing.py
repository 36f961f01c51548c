"""Hands the player a piece of text to send to a friend."""

from functools import partial

from floppybox.shell.state import Shell
from floppybox.shell.transfer import PlayersFiles
from floppybox.ui.blocks import Button, Paragraph, Row
from floppybox.ui.page import Page


def site(shell: Shell) -> str:
    """Return the address of the site that this runs on, or an empty string on a desktop."""
    return shell.host.address.partition("?")[0]


def hand_over(shell: Shell, title: str, text: str, advice: str) -> None:
    """Put a text on the clipboard, and show it wherever that may not have worked."""
    host = shell.host
    if host.words_only:
        shell.spoken += [*text.splitlines(), advice]
        return
    if host.copy:
        host.copy(text)
    if host.copy and not host.draws_cells:  # many terminals ignore a request to copy, in silence
        shell.notify(f"Copied. {advice}")
        return
    if host.copy:
        advice = f"It is on the clipboard, if your terminal allows that. {advice}"
    write = partial(PlayersFiles(shell).export, f"{title}.txt", f"{text}\n".encode())
    buttons = Row(Button("Write to a file", write, "w"), Button("Close", shell.close, primary=True))
    lines = [Paragraph(line) for line in text.splitlines()]
    shell.open(Page(title, [*lines, Paragraph(advice, "dim"), buttons], wide=True))

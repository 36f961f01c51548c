"""How to play, and the keys that work everywhere."""

from typing import TYPE_CHECKING

from floppybox import __version__, games
from floppybox.shell.scenes.guide import GuideScene
from floppybox.shell.state import Shell, label_of
from floppybox.ui.blocks import Block, Button, Heading, Paragraph, Row, Table
from floppybox.ui.page import Page

if TYPE_CHECKING:
    from floppybox.shell.services import GameServices

_KEYS = (
    ("Esc", "The menu, or back"),
    ("F1 or ?", "Help"),
    ("Tab", "A hint, with its reason"),
    ("Ctrl-U, Ctrl-R", "Undo and redo"),
    ("F2", "Leave the game"),
    ("F8, F9", "The next theme; sound on or off"),
)
_MORE_KEYS = {
    "web": (("Ctrl-Z, Ctrl-Y", "Undo and redo too"),),
    "window": (("Ctrl-Z, Ctrl-Y", "Undo and redo too"), ("F11", "Full screen"), ("Ctrl-C", "Quit")),
    "terminal": (("Ctrl-L", "Redraw"), ("Ctrl-Z", "Suspend"), ("Ctrl-C", "Quit")),
}
_WORDS = (
    ("look", "Say again how things stand"),
    ("menu, back", "Open the menu, or close a page"),
    ("help, guide", "The rules; a short lesson"),
    ("hint", "A good move, with its reason"),
    ("undo, redo", "Take a move back, or play it again"),
    ("leave", "Go to the shelf"),
    ("quit", "End the program"),
)
_SAVING = (
    "A game saves itself as you play, so you can leave at any time and continue later. "
    "Help with a move, such as a hint, makes it assisted, and then it is not ranked."
)


def _everywhere(shell: Shell, undo: bool = True) -> list[Block]:
    host = shell.host.name
    keys = _WORDS if host == "lines" else (*_KEYS, *_MORE_KEYS.get(host, ()))
    rows = [row for row in keys if undo or "undo" not in " ".join(row).lower()]
    return [Heading("In every game"), Table(rows, keys=True), Paragraph(_SAVING)]


class HelpPage(Page):
    """A second F1 closes it."""

    def reading(self) -> list[str]:
        """Its text alone, without the buttons."""
        return Page(self.title, self.view.split()[0]).words()[:-1]


def help_page(services: "GameServices") -> HelpPage:
    guide = Button("Watch the guide", lambda: services.open(GuideScene(services)), "g")
    buttons = Row(Button("Close", services.close, primary=True), guide)
    blocks = [
        *services.disk.help(services),
        *_everywhere(services.shell, services.disk.undo),
        buttons,
    ]
    return HelpPage(f"How to play {services.label.title}", blocks, wide=True)


def about_page(shell: Shell) -> HelpPage:
    labels = map(label_of, games.NAMES)
    blocks: list[Block] = [
        Paragraph("Four games of the floppy-disk years, rebuilt from their manuals."),
        Table([(label.title, label.author, label.machine) for label in labels]),
        *_everywhere(shell),
        Paragraph("An unofficial tribute. SORRY! is a trademark of Hasbro.", "dim"),
        Row(Button("Close", shell.close, primary=True)),
    ]
    return HelpPage(f"Floppybox {__version__}", blocks, wide=True)

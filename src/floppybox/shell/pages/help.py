"""Shows how to play a game, and the keys that work everywhere."""

from floppybox import __version__, games
from floppybox.shell.context import Context
from floppybox.shell.state import Shell, label_of
from floppybox.ui.blocks import Block, Button, Heading, Paragraph, Row, TextTable
from floppybox.ui.page import Page

_KEYS = (
    ("Esc", "The menu, or back"),
    ("F1 or ?", "Help"),
    ("F2", "Leave the game"),
    ("F8, F9", "The next theme; sound on or off"),
)
_WORDS = (
    ("look", "Say again how things stand"),
    ("menu, back", "Open the menu, or close a page"),
    ("help, guide", "The rules; a short lesson"),
    ("leave", "Go to the shelf"),
    ("quit", "End the program"),
)
_HINT_KEYS = (("Tab", "A hint, with its reason"),)
_HINT_WORDS = (("hint", "A good move, with its reason"),)
_UNDO_KEYS = (("Ctrl-U, Ctrl-R", "Undo and redo"),)
_UNDO_WORDS = (("undo, redo", "Take a move back, or play it again"),)
_TABLE_KEYS = (
    ("Tab", "Say something to the table"),
    ("F6", "Let a computer play for someone who has taken over a minute"),
)
_TABLE_WORDS = (
    ("who, say", "Hear who is here; say something to the table"),
    ("stand in", "Let a computer play for someone who has taken over a minute"),
)
_AT_A_TABLE = "Your seat is kept, so you can leave and continue later. There is no undo or hint."
_SAVING = (
    "A game saves itself as you play, so you can leave at any time and continue later. "
    "Help with a move, such as a hint, makes it assisted, and then it is not ranked."
)


def _everywhere(shell: Shell, undo: bool = True) -> list[Block]:
    """Return the part of a help page that is the same in every game."""
    host = shell.host
    rows: list[tuple[str, str]] = []
    if shell.visit:
        rows += _TABLE_WORDS if host.words_only else _TABLE_KEYS
    else:
        rows += _HINT_WORDS if host.words_only else _HINT_KEYS
    if undo and not shell.visit:
        rows += _UNDO_WORDS if host.words_only else _UNDO_KEYS + host.undo_keys
    rows += _WORDS if host.words_only else _KEYS + host.keys
    table = TextTable(rows, keys=True)
    if shell.visit:
        return [Heading("At a table"), table, Paragraph(_AT_A_TABLE)]
    return [Heading("In every game"), table, Paragraph(_SAVING)]


class HelpPage(Page):
    """A page of help. A second F1 closes it."""

    def reading(self) -> list[str]:
        """Return the page's text alone, without its buttons."""
        return Page(self.title, self.view.split()[0]).words()


def _help_page(context: Context) -> HelpPage:
    guide = Button("Watch the guide", context.guide, "g")
    buttons = Row(Button("Close", context.close, primary=True), guide)
    blocks = [
        *context.disk.help(context),
        *_everywhere(context.shell, not games.rules_of(context.name).real_time),
        buttons,
    ]
    return HelpPage(f"How to play {context.label.title}", blocks, wide=True)


def show_help(shell: Shell, context: Context | None) -> None:
    """Show a game's help, or the program's. Plain lines just say it, and stay in the game."""
    page = _help_page(context) if context else _about_page(shell)
    if shell.host.words_only:
        shell.spoken += page.reading()
    else:
        shell.open(page, context.name if context else "")


def _about_page(shell: Shell) -> HelpPage:
    labels = map(label_of, games.disks())
    blocks: list[Block] = [
        Paragraph("Games of the floppy-disk years, rebuilt from their manuals."),
        TextTable([(label.title, label.author, label.machine) for label in labels]),
        *_everywhere(shell),
        Paragraph("An unofficial tribute. SORRY! is a trademark of Hasbro.", "dim"),
        Row(Button("Close", shell.close, primary=True)),
    ]
    return HelpPage(f"Floppybox {__version__}", blocks, wide=True)

"""Shows how to play a game, and the keys that work everywhere."""

from typing import NamedTuple

from floppybox import __version__, games
from floppybox.shell.context import Context
from floppybox.shell.state import Shell, label_of
from floppybox.ui.blocks import Block, Button, Heading, Paragraph, Row, TextTable
from floppybox.ui.page import Page

_Rows = tuple[tuple[str, str], ...]


class _Device(NamedTuple):
    """What to press or type on one kind of device, each with what it does."""

    hint: _Rows
    undo: _Rows
    at_table: _Rows  # in place of the hint and the undo
    always: _Rows


_STAND_IN = "Let a computer play for someone who has taken over a minute"
_KEYBOARD = _Device(
    hint=(("Tab", "A hint, with its reason"),),
    undo=(("Ctrl-U, Ctrl-R", "Undo and redo"),),
    at_table=(("Tab", "Say something to the table"), ("F6", _STAND_IN)),
    always=(
        ("Esc", "The menu, or back"),
        ("F1 or ?", "Help"),
        ("F2", "Leave the game"),
        ("F8, F9", "The next theme; sound on or off"),
    ),
)
_CONTROLLER = _Device(
    hint=(("Y", "A hint, with its reason"),),
    undo=(("LB, RB", "Undo and redo"),),
    at_table=(("Y", "Say something to the table"),),
    always=(
        ("Start", "The menu"),
        ("B", "Back"),
        ("X", "In a text field, a board of letters"),
        ("LT, RT", "The previous or the next button"),
        ("Select", "Help"),
    ),
)
_TYPED_LINES = _Device(
    hint=(("hint", "A good move, with its reason"),),
    undo=(("undo, redo", "Take a move back, or play it again"),),
    at_table=(
        ("who, say", "Hear who is here; say something to the table"),
        ("stand in", _STAND_IN),
    ),
    always=(
        ("look", "Say again how things stand"),
        ("menu, back", "Open the menu, or close a page"),
        ("help, guide", "The rules; a short lesson"),
        ("leave", "Go to the shelf"),
        ("quit", "End the program"),
    ),
)
_AT_A_TABLE = "Your seat is kept, so you can leave and continue later. There is no undo or hint."
_SAVING = (
    "A game saves itself as you play, so you can leave at any time and continue later. "
    "Help with a move, such as a hint, makes it assisted, and then it is not ranked."
)


def _device(shell: Shell) -> _Device:
    """Return the rows for what the player is using, with any keys that the host adds."""
    host = shell.host
    if host.words_only:
        return _TYPED_LINES
    if shell.by_controller:
        return _CONTROLLER
    return _KEYBOARD._replace(
        undo=_KEYBOARD.undo + host.undo_keys, always=_KEYBOARD.always + host.keys
    )


def _everywhere(shell: Shell, undo: bool = True) -> list[Block]:
    """Return the part of a help page that is the same in every game."""
    device = _device(shell)
    if shell.visit:
        table = TextTable(device.at_table + device.always, keys=True)
        return [Heading("At a table"), table, Paragraph(_AT_A_TABLE)]
    rows = device.hint + device.undo if undo else device.hint
    return [
        Heading("In every game"),
        TextTable(rows + device.always, keys=True),
        Paragraph(_SAVING),
    ]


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

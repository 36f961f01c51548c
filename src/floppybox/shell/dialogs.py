"""Asks small questions: yes or no, or a line of text."""

from collections.abc import Callable

from floppybox.engine.errors import FloppyboxError
from floppybox.shell.state import Shell
from floppybox.ui.blocks import Block, Button, Paragraph, Row, TextField
from floppybox.ui.input import TypedLine
from floppybox.ui.page import Page


def closing(shell: Shell, then: Callable[[], object]) -> Callable[[], None]:
    """Wrap a button's action so that it closes its page before it acts."""

    def press() -> None:
        shell.close()
        then()

    return press


def yes_or_no(shell: Shell, text: str, yes: str, then: Callable[[], object]) -> list[Block]:
    """Return the blocks of a question. Return presses the safe answer."""
    no = Button("No, go back", shell.close, "n", primary=True)
    return [Paragraph(text), Row(Button(yes, closing(shell, then), "y"), no)]


def confirm(shell: Shell, title: str, text: str, yes: str, then: Callable[[], object]) -> None:
    """Ask before doing something. `yes` labels the button that does it."""
    shell.open(Page(title, yes_or_no(shell, text, yes, then)))


def ask_text(
    shell: Shell, title: str, label: str, line: TypedLine, verb: str, then: Callable[[str], object]
) -> None:
    """Ask for a line of text. If `then` refuses it, the question comes back as it was."""

    def submit() -> None:
        if not line.text.strip():
            raise FloppyboxError(f"the {label.lower()} is empty")
        shell.close()
        try:
            then(line.text.strip())
        except FloppyboxError:
            shell.open(page)
            raise

    buttons = Row(Button(verb, submit, primary=True), Button("Cancel", shell.close))
    page = Page(title, [TextField(label, line, first=True), buttons])
    shell.open(page)

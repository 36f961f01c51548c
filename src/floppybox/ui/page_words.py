"""A page as plain sentences and typed commands."""

from collections.abc import Sequence

from floppybox.engine.errors import FloppyboxError, quote
from floppybox.ui.blocks import (
    Button,
    Choice,
    Control,
    Entry,
    Figure,
    Heading,
    Paragraph,
    Table,
    controls_of,
)
from floppybox.ui.page_view import PageView


def _sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?", ":")) else f"{text}."


def tell(view: PageView) -> list[str]:
    lines, number = [_sentence(view.title)], 0
    for block in view.blocks:
        if isinstance(block, Heading | Paragraph):
            lines += _sentence(block.text).split("\n")
        elif isinstance(block, Table):
            lines += [_row(block, row) for row in block.rows]
        elif isinstance(block, Figure) and block.words:
            lines += block.words.split("\n")
        for control in controls_of(block):
            number += 1
            lines.append(f"{number}. {_control(control, number)}")
    return [*lines, "Type a number, or back." if number else "Type back to go on."]


def _row(table: Table, row: Sequence[str]) -> str:
    if not table.head:
        return _sentence(f"{row[0]}: {', '.join(filter(None, row[1:]))}")
    pairs = zip(table.head, row, strict=True)
    return _sentence(", ".join(f"{head} {cell}".strip() for head, cell in pairs if cell))


def _control(control: Control, number: int) -> str:
    if isinstance(control, Choice):
        options = ", ".join(control.options.values())
        return (
            f"{control.label}: {control.shown}. To change it, type {number} and one of {options}."
        )
    if isinstance(control, Entry):
        return f"{control.label}: {control.line.text or 'empty'}. Type {number} and the new text."
    detail = f": {control.detail}" if control.detail else ""
    return _sentence(control.label + detail + (" (or just Return)" if control.primary else ""))


def obey(line: str, controls: Sequence[Control], primary: Button | None) -> Control | None:
    """Carry out any change that a line makes. Returns the control that it presses, if one."""
    line = line.strip()
    if not line:
        return primary
    first, _, rest = line.partition(" ")
    numbered = {str(number): control for number, control in enumerate(controls, 1)}
    if control := numbered.get(first.rstrip(".")):
        return _set(control, rest.strip()) if rest else control
    buttons = [control for control in controls if isinstance(control, Button)]
    typed = line.casefold()
    if whole := [button for button in buttons if button.label.casefold() == typed]:
        return whole[0]
    if entries := [c for c in controls if isinstance(c, Entry) and c.first]:
        entries[0].line.set(line)
        return primary
    found = [button for button in buttons if button.key == typed]
    found = found or [button for button in buttons if button.label.casefold().startswith(typed)]
    if len(found) != 1:
        raise FloppyboxError(f"{quote(line)} is not one of the choices")
    return found[0]


def _set(control: Control, text: str) -> Control | None:
    if isinstance(control, Button):
        return control
    if isinstance(control, Entry):
        control.line.set(text)
        return None
    labels = {label.casefold(): value for value, label in control.options.items()}
    text = text.casefold()
    found = [text] if text in labels else [label for label in labels if text in label]
    if len(found) != 1:
        raise FloppyboxError(f"{control.label} is one of {', '.join(control.options.values())}")
    control.change(labels[found[0]])
    return None

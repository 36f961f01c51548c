"""Tells a page in plain sentences, and obeys typed answers to it."""

from collections.abc import Sequence

from floppybox.engine.errors import FloppyboxError, quote
from floppybox.engine.phrases import without_stop
from floppybox.ui.blocks import (
    Block,
    Button,
    Choice,
    Control,
    Figure,
    Heading,
    Paragraph,
    TextField,
    TextTable,
    controls_of,
)
from floppybox.ui.commands import key_label
from floppybox.ui.page_view import PageView


def _sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?", ":")) else f"{text}."


def tell(view: PageView) -> list[str]:
    """Return a page as lines of text, with a number before each control."""
    lines = [_sentence(view.title)]
    controls: list[Control] = []
    for block in view.blocks:
        lines += _text_of(block)
        for control in controls_of(block):
            lines.append(f"{len(controls) + 1}. {_control(control, controls)}")
            controls.append(control)
    return lines


def tell_text(view: PageView) -> list[str]:
    """Return a page's title and text, without its controls."""
    return [_sentence(view.title), *(line for block in view.blocks for line in _text_of(block))]


def _text_of(block: Block) -> list[str]:
    if isinstance(block, Heading | Paragraph):
        return _sentence(block.text).split("\n")
    if isinstance(block, TextTable):
        return [_row(block, row) for row in block.rows]
    if isinstance(block, Figure) and block.words:
        return block.words.split("\n")
    return []


def describe(control: Control) -> str:
    """Describe a control for a screen reader, with the keys that work it."""
    if isinstance(control, Choice):
        return f"{control.label}: {control.shown}. Left and Right change it."
    if isinstance(control, TextField):
        return f"{control.label}: {control.line.text or 'empty'}. Type to change it."
    detail = f": {control.detail}" if control.detail else ""
    key = f" Key {key_label(control.key)}." if control.key else ""
    return _sentence(control.label + detail) + key


def how_to_answer(controls: Sequence[Control]) -> str:
    """Return the prompt that says what may be typed."""
    if _asked_for(controls):
        return "Type your answer, or back."
    if all(isinstance(control, Button) for control in controls):
        return "Type a number, or back." if controls else "Type back to go on."
    return "Type a number, or back. To set something, type its number and the new value."


def _asked_for(controls: Sequence[Control]) -> TextField | None:
    """Return the field that takes any typed line which means nothing else."""
    return next((c for c in controls if isinstance(c, TextField) and c.first), None)


def _row(table: TextTable, row: Sequence[str]) -> str:
    if not table.head:
        return _sentence(f"{row[0]}: {', '.join(filter(None, row[1:]))}")
    pairs = zip(table.head, row, strict=True)
    return _sentence(", ".join(f"{head} {cell}".strip() for head, cell in pairs if cell))


def _control(control: Control, earlier: Sequence[Control]) -> str:
    if isinstance(control, Choice):
        others = [label for label in control.options.values() if label != control.shown]
        told = any(isinstance(c, Choice) and c.options == control.options for c in earlier)
        return f"{control.label}: {control.shown}{'' if told else _or(others)}."
    if isinstance(control, TextField):
        return f"{control.label}: {control.line.text or 'empty'}."
    detail = f": {control.detail}" if control.detail else ""
    return _sentence(control.label + detail + (" (or just Return)" if control.primary else ""))


def _or(others: Sequence[str]) -> str:
    return f" (or {', '.join(others)})" if others else ""


def obey(
    line: str, controls: Sequence[Control], primary: Button | None, shortcuts: Sequence[Button]
) -> Control | None:
    """Make any change that a typed line asks for, and return the control that it presses."""
    line = line.strip()
    if not line:
        return primary
    first, _, rest = line.partition(" ")
    numbered = {str(number): control for number, control in enumerate(controls, 1)}
    control = numbered.get(first.rstrip("."))
    asked = _asked_for(controls)
    if control and not rest:
        return control
    # Where one field and its button are all that there is, "1 fast" is the answer itself.
    if control and (asked is None or (control is asked and len(controls) > 2)):
        return _set(control, rest.strip())
    buttons = [control for control in (*controls, *shortcuts) if isinstance(control, Button)]
    typed = without_stop(line).casefold()
    for button in buttons:
        if button.label.casefold() == typed:
            return button
    if asked:
        asked.line.set(line)
        return primary
    found = [button for button in buttons if button.key == typed]
    found = found or [button for button in buttons if button.label.casefold().startswith(typed)]
    if len(found) != 1:
        raise FloppyboxError(f"{quote(line)} is not one of the choices")
    return found[0]


def _set(control: Control, text: str) -> Control | None:
    """Give a field or a choice the typed value. A button is returned instead, to be pressed."""
    if isinstance(control, Button):
        return control
    if isinstance(control, TextField):
        control.line.set(text)
        return None
    labels = {label.casefold(): value for value, label in control.options.items()}
    text = without_stop(text).casefold()
    found = [text] if text in labels else [label for label in labels if text in label]
    if len(found) != 1:
        raise FloppyboxError(f"{control.label} is one of {', '.join(control.options.values())}")
    control.change(labels[found[0]])
    return None

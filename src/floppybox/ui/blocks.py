"""Describes the parts of a menu, form or table as data, which `Page` shows in every host."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from floppybox.ui.geometry import Box
from floppybox.ui.grid import Grid
from floppybox.ui.input import TypedLine
from floppybox.ui.picture import Picture


@dataclass(frozen=True, eq=False)
class Heading:
    """The title of one part of a page."""

    text: str


@dataclass(frozen=True, eq=False)
class Paragraph:
    """Text that wraps to the page's width."""

    text: str
    tone: Literal["text", "dim", "accent", "good", "bad"] = "text"


@dataclass(frozen=True, eq=False)
class TextTable:
    """Rows of text. The widest column wraps."""

    rows: Sequence[Sequence[str]]
    head: Sequence[str] = ()
    right: Sequence[int] = ()  # the columns that are aligned to the right
    mark: int | None = None  # the row that stands out
    keys: bool = False  # the first column names keys


@dataclass(frozen=True, eq=False)
class Figure:
    """A drawing, `height` units high in a picture and `rows` high in a terminal."""

    height: float
    picture: Callable[[Picture, Box], object]
    rows: int = 0
    cells: Callable[[Grid], object] | None = None
    words: str = ""
    short_height: float | None = None  # its height instead, on a phone that lies on its side


@dataclass(frozen=True, eq=False)
class Button:
    """Something to press. On its own, it is drawn as a line of a menu.

    Return presses the `primary` button, unless another button has the focus.
    """

    label: str
    press: Callable[[], object]
    key: str = ""
    primary: bool = False
    detail: str = ""


@dataclass(frozen=True, eq=False)
class Choice:
    """One value out of several, which the arrows step through."""

    label: str
    options: Mapping[Any, str]  # each value, with its label
    value: Any
    change: Callable[[Any], object]

    def step(self, by: int) -> None:
        values = list(self.options)
        at = values.index(self.value) if self.value in values else 0
        self.change(values[(at + by) % len(values)])

    @property
    def shown(self) -> str:
        return self.options.get(self.value, str(self.value))


@dataclass(frozen=True, eq=False)
class TextField:
    """A place to type. Its line must outlive it, since blocks are built anew after each action."""

    label: str
    line: TypedLine
    first: bool = False  # has the focus when the page opens


Control = Button | Choice | TextField


class Row:
    """Controls side by side. A row that ends a page stays in view while the rest scrolls."""

    def __init__(self, *controls: Control) -> None:
        self.controls = controls

    @property
    def only_buttons(self) -> bool:
        return all(isinstance(control, Button) for control in self.controls)


Block = Heading | Paragraph | TextTable | Figure | Control | Row

YES_NO = {True: "Yes", False: "No"}
ON_OFF = {True: "On", False: "Off"}


def controls_of(block: Block) -> Sequence[Control]:
    """Return the buttons, choices and fields that a block holds."""
    if isinstance(block, Row):
        return block.controls
    return [block] if isinstance(block, Control) else []


def belong_together(above: Block, below: Block) -> bool:
    """Return whether two blocks should stand close, with no gap between them."""
    return isinstance(above, Heading) or bool(controls_of(above) and controls_of(below))

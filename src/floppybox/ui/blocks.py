"""The parts of a menu, form, dialog or table, as data. `Page` shows them in every host."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from floppybox.ui.geometry import Box
from floppybox.ui.grid import Grid
from floppybox.ui.input import TypedLine
from floppybox.ui.picture import Picture


@dataclass(frozen=True, eq=False)
class Heading:
    text: str


@dataclass(frozen=True, eq=False)
class Paragraph:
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


@dataclass(frozen=True, eq=False)
class Button:
    """Alone it is a line of a menu. Return presses the primary one from anywhere but a button."""

    label: str
    press: Callable[[], object]
    key: str = ""
    primary: bool = False
    detail: str = ""


@dataclass(frozen=True, eq=False)
class Choice:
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
    """Text to type. The line must outlive the block, which is built anew after each action."""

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
    if isinstance(block, Row):
        return block.controls
    return [block] if isinstance(block, Control) else []


def belong_together(above: Block, below: Block) -> bool:
    return isinstance(above, Heading) or bool(controls_of(above) and controls_of(below))

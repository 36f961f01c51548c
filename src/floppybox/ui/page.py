"""Runs a menu, form, dialog or table: its focus, its scrolling and its keys."""

from collections.abc import Callable, Sequence

from floppybox.ui import page_cells, page_picture, page_words
from floppybox.ui.blocks import Block, Button, Choice, Control, Row, TextField, controls_of
from floppybox.ui.geometry import Box
from floppybox.ui.grid import Grid
from floppybox.ui.input import Action, Keys, TypedLine
from floppybox.ui.page_view import PageView
from floppybox.ui.picture import Picture
from floppybox.ui.scene import Scene

_KEYS = {
    "up": Action("move", -1),
    "down": Action("move", 1),
    "shift+tab": Action("next", -1),
    "tab": Action("next", 1),
    "left": Action("side", -1),
    "right": Action("side", 1),
    "pageup": Action("scroll", -8),
    "pagedown": Action("scroll", 8),
    "home": Action("scroll", -10_000),
    "end": Action("scroll", 10_000),
    "enter": Action("enter"),
    "space": Action("space"),
}


class Page(Scene):
    """A card over the scene below. A button does not close it: `services.close()` does.

    `blocks` may be a function, which is called again after each action. Esc closes the page, or
    calls `on_back` instead if there is one. `shortcuts` are buttons that are not shown, but whose
    keys and typed labels work.
    """

    def __init__(
        self,
        title: str,
        blocks: Sequence[Block] | Callable[[], Sequence[Block]],
        *,
        wide: bool = False,
        on_back: Callable[[], object] | None = None,
        shortcuts: Sequence[Button] = (),
    ) -> None:
        self.title = title
        self._build = blocks if callable(blocks) else lambda: blocks
        self._on_back = on_back
        self._shortcuts = shortcuts
        self.view = PageView(title, wide)
        self.refresh()
        first = [c for c in self.controls if isinstance(c, TextField) and c.first]
        start = first[0] if first else self._primary()
        if start:
            self.view.focus = start

    def refresh(self) -> None:
        """Build the blocks anew, keeping the focus in its place."""
        view = self.view
        at = self.controls.index(view.focus) if view.focus else 0
        view.title, view.blocks = self.title, list(self._build())
        self.controls: list[Control] = [c for block in view.blocks for c in controls_of(block)]
        view.focus = self.controls[min(at, len(self.controls) - 1)] if self.controls else None

    def _primary(self) -> Button | None:
        return next((c for c in self.controls if isinstance(c, Button) and c.primary), None)

    def keys(self) -> Keys:
        buttons = [c for c in (*self._shortcuts, *self.controls) if isinstance(c, Button) and c.key]
        return _KEYS | {button.key: Action("use", (button, 1)) for button in buttons}

    @property
    def editing(self) -> TypedLine | None:
        return self.view.focus.line if isinstance(self.view.focus, TextField) else None

    def back(self) -> bool:
        if self._on_back:
            self._on_back()
        return self._on_back is not None

    def act(self, action: Action) -> None:
        focus = self.view.focus
        match action:
            case ("scroll", lines):
                self.view.scroll_by(lines)
                self.view.focus_in_sight()
            case ("move", by):
                self._move(by)
            case ("side", by) if isinstance(focus, Choice):
                self._use(focus, by)
            case ("next" | "side", by) if focus:
                at = self.controls.index(focus) + by
                self.view.focus_on(self.controls[at % len(self.controls)])
            case ("enter", _) if not isinstance(focus, Button):
                self._use(self._primary() or focus, 1)
            case ("enter" | "space", _):
                self._use(focus, 1)
            case ("use", (control, by)) if control in self.controls:
                self.view.focus = control
                self._use(control, by)
            case ("use", (control, by)) if control in self._shortcuts:
                self._use(control, by)

    def _move(self, by: int) -> None:
        """Move the focus up or down, but first scroll through any text that lies between."""
        stops: list[Sequence[Control]] = []
        for block in self.view.blocks:
            if isinstance(block, Row) and block.only_buttons:
                stops.append(block.controls)
            else:
                stops += [[control] for control in controls_of(block)]
        at = next((n for n, stop in enumerate(stops) if self.view.focus in stop), 0) + by
        target = stops[at][0] if 0 <= at < len(stops) else None
        if target is None or not self.view.is_near(target):
            scrolled = self.view.scroll_by(2 * by)
            if scrolled:
                return
        if stops:
            self.view.focus_on(target or stops[at % len(stops)][0])

    def _use(self, control: Control | None, by: int) -> None:
        try:
            if isinstance(control, Button):
                control.press()
            elif isinstance(control, Choice):
                control.step(by)
        finally:
            self.refresh()

    def picture(self, p: Picture, box: Box) -> None:
        page_picture.draw(p, box, self.view)

    def cells(self, grid: Grid) -> None:
        page_cells.draw(grid, self.view)

    def words(self) -> list[str]:
        return page_words.tell(self.view)

    def text_in_words(self) -> list[str]:
        """Return the lines of `words` that are not controls."""
        return page_words.tell_text(self.view)

    def controls_in_words(self) -> list[str]:
        """Describe each control for a player who has keys, and so types no numbers."""
        return [page_words.describe(control) for control in self.controls]

    def focus_in_words(self) -> str:
        focus = self.view.focus
        if focus is None:
            return ""
        place = f"{self.controls.index(focus) + 1} of {len(self.controls)}."
        return f"{page_words.describe(focus)} {place}"

    def prompt(self) -> str:
        return page_words.how_to_answer(self.controls)

    def command(self, line: str) -> None:
        control = page_words.obey(line, self.controls, self._primary(), self._shortcuts)
        self._use(control, 1)

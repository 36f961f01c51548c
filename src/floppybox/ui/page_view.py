"""Holds what a page's painters need to know, and what they report back about scrolling."""

from floppybox.ui.blocks import Block, Control, Row


class PageView:
    """A page's blocks, focus and scrolling. Lengths are in the units of its last painter."""

    def __init__(self, title: str, wide: bool) -> None:
        self.title = title
        self.wide = wide
        self.blocks: list[Block] = []
        self.focus: Control | None = None
        self.scroll = 0.0
        self._follow = False
        self._spans: dict[Control, tuple[float, float]] = {}
        self._room = self._length = 0.0
        self._line = 1.0

    def split(self) -> tuple[list[Block], Row | None]:
        """Return the blocks that scroll, and the row of buttons that stays under them."""
        last = self.blocks[-1] if self.blocks else None
        if isinstance(last, Row) and last.only_buttons:
            return self.blocks[:-1], last
        return self.blocks, None

    def measured(
        self, room: float, length: float, line: float, spans: dict[Control, tuple[float, float]]
    ) -> None:
        """Take in a painter's layout: the room, the blocks' length, and where each control is."""
        self._room, self._length, self._line, self._spans = room, length, line, spans
        if self._follow and self.focus in spans:
            top, bottom = spans[self.focus]
            self.scroll = min(max(self.scroll, bottom + line - room), top - line)
        self._follow = False
        self.scroll_by(0)

    def scroll_by(self, lines: float) -> bool:
        """Scroll by some lines, and return whether anything moved."""
        before = self.scroll
        self.scroll = max(min(before + lines * self._line, self._length - self._room), 0)
        return self.scroll != before

    def focus_on(self, control: Control) -> None:
        self.focus, self._follow = control, True

    def focus_in_sight(self) -> None:
        """Move a focus that has been scrolled away to the nearest control in sight."""
        top, bottom = self.scroll, self.scroll + self._room
        seen = [c for c, (start, end) in self._spans.items() if top <= start and end <= bottom]
        if seen and self.focus in self._spans and self.focus not in seen:
            self.focus = seen[0] if self._spans[self.focus][0] < top else seen[-1]

    def is_near(self, control: Control) -> bool:
        """Return whether a control can take the focus without a jump past unread text."""
        top, bottom = self._spans.get(control, (self._length, self._length))
        reach = self._room / 2
        return self.scroll - reach <= bottom and top <= self.scroll + self._room + reach

"""Works out what a mouse's or a finger's presses and drags mean, over the regions last drawn."""

from floppybox.ui.geometry import Point
from floppybox.ui.input import Action, Hot, hot_at

_LINE = 28  # units of dragging that scroll a page by one line
_SLACK = 9  # units that a finger may wander and still be tapping


class Pointer:
    """Follows one pointer. A game acts on the press, but a page waits for the lift.

    That is because a press on a page may be the start of a scroll.
    """

    def __init__(self) -> None:
        self.hots: list[Hot] = []
        self.hover: Point | None = None
        self.let_go()

    def let_go(self) -> None:
        self.pressing: Action | None = None  # what it is down on
        self._stroke: Hot | None = None  # a region being dragged over
        self._tap: Hot | None = None  # a page's region, waiting for the lift
        self._grip: float | None = None  # the height at which a page is held
        self._scrolling = False

    def press(self, x: float, y: float, right: bool) -> Action | None:
        self.let_go()
        hot = hot_at(self.hots, x, y)
        action = hot.action_at(x, y, right) if hot else None
        if hot and hot.drag and action:
            self._stroke = hot._replace(action=action)
        self.pressing = action
        return action

    def grip(self, x: float, y: float) -> None:
        self.let_go()
        self._tap, self._grip = hot_at(self.hots, x, y), y

    def hover_over(self, point: Point | None) -> bool:
        """Move the mouse, and return whether it is now over something else."""
        before = self._under()
        self.hover = point
        return self._under() != before

    def _under(self) -> tuple[object, ...]:
        hot = hot_at(self.hots, *self.hover) if self.hover else None
        return (hot.box, hot.action_at(*self.hover)) if hot and self.hover else ()

    def stroke_to(self, x: float, y: float) -> Action | None:
        """Go on with a drag, and return the action of any new cell that it has entered."""
        if not self._stroke:
            return None
        hot, now = self._stroke, hot_at(self.hots, x, y)
        if now and (now.label, now.box[2:]) == (hot.label, hot.box[2:]):
            hot = now._replace(action=hot.action)  # the region may have slid under the pointer
        action = hot.action_at(x, y) if hot.box.holds(x, y) else None
        if action is None or action == self.pressing:
            return None
        self.pressing = action
        return action

    def pull_to(self, x: float, y: float) -> float:
        """Go on dragging a page, and return how many lines it is to scroll."""
        if self._grip is None:
            return 0
        if abs(self._grip - y) > _SLACK:
            self._scrolling = True
        if self._scrolling or (self._tap and not self._tap.box.holds(x, y)):
            self._tap = None
        if not self._scrolling:
            return 0
        lines = (self._grip - y) / _LINE
        self._grip = y
        return lines

    def lift(self) -> Action | None:
        tap = self._tap
        self.let_go()
        return tap.action if tap else None

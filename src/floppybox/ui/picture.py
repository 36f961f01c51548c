"""Provides the display list: what a view draws, and all that a host has to paint."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal, NamedTuple

from floppybox.ui import text as metrics
from floppybox.ui.geometry import Box, Point, Viewport
from floppybox.ui.input import Action, Hot, TypedLine
from floppybox.ui.text import CAP_HEIGHT, LINE_HEIGHT, Font
from floppybox.ui.theme import Colour, Theme

Align = Literal["left", "centre", "right"]


class Rect(NamedTuple):
    """A rectangle, perhaps with round corners."""

    box: Box
    fill: Colour  # empty for none, as is `stroke`
    radius: float
    stroke: Colour  # drawn inside the box
    width: float


class Poly(NamedTuple):
    """A line through some points, or the shape that they enclose."""

    points: tuple[Point, ...]
    fill: Colour  # a filled one is closed
    stroke: Colour  # centred on the points, with round ends and joins
    width: float


class Text(NamedTuple):
    """One line of text."""

    x: float
    baseline: float
    text: str
    size: float
    colour: Colour
    font: Font
    align: Align


class Art(NamedTuple):
    """One drawing."""

    svg: str  # fills the box
    box: Box
    opacity: float
    angle: float  # degrees clockwise about its centre
    grain: float = 0  # the side of the coarse pixels that it is shown in, if any


class Sprites(NamedTuple):
    """Many copies of one drawing, such as a field of robots."""

    svg: str
    w: float
    h: float
    centres: tuple[Point, ...]
    opacity: float
    origin: Point  # from which the centres are measured
    grain: float = 0


class Group(NamedTuple):
    """Items cut off at a box. A host may keep a group that has a serial number as a bitmap."""

    box: Box
    items: list["Item"]
    serial: int = 0


Item = Rect | Poly | Text | Art | Sprites | Group


class TypingBox(NamedTuple):
    """Where text is being typed. It is drawn already; a host may lay a real input over it."""

    box: Box
    line: TypedLine
    label: str
    size: float


CRISP = 'shape-rendering="crispEdges"'  # marks a drawing that is made of pixels already

_FINEST_GRAIN, _LEAST_PIXELS = 1.34, 64
_LAYERS_KEPT = 32
_layers: dict[Hashable, tuple[Group, list[Hot]]] = {}
_serials = iter(range(1, 1 << 62))


class Picture:
    """One frame, in the viewport's units. Every colour is snapped to the theme on the way in."""

    def __init__(
        self,
        viewport: Viewport,
        theme: Theme,
        pointer: Point | None = None,
        by_controller: bool = False,
    ) -> None:
        self.by_controller = by_controller  # buttons are named in place of keys
        self.viewport = viewport
        self.shape = viewport.shape
        self.box = Box(0, 0, viewport.width, viewport.height)
        self.theme = theme
        self.pointer = pointer  # where a mouse hovers; never a finger
        self.items: list[Item] = []
        self.hots: list[Hot] = []
        self.field: TypingBox | None = None
        self.notice_room: Box | None = None  # where a notice would best go, if it fits

    def rect(
        self, box: Box, fill: Colour = "", radius: float = 0, stroke: Colour = "", width: float = 1
    ) -> None:
        snap = self.theme.snap
        radius = min(radius, box.w / 2, box.h / 2)
        if self.theme.grain and 2 * radius < max(box.w, box.h) - 0.01:  # only a circle is round
            radius = 0
        if box.w > 0 and box.h > 0:
            self.items.append(Rect(box, snap(fill), radius, snap(stroke), width))

    def circle(
        self,
        x: float,
        y: float,
        radius: float,
        fill: Colour = "",
        stroke: Colour = "",
        width: float = 1,
    ) -> None:
        self.rect(Box.around(x, y, 2 * radius), fill, radius, stroke, width)

    def line(self, points: Sequence[Point], colour: Colour, width: float = 1) -> None:
        self.polygon(points, "", colour, width)

    def polygon(
        self, points: Sequence[Point], fill: Colour, stroke: Colour = "", width: float = 1
    ) -> None:
        if len(points) > 1:
            snap = self.theme.snap
            self.items.append(Poly(tuple(points), snap(fill), snap(stroke), width))

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float = 18,
        colour: Colour = "",
        font: Font = "regular",
        align: Align = "left",
        room: float | None = None,
    ) -> float:
        """Draw one line, with its capitals centred on y, and return its width.

        To fit its room it shrinks by up to a fifth, and is then cut short.
        """
        text, font = metrics.plain(text), metrics.in_use(font)
        if room is not None and metrics.width(text, size, font) > room:
            size = max(room / metrics.width(text, 1, font), size * 0.8)
            text = metrics.shorten(text, room, lambda part: metrics.width(part, size, font))
        if text:
            colour = self.theme.snap(colour or self.theme.text)
            self.items.append(Text(x, y + size * CAP_HEIGHT / 2, text, size, colour, font, align))
        return metrics.width(text, size, font)

    def paragraph(
        self,
        box: Box,
        text: str,
        size: float = 18,
        colour: Colour = "",
        font: Font = "regular",
        align: Align = "left",
        middle: bool = False,
    ) -> float:
        """Draw wrapped text from a box's top, or about its middle, and return its height."""
        lines, step = metrics.wrap(text, box.w, size, font), size * LINE_HEIGHT
        x = {"left": box.x, "centre": box.cx, "right": box.right}[align]
        top = box.cy - len(lines) * step / 2 if middle else box.y
        for number, line in enumerate(lines):
            self.text(x, top + (number + 0.5) * step, line, size, colour, font, align)
        return len(lines) * step

    def art(self, svg: str, box: Box, opacity: float = 1, angle: float = 0) -> None:
        """Place a drawing in a box of its own proportions.

        Hosts draw it anew for each text and size, so animate its place, opacity and angle, and
        round any size that changes.
        """
        if box.w > 0 and box.h > 0 and opacity > 0:
            self.items.append(
                Art(self.theme.recolour(svg), box, opacity, angle, self._grain(svg, box.w, box.h))
            )

    def sprites(
        self,
        svg: str,
        w: float,
        h: float,
        centres: Sequence[Point],
        opacity: float = 1,
        origin: Point = (0, 0),
    ) -> None:
        """Place one drawing many times, cheaply. To move a crowd as one, move its `origin`."""
        if centres and w > 0 and h > 0 and opacity > 0:
            drawing, grain = self.theme.recolour(svg), self._grain(svg, w, h)
            self.items.append(Sprites(drawing, w, h, tuple(centres), opacity, origin, grain))

    def _grain(self, svg: str, w: float, h: float) -> float:
        """Return the size of a retro theme's pixels. A small drawing gets finer ones."""
        grain = self.theme.grain
        if not grain or CRISP in svg:
            return 0
        return min(grain, max(_FINEST_GRAIN, max(w, h) / _LEAST_PIXELS))

    def layer(
        self, key: Hashable, box: Box, draw: Callable[["Picture"], object], hover: bool = False
    ) -> None:
        """Draw a part that seldom changes. `draw` runs again only for a new key, box or theme.

        One that has `hover` is also told where the mouse is, and drawn again as it moves there.
        """
        pointer = self.pointer if hover and self.pointer and box.holds(*self.pointer) else None
        key = (key, box, self.theme, self.shape, pointer, self.by_controller)
        kept = _layers.pop(key, None)
        if kept is None:
            part = Picture(self.viewport, self.theme, pointer, self.by_controller)
            draw(part)
            kept = Group(box, part.items, next(_serials)), part.hots
        _layers[key] = kept
        if len(_layers) > _LAYERS_KEPT:
            del _layers[next(iter(_layers))]
        self.items.append(kept[0])
        self.hots += kept[1]

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        """Cut off at a box all that is drawn or made clickable meanwhile."""
        outer, first = self.items, len(self.hots)
        self.items = []
        yield
        outer.append(Group(box, self.items))
        self.items = outer
        cut = (h if h.cells else h._replace(box=h.box.overlap(box)) for h in self.hots[first:])
        self.hots[first:] = [hot for hot in cut if hot.box.w and hot.box.h]

    def hot(
        self,
        box: Box,
        action: Action,
        label: str = "",
        *,
        cells: tuple[int, int] | None = None,
        drag: bool = False,
        other: Action | None = None,
    ) -> bool:
        """Make a box clickable, and return whether the mouse is over it."""
        self.hots.append(Hot(box, action, label, cells, drag, other))
        return self.pointer is not None and box.holds(*self.pointer)


def svg(width: float, height: float, body: str) -> str:
    """Wrap shapes as an SVG. Use only paths, gradients, transforms and `#rrggbb` colours."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height:g}" '
        f'viewBox="0 0 {width:g} {height:g}">{body}</svg>'
    )

"""Shows short messages over the screen."""

from dataclasses import dataclass

from floppybox.ui import text as metrics
from floppybox.ui.geometry import TAP, Box
from floppybox.ui.grid import BOLD, REVERSE, Grid
from floppybox.ui.input import shell
from floppybox.ui.picture import Picture

DISMISS = shell("dismiss")

_MOST = 3
_LETTERS_A_SECOND = 14


def reading_time(text: str) -> float:
    """Return the seconds that a player needs to read a text."""
    return 1.5 + len(text) / _LETTERS_A_SECOND


@dataclass
class _Notice:
    text: str
    left: float  # seconds
    warning: bool
    private: bool


class Notices:
    """The messages that are on the screen, or waiting for it.

    A warning stays until it has had time to be read, and any other notice goes at the next key. A
    tap on one takes it away, and does nothing else.
    """

    def __init__(self) -> None:
        self._all: list[_Notice] = []

    @property
    def texts(self) -> list[str]:
        return [notice.text for notice in self._all[:_MOST]]

    @property
    def private(self) -> list[str]:
        return [notice.text for notice in self._all if notice.private]

    def add(self, text: str, warning: bool = False, private: bool = False) -> None:
        """Show a notice in front of the others, or queue a warning behind them."""
        self.dismiss()
        notice = _Notice(text, 2 + reading_time(text), warning, private)
        if warning:
            self._all.append(notice)
        else:
            self._all.insert(0, notice)

    def dismiss(self) -> None:
        """Take away all but the warnings."""
        self._all = [notice for notice in self._all if notice.warning]

    def clear(self) -> None:
        """Take away all that is on the screen, warnings too."""
        del self._all[:_MOST]

    def tick(self, seconds: float) -> None:
        for notice in self._all[:_MOST]:
            notice.left -= seconds
        self._all = [notice for notice in self._all if notice.left > 0]

    def wake(self) -> float | None:
        return min((notice.left for notice in self._all[:_MOST]), default=None)

    def picture(self, p: Picture) -> None:
        size = 17 if p.shape == "wide" else 14
        room = p.notice_room or Box.around(p.box.cx, 0, min(p.box.w - 6, 720))._replace(y=3)
        for notice in self._all[:_MOST]:
            lines = metrics.wrap(notice.text, room.w - 24, size)
            height = max(len(lines) * size * metrics.LINE_HEIGHT + 8, TAP - 2)
            box = _clear_of_buttons(p, room._replace(h=height))
            p.rect(box, p.theme.paper, 12, p.theme.bad if notice.warning else p.theme.accent, 2)
            p.paragraph(
                box.inset(12, 0), notice.text, size, p.theme.ink, align="centre", middle=True
            )
            p.hot(box, DISMISS)

    def cells(self, grid: Grid) -> None:
        lines = [line for text in self.texts for line in metrics.wrap_columns(text, grid.width - 2)]
        for y, line in enumerate(lines, grid.height - len(lines)):
            padded = f" {line}{' ' * grid.width}"
            grid.put(0, y, padded, grid.theme.accent, grid.theme.on_accent, REVERSE | BOLD)
            grid.hot(0, y, grid.width, 1, DISMISS)


def _clear_of_buttons(p: Picture, wanted: Box) -> Box:
    """Move a box down until it hides no button, or as little of them as it can."""
    large = p.box.w * p.box.h / 8  # more than this is a board or a backdrop, and no button
    buttons = [hot.box for hot in p.hots if not hot.cells and hot.box.w * hot.box.h < large]
    tops = sorted({wanted.y, p.box.bottom - wanted.h - 3, *(box.bottom + 3 for box in buttons)})
    places = [wanted._replace(y=y) for y in tops if wanted.y <= y <= p.box.h - wanted.h]

    def hidden(place: Box) -> float:
        return sum(part.w * part.h for part in map(place.overlap, buttons))

    return min(places, key=hidden, default=wanted)

"""Draws the shelf as a first visit finds it, for `page/shelf.js` to show while Python loads."""

import json
import math
from collections.abc import Iterable

from floppybox.engine.checks import Json
from floppybox.hosts.web.bridge import Bridge
from floppybox.hosts.web.frames import Encoder
from floppybox.ui.geometry import SMALLEST, Viewport
from floppybox.ui.input import Action

_SIDES = [round(280 * 1.07**step) for step in range(34)]  # of screens, in CSS pixels
_STRETCH, _STRETCHES = 1.1, 4  # how a layout grows from one drawing to the next, and how often


class _EmptyLocker:
    tab = ""

    def get(self, key: str) -> None: ...

    def set(self, key: str, value: str) -> None: ...

    def remove(self, key: str) -> None: ...

    def starting(self, prefix: str) -> Iterable[str]:
        return ()


def _stand_in(width: int, height: int) -> Viewport:
    """Choose, from a few sizes, the largest that fits a screen and has that screen's layout."""
    real = Viewport.of(width, height)
    across, down = (
        least * _STRETCH ** min(int(math.log(side / least, _STRETCH)), _STRETCHES)
        for least, side in zip(SMALLEST[real.shape], real[:2], strict=True)
    )
    return Viewport(round(across), round(down), real.shape, 1)


def _deed(action: Action) -> Action:
    """Return an action with its disk spelt out. A key that names no disk means the first."""
    return action._replace(value=action.value or 0)


def drawn_shelf() -> bytes:
    """Return the shelf in every layout, as the JSON that `page/types.d.ts` calls `DrawnShelf`."""
    app, encoder = Bridge(_EmptyLocker(), "", still=True).app, Encoder()
    screens = [[_stand_in(width, height) for height in _SIDES] for width in _SIDES]
    viewports = sorted({viewport for column in screens for viewport in column})
    layouts: list[Json] = []
    keys: dict[str, str] = {}
    for viewport in viewports:
        picture = app.picture(viewport)
        hots = [hot for hot in picture.hots if hot.label]
        buttons = [(hot.label, *map(round, hot.box)) for hot in hots]
        layouts.append({"frame": encoder.frame(picture), "buttons": buttons})
        labels = {_deed(hot.action): hot.label for hot in hots}
        deeds = {key: _deed(action) for key, action in app.keys().items()}
        keys |= {key: labels[deed] for key, deed in deeds.items() if deed in labels}
    table = [[viewports.index(viewport) for viewport in column] for column in screens]
    shelf = {"layouts": layouts, "sides": _SIDES, "table": table, "keys": keys}
    return json.dumps(shelf | {"words": app.words()}, separators=(",", ":")).encode()

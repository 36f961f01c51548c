"""Presents the program to the page. Each event is a method, and `frame` answers with JSON."""

import json
import time
from collections.abc import Callable
from typing import Any, Protocol

from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError
from floppybox.engine.record import SIZE_LIMIT
from floppybox.hosts.kinds import WEB
from floppybox.hosts.web import keys
from floppybox.hosts.web.frames import Encoder, base64
from floppybox.hosts.web.speech import Speech
from floppybox.hosts.web.storage import BrowserStorage, Locker
from floppybox.shell.app import App
from floppybox.ui.geometry import Viewport
from floppybox.ui.input import Hot, hot_at, shell
from floppybox.ui.picture import Picture

_SAY_AGAIN = "shift+f4"
_WHEEL_LINE = 28  # units
_WORTH_KEEPING = {"history", "saves", "mazes"}
_NOT_KEPT = (
    "This browser may clear your scores and saves, as Safari does after a week away. "
    "You can back them up in Settings."
)


def _buttons(hots: list[Hot]) -> list[Hot]:
    """Return the regions to offer a screen reader: the topmost for each label and action."""
    named = [hot for hot in hots if hot.label and not hot.cells]
    meanings = [(hot.label, hot.action) for hot in named]
    return [hot for n, hot in enumerate(named) if meanings[n] not in meanings[n + 1 :]]


class Sockets(Protocol):
    """The object that `page/sockets.js` provides."""

    server: str

    def open(self, url: str) -> Any: ...


class Bridge:
    """The object that the page calls. Places and sizes come and go in CSS pixels."""

    size_limit = SIZE_LIMIT

    def __init__(
        self,
        locker: Locker,
        address: str,
        still: bool,
        clock: Callable[[], float] = time.monotonic,
        sockets: Sockets | None = None,
    ) -> None:
        self._clock = clock
        self._errands: list[Json] = []
        host = WEB._replace(
            export=lambda name, data: self._errands.append({"save": name, "data": base64(data)}),
            pick=lambda: self._errands.append({"pick": True}),
            copy=lambda text: self._errands.append({"copy": text}),
            still=still,
            address=address,
        )
        if sockets:
            host = host._replace(server=sockets.server, connect=sockets.open)
        self._storage = BrowserStorage(locker)
        self._asked_to_keep = self._offered_warning = False
        self.app = App(self._storage, host)
        self._encoder, self._speech = Encoder(), Speech(self.app)
        self._viewport = Viewport.of(1, 1)
        self._hots: list[Hot] = []
        self._held: dict[str, str] = {}  # each key's name by its place, as it went down
        self._linked: str | None = None  # the game that the address names
        self._told: Json = {}
        self._typing = False
        self._repaint = False  # the picture has changed, but nothing that words would tell
        self._ticked = clock()

    # The address

    def follow(self, fragment: str, place: str = "") -> None:
        """Open what the address names. `place` is the game that was here before a reload."""
        self.tick()
        self._told.pop("place", None)
        self._linked = None
        self.app.clear_notices()  # they were about the screen that is being left
        if place and self.app.resume(place):
            return
        try:
            if fragment:
                self._linked = self.app.follow(fragment)
        except FloppyboxError as error:
            self.app.notify(f"This link cannot be opened: {error}", lasting=False)

    def go_back(self) -> bool:
        """Obey the browser's Back button, and return whether there was a screen to close."""
        if self.app.on_shelf:
            return False
        self.tick()
        self._told.pop("place", None)
        self.app.input.go_back()
        return True

    def _place(self) -> Json:
        """Return what a reload should come back to. A link lasts only as long as its game."""
        place = self.app.place
        before = self._told.get("place", {}).get("game")
        if self._linked != self.app.game_name or (before and before != place):
            self._linked = None
        return {"game": place, "linked": self._linked is not None, "onShelf": self.app.on_shelf}

    # Events

    def tick(self) -> bool:
        """Let the time since the last tick pass, and return whether there is thinking to do."""
        before = self._ticked
        self._ticked = self._clock()
        self.app.tick(self._ticked - before)
        return self.app.busy

    def resize(self, width: float, height: float) -> None:
        self._viewport, self._repaint = Viewport.of(width, height), True

    def key(self, stroke: str, repeat: bool) -> bool:
        """Pass on a `keys.Stroke` given as JSON, and return whether the key was taken."""
        pressed = keys.Stroke(*json.loads(stroke))
        can_redo = any(hot.action == shell("redo") for hot in self._hots)
        name = keys.name_of(pressed, typing=bool(self.app.editing), can_redo=can_redo)
        if name == _SAY_AGAIN:
            self._speech.say_again()
        elif name:
            self.tick()
            self._held[pressed.code] = name
            self.app.input.key(name, repeat)
        return name is not None

    def ignores(self, stroke: str, repeat: bool) -> bool:
        """Return whether a key that the text input is about to take was for an earlier screen."""
        self.tick()
        name = keys.name_of(keys.Stroke(*json.loads(stroke)), typing=True)
        return name is not None and self.app.input.ignores(name, repeat)

    def release(self, code: str) -> None:
        name = self._held.pop(code, None)
        if name:
            self.tick()
            self.app.input.release(name)

    def typed(self, text: str) -> None:
        """Pass on all the text that the page's input now holds."""
        self.tick()
        self._typing = True
        self.app.input.paste(text, replace=True)

    def press(self, x: float, y: float, right: bool) -> None:
        self.tick()
        self.app.input.press(x / self._viewport.scale, y / self._viewport.scale, right)

    def choose(self, label: str) -> None:
        """Tap the button that was chosen on the shelf's picture, before Python had started."""
        hots = [] if self.app.game_name else self.app.picture(self._viewport).hots
        box = next((hot.box for hot in hots if hot.label == label), None)
        if box:
            self.app.input.press(box.cx, box.cy)
            self.app.input.lift()
        self.app.dirty = True

    def move(self, x: float, y: float, touch: bool) -> bool:
        """Pass on a move of the pointer, and return whether it is over something to click."""
        x, y = x / self._viewport.scale, y / self._viewport.scale
        self.tick()
        dirty = self.app.dirty
        self.app.input.move(x, y, touch)
        self._repaint |= self.app.dirty
        self.app.dirty = dirty
        return hot_at(self._hots, x, y) is not None

    def lift(self) -> None:
        self.tick()
        self.app.input.lift()
        self.app.dirty = True  # what a drag did is told now

    def scroll(self, pixels: float) -> None:
        self.app.input.scroll(pixels / self._viewport.scale / _WHEEL_LINE)

    def controller_button(self, name: str, down: bool) -> None:
        self.tick()
        self.app.controller.button(name, down)

    def controller_stick(self, x: float, y: float) -> None:
        self.tick()
        self.app.controller.stick(x, y)

    def controller_gone(self) -> None:
        self.tick()
        self.app.controller.unplugged()

    def hidden(self) -> None:
        self._held.clear()
        self.app.input.hidden()

    def shown(self) -> None:
        """Note that the tab is in sight again. The time for which it was hidden does not count."""
        self._ticked, self._repaint = self._clock(), True

    def refresh(self) -> None:
        """Show what another tab has changed in the saves."""
        self.app.refresh()

    def open_file(self, name: str, data: memoryview) -> None:
        self.tick()
        self.app.open_file(name, bytes(data))

    def warn(self, text: str) -> None:
        self.tick()
        self.app.notify(text)

    # What comes out

    def frame(self) -> str:
        """Return what has changed and when to ask again, as the `Reply` of `page/types.d.ts`."""
        self.tick()
        app, changed = self.app, self.app.dirty
        reply: Json = {"errands": self._errands, "tunes": self._tunes()}
        state = {"title": app.title, "place": self._place(), "volume": app.volume}
        state["atTable"] = app.at_table
        if changed or self._repaint:
            picture = app.picture(self._viewport)
            self._hots = picture.hots
            reply |= {"frame": self._encoder.frame(picture), "field": self._field(picture)}
            buttons = [(hot.label, *hot.box) for hot in _buttons(picture.hots)]
            state["buttons"] = {"scale": picture.viewport.scale, "list": buttons}
        reply["news"] = self._speech.news(self._ticked, changed, self._typing)
        state["words"] = self._speech.words
        if any(state[name] != self._told.get(name) for name in ("title", "place")):
            self._ask_to_keep()
        reply |= {name: value for name, value in state.items() if self._told.get(name) != value}
        self._told |= state
        self._errands, self._typing, self._repaint = [], False, False
        return json.dumps(reply | {"wake": app.wake(), "busy": app.busy})

    def painted(self) -> None:
        """Note that the page has drawn the last frame, which takes long if its art is new."""
        self.app.painted(self._clock() - self._ticked)

    def _ask_to_keep(self) -> None:
        """Have the page ask the browser to keep its storage, once there is something worth it.

        Some browsers put the question to the player, so it waits until no game is under way. The
        warning that follows a refusal waits for the shelf, where it hides no score.
        """
        playing = self.app.place and not self.app.place.startswith("finished/")
        if playing or self._offered_warning or not self._storage.folders() & _WORTH_KEEPING:
            return
        if self.app.on_shelf:
            self._offered_warning = True
            self._errands.append({"keep": _NOT_KEPT})
        elif not self._asked_to_keep:
            self._asked_to_keep = True
            self._errands.append({"keep": ""})

    def _tunes(self) -> list[Json]:
        return [
            {"notes": tune.score(), "wave": tune.wave, "volume": tune.volume}
            for tune in self.app.take_sounds()
        ]

    def _field(self, picture: Picture) -> Json | None:
        if not picture.field:
            return None
        box, line, label, size = picture.field
        theme = picture.theme
        scale = picture.viewport.scale
        return {
            "box": [side * scale for side in box],
            "size": size * scale,
            "label": label,
            "text": line.text,
            "limit": line.limit,
            "selected": line.selected,
            "back": theme.back if theme.name == "default" else theme.panel,
            "ink": theme.text,
            "accent": theme.accent,
        }

"""Runs the program in a window: it waits for events, passes them on, and paints."""

import gc
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import pygame

from floppybox.engine.errors import BadFile, FloppyboxError
from floppybox.engine.files import read_bytes
from floppybox.engine.record import SIZE_LIMIT
from floppybox.hosts.kinds import WINDOW
from floppybox.hosts.sockets import Socket
from floppybox.hosts.window import NoDisplay, controllers
from floppybox.hosts.window.bitmaps import rasterise
from floppybox.hosts.window.keys import key_name, types_text
from floppybox.hosts.window.lettering import learn_letters
from floppybox.hosts.window.painter import Painter
from floppybox.hosts.window.speaker import Speaker
from floppybox.shell.app import App
from floppybox.shell.host import Host
from floppybox.shell.shelf.art import logo
from floppybox.ui.geometry import SMALLEST, Point, Viewport
from floppybox.ui.theme import DEFAULT

_FRAME = 1 / 60
_LEAST_SIZE = (320, 280)
_REPEAT_AFTER, _REPEAT_EVERY = 300, 70  # milliseconds
_WHEEL_LINES = 2
_YOUNG_OBJECTS = 10_000  # more than a frame makes and frees again
_REPAINT = (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWDISPLAYCHANGED)
_OUT_OF_SIGHT = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)


def run(open_app: Callable[[Host], App]) -> None:
    """Play in a window until the player quits."""
    _find_display()
    try:
        app = open_app(WINDOW._replace(copy=_copy, connect=partial(Socket, _wake)))
        try:
            _open_window(app).loop()
        finally:
            app.close()
    finally:
        pygame.quit()


def _open_window(app: App) -> "Window":
    try:
        return Window(app)
    except pygame.error as error:
        raise FloppyboxError(f"no window can be opened ({error}); try --ui terminal") from None


def _find_display() -> None:
    advice = "try --ui terminal"
    if sys.platform == "linux":  # or Wayland's library prints a complaint of its own
        os.environ.setdefault("XDG_RUNTIME_DIR", os.devnull)
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(f"no window can be opened ({error}); {advice}") from None
    # Finding no display, SDL falls back on drivers that draw for nobody.
    asked_for = os.environ.get("SDL_VIDEODRIVER")
    if pygame.display.get_driver() in ("offscreen", "dummy", "evdev") and not asked_for:
        pygame.display.quit()
        raise NoDisplay(f"there is no display to open a window on; {advice}")


def _copy(text: str) -> None:
    with suppress(pygame.error):
        pygame.scrap.put_text(text)


def _wake() -> None:
    """End the loop's wait from another thread, because a message has come."""
    with suppress(pygame.error):  # the window has closed
        pygame.event.post(pygame.Event(pygame.USEREVENT))


def _first_size() -> tuple[int, int]:
    """Return 1280 x 720, or more on a large desktop, but never more than the desktop."""
    width, height = SMALLEST["wide"]
    across, down = pygame.display.get_desktop_sizes()[0]
    scale = min(max(1, 0.62 * down / height), across / width, down / height)
    return round(width * scale), round(height * scale)


def prepare_for_play() -> None:
    """Do the work that would stall a later frame, while the player looks at the first."""
    learn_letters()
    gc.freeze()  # all that was imported stays, so the collector need not go through it
    gc.set_threshold(_YOUNG_OBJECTS)


class Window:
    """The open window, with its loop of events and frames."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.window = pygame.Window(app.title, _first_size(), resizable=True, allow_high_dpi=True)
        self.window.minimum_size = _LEAST_SIZE
        self.window.set_icon(rasterise(logo(DEFAULT.accent, DEFAULT.back), 64, 64))
        self._painter = Painter()
        self._speaker = Speaker()
        self.controllers = controllers.Controllers(app)
        self._down: dict[int, str] = {}  # the name that each held key went down with
        self._text_follows = True
        self._fullscreen = self._closed = False
        self._ticked = time.perf_counter()
        pygame.key.set_repeat(_REPEAT_AFTER, _REPEAT_EVERY)
        pygame.key.start_text_input()
        pygame.display.set_allow_screensaver(True)

    def loop(self) -> None:
        app = self.app
        try:
            self.paint()
            prepare_for_play()
            self.controllers.start()
            while not (app.done or self._closed):
                if app.dirty:
                    self.paint()
                events = self._wait()
                before = self._ticked
                self._ticked = time.perf_counter()
                app.tick(self._ticked - before)
                for event in events:
                    self.handle(event)
                self._sound()
        finally:
            self._speaker.close()

    @property
    def _since_tick(self) -> float:
        return time.perf_counter() - self._ticked

    def _wait(self) -> list[pygame.Event]:
        """Sleep until there is an event or a tick is due. pygame's own wait never sleeps long."""
        if self.app.busy:
            while self.app.busy and not self.app.dirty and self._since_tick < _FRAME / 2:
                self.app.tick(0)
            return pygame.event.get()
        wake = self.app.wake()
        if wake == 0:
            time.sleep(max(_FRAME - self._since_tick, 0))
        while not (events := pygame.event.get()):
            left = _FRAME if wake is None else wake - self._since_tick
            if left <= 0:
                break
            time.sleep(min(left, _FRAME))
        return events

    def paint(self) -> None:
        picture = self.app.picture(self._viewport)
        self._painter.paint(self.window.get_surface(), picture)
        self.window.flip()
        self.app.painted(self._since_tick)
        if self.window.title != self.app.title:
            self.window.title = self.app.title

    def _sound(self) -> None:
        for tune in self.app.take_sounds():
            self._speaker.play(tune, self.app.volume)
        if not self.app.volume:
            self._speaker.hush()

    @property
    def _viewport(self) -> Viewport:
        return Viewport.of(*self.window.size)

    def _point(self, event: pygame.Event) -> Point:
        scale = self._viewport.scale
        return event.pos[0] / scale, event.pos[1] / scale

    def handle(self, event: pygame.Event) -> None:
        app = self.app
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self._closed = True
            case pygame.KEYDOWN:
                self._key_down(event)
            case pygame.KEYUP:
                app.input.release(self._down.pop(event.key, ""))
                if not self._down:
                    self._text_follows = True
            case pygame.TEXTINPUT if self._text_follows and app.editing:
                app.input.paste(event.text)
            case pygame.MOUSEBUTTONDOWN if event.button in (
                pygame.BUTTON_LEFT,
                pygame.BUTTON_RIGHT,
            ):
                if app.dirty:  # the click is meant for what the last event led to
                    self.paint()
                app.input.press(*self._point(event), right=event.button == pygame.BUTTON_RIGHT)
            case pygame.MOUSEBUTTONUP:
                app.input.lift()
            case pygame.MOUSEMOTION:
                app.input.move(*self._point(event), touch=getattr(event, "touch", False))
            case pygame.WINDOWLEAVE:
                app.input.move(-1, -1, touch=True)
            case pygame.MOUSEWHEEL:
                app.input.scroll(-getattr(event, "precise_y", event.y) * _WHEEL_LINES)
            case pygame.DROPFILE:
                self._dropped(event.file)
            case kind if kind in controllers.EVENTS:
                self.controllers.handle(event)
            case kind if kind in _OUT_OF_SIGHT:
                self._down.clear()
                app.input.hidden()
            case kind if kind in _REPAINT:
                self._painter.forget()
                app.dirty = True

    def _key_down(self, event: pygame.Event) -> None:
        name = key_name(event, bool(self.app.editing))
        repeat = event.key in self._down
        self._down[event.key] = name or ""
        # Typing waits for the system's text, which knows about dead keys and input methods.
        typing = bool(self.app.editing) and types_text(name)
        self._text_follows = typing and not self.app.input.ignores(name or "", repeat)
        if name == "f11" and not repeat:
            self._switch_fullscreen()
        elif name == "ctrl+v" and self.app.editing:
            with suppress(pygame.error):
                self.app.input.paste(pygame.scrap.get_text())
        elif name and not typing:
            self.app.input.key(name, repeat)

    def _switch_fullscreen(self) -> None:
        self._fullscreen = not self._fullscreen
        if self._fullscreen:
            self.window.set_fullscreen(True)
        else:
            self.window.set_windowed()

    def _dropped(self, path: str) -> None:
        try:
            self.app.open_file(path, read_bytes(path, SIZE_LIMIT))
        except BadFile as error:
            self.app.notify(str(error))

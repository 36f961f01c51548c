"""Plays the whole program as a person would, with no host: keys, clicks, time and screenshots."""

import os
from datetime import date

from floppybox import games
from floppybox.hosts import kinds
from floppybox.shell.app import App
from floppybox.shell.context import Context
from floppybox.shell.host import Host
from floppybox.shell.pages import starting
from floppybox.shell.scenes.game import GameScene
from floppybox.store.storage import MemoryStorage
from floppybox.ui.geometry import Viewport
from floppybox.ui.picture import Group, Text

DESKTOP, PHONE, SMALL_PHONE, LANDSCAPE = (1280, 720), (390, 760), (360, 600), (760, 350)
HOSTS = {"window": kinds.WINDOW, "web": kinds.WEB, "terminal": kinds.TERMINAL, "lines": kinds.LINES}
TODAY = date(2026, 3, 14)


class Driver:
    """`size` is in points for a picture, and in columns and rows when the host is `terminal`.

    The player looks at each screen before acting, unless `hasty`; and is warned before help
    unranks a game only with `warned`.
    """

    def __init__(self, game=None, *, host="window", size=None, storage=None, **more):
        self.storage = storage or MemoryStorage()
        self.size = size or ((80, 24) if host == "terminal" else DESKTOP)
        self.host = host if isinstance(host, Host) else HOSTS[host]
        self.host = self.host._replace(scripted=not more.pop("warned", False))
        self.hasty = more.pop("hasty", False)
        guides, seed, theme = (more.pop(name, None) for name in ("guides", "seed", "theme"))
        self.today = more.pop("today", TODAY)
        on_shelf = None if game else seed
        self.app = App(
            self.storage, self.host, seed=on_shelf, theme=theme, today=lambda: self.today
        )
        for name in () if guides else games.NAMES:
            self.app.shell.store.settings.set(f"{name}.guided", True)
        if game:
            self.app.launch(game, more, seed)
        if self.host.words_only:
            self.app.play_out()

    @property
    def stage(self):
        return next(s for s in reversed(self.app.shell.stack) if isinstance(s, GameScene))

    @property
    def game(self):
        """The whole game, secrets included."""
        return self.stage.match.whole

    @property
    def title(self):
        return self.app.top.title

    def start(self, game):
        """Sit down at a game that a test has set up."""
        starting.start(Context(self.app.shell, game.name), game)
        return self

    def draw(self):
        if self.host.draws_cells:
            return self.app.cells(*self.size)
        return self.app.picture(Viewport.of(*self.size))

    def text(self):
        """All the text on the screen."""
        if self.host.words_only:
            return "\n".join(self._words())
        frame = self.draw()
        return frame.text() if self.host.draws_cells else "\n".join(_texts(frame.items))

    def look(self):
        """Take the time to see the screen, while the game itself stands still."""
        self.app.input.guard.tick(0 if self.hasty else 2)
        return self

    def keys(self, *names):
        for name in names:
            self.look()
            self.app.input.key(name)
            self.app.input.release(name)
        return self

    def type(self, text):
        return self.keys(*("space" if letter == " " else letter for letter in text))

    def tap(self, x, y, right=False):
        self.look().draw()
        self.app.input.press(x, y, right)
        self.app.input.lift()
        return self

    def click(self, label, right=False):
        """Click the region that has this label."""
        hots = self.draw().hots
        found = [hot for hot in hots if hot.label == label]
        assert found, f"no {label!r} among {[hot.label for hot in hots]}"
        return self.tap(found[-1].box.cx, found[-1].box.cy, right)

    def say(self, line):
        """Type a command in the lines host. Returns all that is printed in answer."""
        self.app.command(line)
        return "\n".join([*self.app.take_spoken(), *self._words()])

    def _words(self):
        return [*self.app.words(), *filter(None, [self.app.prompt()])]

    def wait(self, seconds, step=1 / 30):
        for _ in range(round(seconds / step)):
            self.app.tick(step)
        return self

    def until(self, holds, seconds=120, step=1 / 20):
        """Let time pass until something holds. Thinking takes no time."""
        for _ in range(round(seconds / step)):
            while self.app.busy and not holds():
                self.app.tick(0)
            if holds():
                return self
            self.app.tick(step)
        raise AssertionError(f"still waiting after {seconds} s; the screen says:\n{self.text()}")

    def shot(self, path, zoom=1):
        """Save the picture as the window would paint it."""
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        import pygame

        from floppybox.hosts.window.painter import Painter

        surface = pygame.Surface([round(side * zoom) for side in self.size], depth=32)
        Painter().paint(surface, self.draw())
        pygame.image.save(surface, path)
        return self


def _texts(items):
    for item in items:
        if isinstance(item, Text):
            yield item.text
        elif isinstance(item, Group):
            yield from _texts(item.items)

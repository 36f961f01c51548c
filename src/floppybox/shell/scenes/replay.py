"""Shows a replay, or the computer at play."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from floppybox.engine.errors import FloppyboxError, quote
from floppybox.kit.commands import BACK
from floppybox.match.playback import Playback
from floppybox.shell.context import Context
from floppybox.shell.pages import starting
from floppybox.shell.scenes import bar
from floppybox.shell.scenes.game import GameScene
from floppybox.ui import widgets
from floppybox.ui.commands import Command
from floppybox.ui.geometry import Box
from floppybox.ui.grid import LEAST_ROWS, Grid
from floppybox.ui.input import Action, Keys, shell
from floppybox.ui.picture import Picture
from floppybox.ui.text import shorten

SPEEDS = (0.5, 1, 2, 4, 8, 16)
_STRIDE = 1 / 30  # the controls get time in steps no longer than this, however fast it goes
_SEEK_STOPS = 200
_PAUSE, _TAKE_OVER, _SPEED = Action("pause"), Action("take over"), Action("cycle")
_KEYS = {
    **dict.fromkeys(("space", "p", "enter"), _PAUSE),
    **dict.fromkeys(("up", "+", "="), Action("speed", 1)),
    **dict.fromkeys(("down", "-"), Action("speed", -1)),
    "right": Action("step", 1),
    "left": Action("step", -1),
    "pagedown": Action("leap", 0.1),
    "pageup": Action("leap", -0.1),
    "home": Action("leap", -1),
    "end": Action("leap", 1),
    "t": _TAKE_OVER,
}
_WORDS = {"": "right", "next": "right", "previous": "left", "start": "home", "end": "end"}


class ReplayScene(GameScene[Playback[Any]]):
    """A game to watch. Taking over starts a new game, unless `take_over` is given."""

    def __init__(
        self, context: Context, match: Playback[Any], take_over: Callable[[], object] | None = None
    ) -> None:
        self._take_over = take_over or (lambda: starting.play_on(context, match.taken_over()))
        self.paused = context.words_only
        self._stepping = False  # one move is wanted, although it is paused
        self.speed = 1.0
        super().__init__(context, match)

    @property
    def running(self) -> bool:
        return self.match.more and (self._stepping or not self.paused)

    def tick(self, seconds: float) -> None:
        left = min(seconds, 1) * self.speed
        super().tick(min(left, _STRIDE))
        while left > _STRIDE:
            left -= _STRIDE
            super().tick(min(left, _STRIDE))

    def _game_changed(self) -> None:
        """End a single step. Where there are only words, say why the computer made the move."""
        super()._game_changed()
        if self._stepping and self.context.words_only and self._reason:
            self.context.say(self._reason)
        self._stepping = False

    def _step(self) -> None:
        """Pause, and show one more move: at once if it is known, or else when it is worked out."""
        self.paused = True
        self._stepping = self.match.more
        if self.match.has_next:
            self.match.play_next()

    def wake(self) -> float | None:
        wait = super().wake()
        return None if wait is None else wait / self.speed

    def seek(self, count: int) -> None:
        self._stepping = False
        self.match.seek(count)

    def keys(self) -> Keys:
        return _KEYS

    def act(self, action: Action) -> None:
        match action:
            case ("pause", _) if not self.match.more:
                self.paused = False
                self.seek(0)
            case ("pause", _):
                self.paused = not self.paused
            case ("step", 1):
                self._step()
            case ("step", _):
                self.paused = True
                self.seek(self.match.at - 1)
            case ("leap", share):
                self.seek(self.match.at + round(share * max(self.match.length, 10)))
            case ("seek", (stop, _)):
                self.seek(round(stop * self.match.length / (_SEEK_STOPS - 1)))
            case ("speed", by):
                self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + by, 0), len(SPEEDS) - 1)]
            case ("cycle", _):
                self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]
            case ("take over", _):
                self._hand_over()

    def retry(self, count: int) -> None:
        """Take the game over after its first `count` moves, as a review offers."""
        self.shell.close_above(self)
        self.seek(count)
        self._hand_over()

    def _hand_over(self) -> None:
        if self.game.over:
            raise FloppyboxError("the game is over here; step back to take over")
        self.paused = True
        self._take_over()

    @property
    def _place(self) -> str:
        if self.match.computer:
            return f"move {self.match.at:,}"
        return f"move {self.match.at:,} of {self.match.length:,}"

    @property
    def _reason(self) -> str:
        return self.match.reason(self.match.at - 1)

    def picture(self, p: Picture, box: Box) -> None:
        if self.running and not self.paused:
            toggle = Command(_PAUSE, "Pause", "space", "pause")
        else:
            toggle = Command(_PAUSE, "Play", "space", "play")
        tools = [
            replace(BACK, label="Close"),
            Command(Action("step", -1), "Step back", icon="previous"),
            toggle,
            Command(Action("step", 1), "Step", icon="next"),
            Command(_SPEED, f"{self.speed:g}×", "↑↓"),
        ]
        kind = "the computer plays" if self.match.computer else "replay"
        room = bar.draw(p, box, self.title, f"{kind} · {self._place}", tools)
        strip, room = room.cut_bottom(56)
        self.controls.picture(p, room)
        button, strip = strip.inset(12, 4).cut_right(180 if p.shape == "wide" else 108, 14)
        widgets.button(p, button, "Take over", _TAKE_OVER, key="T")
        if self.match.computer:
            p.paragraph(strip, self._reason, 18 if p.shape == "wide" else 13, middle=True)
            return
        self._seek_bar(p, strip.inset(8, 0))
        if p.shape != "wide":  # there the bar has no room for it
            p.text(strip.x + 8, strip.y + 5, self._place.capitalize(), 12, p.theme.dim)

    def _seek_bar(self, p: Picture, box: Box) -> None:
        p.hot(box, Action("seek"), "Seek", cells=(_SEEK_STOPS, 1), drag=True)
        track = Box.around(box.cx, box.cy, box.w, 6)
        done = track._replace(w=track.w * self.match.at / max(self.match.length, 1))
        p.rect(track, p.theme.line, 3)
        p.rect(done, p.theme.accent, 3)
        p.circle(done.right, done.cy, 9, p.theme.accent)

    def cells(self, grid: Grid) -> None:
        rows = min(grid.height - LEAST_ROWS, 2 if self.match.computer else 1)
        self.controls.cells(grid.part(0, 0, grid.width, grid.height - rows))
        if self.match.computer:
            line = grid.part(0, grid.height - 2 if rows == 2 else 0, grid.width, 1)
            if self._reason and (rows == 2 or self.paused):
                line.fill(grid.theme.raised)
                line.put(1, 0, shorten(self._reason, grid.width - 2))
        line = grid.part(0, grid.height - 1, grid.width, 1)
        line.fill(grid.theme.raised)
        x = line.key(1, 0, "Space", "play " if self.paused else "pause", _PAUSE)
        x = line.key(x, 0, "←→", "step", Action("step", 1))
        x = line.key(x, 0, "↑↓", f"{self.speed:g}×", _SPEED)
        x = line.key(x, 0, "T", "take over", _TAKE_OVER)
        x = line.key(x, 0, "Esc", "close", shell("back"))
        line.put(max(line.width - len(self._place) - 1, x - 1), 0, self._place)

    def words(self) -> list[str]:
        return [f"Watching {self._place}.", *self.controls.words()]

    def prompt(self) -> str:
        return "Type next (or just Return), previous, start, end, take over or back."

    def command(self, line: str) -> None:
        word = line.strip().lower()
        if word == "take over":
            self.act(_TAKE_OVER)
        elif word in _WORDS:
            self.act(_KEYS[_WORDS[word]])
        else:
            raise FloppyboxError(f"{quote(line)} is not one of the choices")

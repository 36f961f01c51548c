"""Shows the computer at play while the shelf is idle."""

from floppybox.match.playback import on_show
from floppybox.shell.context import Context
from floppybox.shell.scenes import bar, captions
from floppybox.shell.scenes.game import soonest
from floppybox.shell.scenes.replay import ReplayScene
from floppybox.ui.commands import Command
from floppybox.ui.geometry import Box
from floppybox.ui.grid import Grid
from floppybox.ui.input import ANY_KEY, Action, Keys
from floppybox.ui.picture import Picture

_SECONDS = 45
_CLOSE = Action("close")


class DemoScene(ReplayScene):
    """The computer plays in silence until any key, or for a short while."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, on_show(context.name, context.disk.show))
        self._left = float(_SECONDS)

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        self.shell.sounds.clear()
        self.shell.spoken.clear()
        self._left -= seconds
        if self._left <= 0 or not self.shell.watched or (self.game.over and self.controls.ready):
            self.leave()

    def wake(self) -> float | None:
        return soonest(super().wake(), 0 if self.game.over else self._left)

    def keys(self) -> Keys:
        return {ANY_KEY: _CLOSE}

    def act(self, action: Action) -> None:
        self.leave()

    def picture(self, p: Picture, box: Box) -> None:
        room = bar.draw(p, box, self.title, "demo", [Command(_CLOSE, "Close", "escape", "close")])
        caption = f"The computer is playing. Press any {'button' if p.by_controller else 'key'}."
        self.controls.picture(p, captions.draw(p, room, caption))
        p.hot(box, _CLOSE, "Close")

    def cells(self, grid: Grid) -> None:
        text = f"The computer plays {self.title}  (any key: the shelf)"
        captions.cells(grid, self.controls, text, _CLOSE)

    def words(self) -> list[str]:
        return ["A demo is playing. Press any key for the shelf."]

    def prompt(self) -> str:
        return ""

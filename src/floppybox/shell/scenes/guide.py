"""Shows with a caption: the first-minute guide, and the demo on an idle shelf."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from floppybox.shell.notices import reading_time
from floppybox.shell.scenes import bar
from floppybox.shell.scenes.bar import Tool
from floppybox.shell.scenes.game import GameScene, soonest
from floppybox.shell.scenes.replay import ReplayScene, computer_game
from floppybox.ui import widgets
from floppybox.ui.geometry import Box
from floppybox.ui.grid import BOLD, LEAST_ROWS, Grid
from floppybox.ui.input import ANY_KEY, Action, Keys
from floppybox.ui.picture import Picture
from floppybox.ui.text import wrap_columns

if TYPE_CHECKING:
    from floppybox.shell.services import GameServices

_DEMO_SECONDS = 45
_LEAD = 1.2  # seconds that a caption stands before its moves begin
_NEXT, _SKIP = Action("next"), Action("skip")


def _caption(p: Picture, room: Box, text: str) -> Box:
    """Returns the room above it."""
    height, size = {"wide": (72, 20), "tall": (92, 15), "short": (54, 14)}[p.shape]
    strip, room = room.cut_bottom(height)
    card = strip.inset(12 if p.shape == "wide" else 6, 4).moved(0, -2)
    p.rect(card, p.theme.paper, widgets.RADIUS)
    p.paragraph(card.inset(12, 0), text, size, p.theme.ink, align="centre", middle=True)
    return room


def _caption_cells(grid: Grid, stage: GameScene, text: str, keys: str) -> None:
    lines = wrap_columns(f"{text}  ({keys})", grid.width - 2)
    stage.controls.cells(grid.part(0, 0, grid.width, max(grid.height - 2, LEAST_ROWS)))
    strip = grid.part(0, grid.height - len(lines), grid.width, len(lines))
    strip.fill(grid.theme.paper)
    for y, line in enumerate(lines):
        strip.centre(y, line, grid.theme.ink, style=BOLD)
    grid.hot(0, 0, grid.width, grid.height, _NEXT)


class GuideScene(GameScene):
    def __init__(self, services: "GameServices", then: Callable[[], object] | None = None) -> None:
        guide = services.disk.guide()
        game = services.new(seed=guide.seed, position=guide.position, **guide.options)
        game.players = list(guide.players) or game.players
        self._lessons, self._then = guide.lessons, then
        self._number, self._shown, self._moves = 0, 0.0, list(guide.lessons[0].moves)
        super().__init__(services, game)

    @property
    def _text(self) -> str:
        return self._lessons[self._number].caption

    @property
    def _by_itself(self) -> bool:
        return self.services.host != "lines"

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        self._shown += seconds
        if self._moves and self._shown >= _LEAD:
            if self.play_if_due(self._moves[0]):
                del self._moves[0]
        elif self._by_itself and self.controls.ready and self._shown >= reading_time(self._text):
            self._next()

    def wake(self) -> float | None:
        due = None
        if self.controls.ready and self._moves:
            due = max(_LEAD - self._shown, self.until_due())
        elif self.controls.ready and self._by_itself:
            due = reading_time(self._text) - self._shown
        return soonest(self.controls.wake(), due)

    def _next(self) -> None:
        if self._number + 1 == len(self._lessons):
            self.leave()
            return
        if self._moves:
            for move in self._moves:
                self.game.play(move)
            self.jumped()
        self._number, self._shown = self._number + 1, 0
        self._moves = list(self._lessons[self._number].moves)

    def leave(self) -> None:
        self.shell.close()
        if self._then:
            self._then()

    def keys(self) -> Keys:
        return dict.fromkeys(("space", "right", "enter", "click"), _NEXT) | {"s": _SKIP}

    def act(self, action: Action) -> None:
        (self.leave if action == _SKIP else self._next)()

    def back(self) -> bool:
        self.leave()
        return True

    def picture(self, p: Picture, box: Box) -> None:
        tools = [Tool("Skip", _SKIP, "close", "Esc"), Tool("Next", _NEXT, "right", "Space")]
        note = f"a quick guide · {self._number + 1} of {len(self._lessons)}"
        room = _caption(p, bar.draw(p, box, self.title, note, tools), self._text)
        first = len(p.hots)
        self.controls.picture(p, room)
        del p.hots[first:]

    def cells(self, grid: Grid) -> None:
        _caption_cells(grid, self, self._text, "Space: next, Esc: skip")

    def words(self) -> list[str]:
        return [f"Guide: {self._text}", "Press Return to go on, or type back."]

    def command(self, line: str) -> None:
        self._next()


class DemoScene(ReplayScene):
    """The computer plays in silence until any key, or for a short while."""

    def __init__(self, services: "GameServices") -> None:
        super().__init__(services, computer_game(services), computer=True)
        self._left = float(_DEMO_SECONDS)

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
        return {ANY_KEY: _SKIP}

    def act(self, action: Action) -> None:
        self.leave()

    def picture(self, p: Picture, box: Box) -> None:
        room = bar.draw(p, box, self.title, "demo", [Tool("Close", _SKIP, "close", "Esc")])
        self.controls.picture(p, _caption(p, room, "The computer is playing. Press any key."))
        p.hot(box, _SKIP, "Close")

    def cells(self, grid: Grid) -> None:
        _caption_cells(grid, self, f"The computer plays {self.title}", "any key: the shelf")

    def words(self) -> list[str]:
        return ["A demo is playing. Press any key for the shelf."]

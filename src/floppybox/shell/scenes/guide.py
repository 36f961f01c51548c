"""Teaches a game in its first minute, with a short replay under captions."""

from collections.abc import Callable
from itertools import accumulate
from typing import Any

from floppybox import games
from floppybox.match.playback import Playback
from floppybox.shell.context import Context
from floppybox.shell.notices import reading_time
from floppybox.shell.scenes import bar, captions
from floppybox.shell.scenes.game import GameScene, soonest
from floppybox.ui.commands import Command
from floppybox.ui.geometry import Box
from floppybox.ui.grid import Grid
from floppybox.ui.input import Action, Keys
from floppybox.ui.picture import Picture

_LEAD = 1.2  # seconds that a caption stands before its moves begin
_NEXT = Command(Action("next"), "Next", "space", "right")
_SKIP = Command(Action("skip"), "Skip", "escape", "close")


class GuideScene(GameScene[Playback[Any]]):
    """Plays a game's guide, and calls `then` when it ends or is skipped."""

    def __init__(self, context: Context, then: Callable[[], object] | None = None) -> None:
        guide = context.disk.guide()
        game = games.new(context.name, seed=guide.seed, position=guide.position, **guide.options)
        game.players = list(guide.players) or game.players
        playback = Playback(game)
        playback.extend(move for lesson in guide.lessons for move in lesson.moves)
        self._lessons = guide.lessons
        self._then = then
        self._ends = list(accumulate(len(lesson.moves) for lesson in guide.lessons))
        self._number = 0  # of the lesson on the screen
        self._shown = 0.0  # the seconds for which it has been there
        context.say("A quick guide begins.")  # before its board announces itself as a game
        super().__init__(context, playback)

    @property
    def _text(self) -> str:
        lesson = self._lessons[self._number]
        if self.context.by_controller and lesson.by_controller:
            return lesson.by_controller
        return lesson.caption

    @property
    def _moves_left(self) -> bool:
        return self.match.at < self._ends[self._number]

    @property
    def _goes_on_by_itself(self) -> bool:
        return self.controls.ready and not (self._moves_left or self.context.listening)

    @property
    def running(self) -> bool:
        return self._moves_left and self._shown >= _LEAD

    def tick(self, seconds: float) -> None:
        self._shown += seconds
        super().tick(seconds)
        if self._goes_on_by_itself and self._shown >= reading_time(self._text):
            self._next()

    def wake(self) -> float | None:
        due = None
        if self._moves_left and not self.running:
            due = _LEAD - self._shown
        elif self._goes_on_by_itself:
            due = reading_time(self._text) - self._shown
        return soonest(super().wake(), due)

    def _next(self) -> None:
        if self._number + 1 == len(self._lessons):
            self.leave()
            return
        if self._moves_left:
            self.match.seek(self._ends[self._number])
        self._number += 1
        self._shown = 0

    def leave(self) -> None:
        self.shell.close()
        if self._then:
            self._then()

    def keys(self) -> Keys:
        return dict.fromkeys(("space", "right", "enter", "click"), _NEXT.action) | {
            "s": _SKIP.action
        }

    def act(self, action: Action) -> None:
        if action == _SKIP.action:
            self.leave()
        else:
            self._next()

    def back(self) -> bool:
        self.leave()
        return True

    def picture(self, p: Picture, box: Box) -> None:
        note = f"a quick guide · {self._number + 1} of {len(self._lessons)}"
        room = captions.draw(p, bar.draw(p, box, self.title, note, [_SKIP, _NEXT]), self._text)
        first = len(p.hots)
        self.controls.picture(p, room)
        del p.hots[first:]

    def cells(self, grid: Grid) -> None:
        captions.cells(grid, self.controls, f"{self._text}  (Space: next, Esc: skip)", _NEXT.action)

    def words(self) -> list[str]:
        if self.context.listening and not self._moves_left:
            return [f"Guide: {self._text}", "Press Return to go on."]
        return [f"Guide: {self._text}"]

    def prompt(self) -> str:
        return "Type back to leave the guide."

    def command(self, line: str) -> None:
        self._next()

"""Watching: a replay, or the computer at play."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from floppybox.engine.chance import settle_seed
from floppybox.engine.errors import FloppyboxError, quote
from floppybox.engine.game import Game
from floppybox.engine.record import Player
from floppybox.shell.scenes import bar
from floppybox.shell.scenes.bar import Tool
from floppybox.shell.scenes.game import GameScene, soonest
from floppybox.store.saves import own_tags
from floppybox.ui import widgets
from floppybox.ui.geometry import Box
from floppybox.ui.grid import LEAST_ROWS, Grid
from floppybox.ui.input import Action, Keys, shell
from floppybox.ui.picture import Picture
from floppybox.ui.text import shorten

if TYPE_CHECKING:
    from floppybox.shell.services import GameServices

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


class ReplayScene(GameScene):
    """It shows the game's moves from `first` on, and with `computer` lets the expert go on."""

    def __init__(
        self,
        services: "GameServices",
        game: Game[Any],
        *,
        computer: bool = False,
        first: int = 0,
        take_over: Callable[[Game[Any]], object] | None = None,
    ) -> None:
        self.moves, self.computer = game.history[:], computer
        self._furthest, self._first = game.copy(), first
        self._reasons: dict[int, str] = {}
        self._take_over = take_over or services.start
        self.paused = services.host == "lines"
        self._stepping = False
        self.speed = 1.0
        game = game.copy()
        game.rewind(first)
        super().__init__(services, game)

    @property
    def at(self) -> int:
        return len(self.game.history)

    @property
    def _running(self) -> bool:
        more = self.at < len(self.moves) or (self.computer and not self.game.over)
        return more and (self._stepping or not self.paused)

    def tick(self, seconds: float) -> None:
        left = min(seconds, 1) * self.speed
        while left > 0:
            super().tick(min(left, _STRIDE))
            left -= _STRIDE
            if (
                self._running
                and self.at < len(self.moves)
                and self.play_if_due(self.moves[self.at])
            ):
                self._stepping = False
        if self._running and self.at == len(self.moves) and not self.thinking:
            self.think("expert", self._chosen)

    def _chosen(self, move: str, reason: Callable[[], str]) -> None:
        self._reasons[self.at] = reason()
        self.moves.append(move)
        self._furthest.play(move)
        if self.services.host == "lines":
            self.services.say(self._reasons[self.at])

    def wake(self) -> float | None:
        due = self.until_due() if self._running and self.controls.ready else None
        wait = soonest(self.controls.wake(), due)
        return wait and wait / self.speed

    def seek(self, count: int) -> None:
        self.game, self._stepping = self._furthest.copy(), False
        self.game.rewind(min(max(count, self._first), len(self.moves)))
        self.jumped()

    def keys(self) -> Keys:
        return _KEYS

    def act(self, action: Action) -> None:
        match action:
            case ("pause", _) if self.game.over or not (self.computer or self.at < len(self.moves)):
                self.paused = False
                self.seek(0)
            case ("pause", _):
                self.paused = not self.paused
            case ("step", 1):
                self.paused, self._stepping = True, self.computer and self.at == len(self.moves)
                if self.at < len(self.moves):
                    self.play(self.moves[self.at])
            case ("step", _):
                self.paused = True
                self.seek(self.at - 1)
            case ("leap", share):
                self.seek(self.at + round(share * max(len(self.moves), 10)))
            case ("seek", (stop, _)):
                self.seek(round(stop * len(self.moves) / (_SEEK_STOPS - 1)))
            case ("speed", by):
                self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + by, 0), len(SPEEDS) - 1)]
            case ("cycle", _):
                self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]
            case ("take over", _):
                self._hand_over()

    def _hand_over(self) -> None:
        if self.game.over:
            raise FloppyboxError("the game is over here; step back to take over")
        game = self.game.copy()
        game.assisted = True
        game.tags = own_tags(game)
        if all(player.level for player in game.players):
            game.players[game.rules.seat(game.state)] = Player("You")
        self.paused = True
        self._take_over(game)

    def leave(self) -> None:
        self.shell.close()

    @property
    def _place(self) -> str:
        return f"move {self.at:,}" + ("" if self.computer else f" of {len(self.moves):,}")

    @property
    def _reason(self) -> str:
        return self._reasons.get(self.at - 1, "")

    def picture(self, p: Picture, box: Box) -> None:
        playing = self._running and not self.paused
        tools = [
            Tool("Close", shell("back"), "close", "Esc"),
            Tool("Step back", Action("step", -1), "previous", wordy=False),
            Tool("Pause" if playing else "Play", _PAUSE, "pause" if playing else "play", "Space"),
            Tool("Step", Action("step", 1), "next", wordy=False),
            Tool(f"{self.speed:g}×", _SPEED, key="↑↓"),
        ]
        kind = "the computer plays" if self.computer else "replay"
        room = bar.draw(p, box, self.title, f"{kind} · {self._place}", tools)
        strip, room = room.cut_bottom(56)
        self.controls.picture(p, room)
        button, strip = strip.inset(12, 4).cut_right(180 if p.shape == "wide" else 108, 14)
        widgets.button(p, button, "Take over", _TAKE_OVER, key="T")
        if self.computer:
            p.paragraph(strip, self._reason, 18 if p.shape == "wide" else 13, middle=True)
        else:
            self._seek_bar(p, strip.inset(8, 0))

    def _seek_bar(self, p: Picture, box: Box) -> None:
        p.hot(box, Action("seek"), "Seek", cells=(_SEEK_STOPS, 1), drag=True)
        track = Box.around(box.cx, box.cy, box.w, 6)
        done = track._replace(w=track.w * self.at / max(len(self.moves), 1))
        p.rect(track, p.theme.line, 3)
        p.rect(done, p.theme.accent, 3)
        p.circle(done.right, done.cy, 9, p.theme.accent)

    def cells(self, grid: Grid) -> None:
        rows = min(grid.height - LEAST_ROWS, 1 + self.computer)
        self.controls.cells(grid.part(0, 0, grid.width, grid.height - rows))
        if self.computer:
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
        help_line = "Type next (or just Return), previous, start, end, take over or back."
        return [f"Watching {self._place}.", *self.controls.words(), help_line]

    def command(self, line: str) -> None:
        word = line.strip().lower()
        if word == "take over":
            self.act(_TAKE_OVER)
        elif word in _WORDS:
            self.act(_KEYS[_WORDS[word]])
        else:
            raise FloppyboxError(f"{quote(line)} is not one of the choices")


def computer_game(services: "GameServices") -> Game[Any]:
    """A game for the computer to show, which leaves the player's seed for the player."""
    game: Game[Any] = services.new(seed=settle_seed(None), **services.disk.show)
    game.players = [Player("Computer" * (game.rules.seats == 1), "expert")] * game.rules.seats
    return game

"""Presents the whole program to a host, which gets pictures, cells, words and sounds from it."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Any

from floppybox import games
from floppybox.engine.checks import Json, one_of
from floppybox.engine.errors import FloppyboxError
from floppybox.engine.game import Game
from floppybox.match.challenge import is_challenge
from floppybox.match.playback import Playback, on_show
from floppybox.shell import links
from floppybox.shell.context import Context, online
from floppybox.shell.host import Host
from floppybox.shell.input.controller import Controller
from floppybox.shell.input.router import Router
from floppybox.shell.opening import open_any, review_of
from floppybox.shell.pages import challenges, daily, starting
from floppybox.shell.preferences import MUTE, VOLUME
from floppybox.shell.scenes.game import soonest
from floppybox.shell.shelf.scene import Shelf
from floppybox.shell.state import Shell
from floppybox.shell.transfer import Picking
from floppybox.store.storage import Storage
from floppybox.ui.geometry import Viewport
from floppybox.ui.grid import LEAST_COLUMNS, LEAST_ROWS, Grid
from floppybox.ui.input import Keys, TypedLine
from floppybox.ui.page import Page
from floppybox.ui.picture import Picture
from floppybox.ui.scene import Scene
from floppybox.ui.sound import Tune
from floppybox.ui.text import all_in, plain
from floppybox.ui.theme import THEMES

_STRIDE = 1.0  # seconds in a tick, where no time passes between commands


class App:
    """The program, as a host sees it.

    A host passes the player's events to `input`, calls `tick` as `wake` asks, and paints whenever
    `dirty` is set. `seed` deals the games that are started from the shelf.
    """

    def __init__(
        self,
        storage: Storage,
        host: Host,
        *,
        seed: int | None = None,
        theme: str | None = None,
        mute: bool = False,
        today: Callable[[], date] = date.today,
    ) -> None:
        overrides: Json = {}
        if theme:
            overrides["theme"] = one_of(theme, "the theme", THEMES)
        if mute:
            overrides["mute"] = True
        self.shell = Shell(storage, host, overrides, today)
        self.shell.open(Shelf(self.shell, seed))
        self.input = Router(self.shell)
        self.controller = Controller(self.shell, self.input)
        self._day = today()
        self.shell.show_warnings()

    # What to open

    def launch(self, name: str, options: Json | None = None, seed: int | None = None) -> None:
        """Start one game. A bad name or option is raised before anything is opened."""
        context = Context(self.shell, name, seed=seed)
        options = options or {}
        slot = starting.slot_for(context, options)
        bot = self.shell.host.own_bot
        with self.input.event():
            self.shell.go_home()
            if bot and not games.has_tables(name):  # there is no seat beside it, so one watches
                context.watch(
                    on_show(name, starting.for_rules(context, options) | {"seed": seed}, bot)
                )
                return
            context.after_guide(partial(starting.new_game, context, options, slot))

    def follow(self, fragment: str) -> str:
        """Start the game that a link names after its `#`, and return that game's name.

        An invitation to a table names no game, and nor does the link to the daily three.
        """
        if is_challenge(fragment):
            self.join(fragment)
            return self.game_name
        if fragment.strip("/").lower() == "daily":
            with self.input.event():
                self.shell.go_home()
                daily.open_day(self.shell)
            return ""
        if links.is_invitation(fragment):
            self.join(f"#{fragment}")
            return ""
        link = links.read(fragment)
        self.launch(*link)
        return link.name

    def join(self, invitation: str) -> None:
        """Open a challenge, or ask for a seat at a table. A bad link or code raises."""
        if is_challenge(invitation):
            challenges.open_link(self.shell, invitation)
        else:
            self.shell.go_home()
            online(self.shell).join(invitation)
        self.dirty = True

    @property
    def place(self) -> str:
        """What `resume` needs to come back to the game on the screen, or an empty string."""
        if self.shell.visit:
            return self.shell.visit.place
        for match in self.shell.matches.values():
            if match.keeper:
                return match.keeper.place
        return ""

    def resume(self, place: str) -> bool:
        """Come back to a `place` after a restart, and return whether its game is still there."""
        name = place.partition("/")[2].partition(".")[0]
        held = [seat for seat in self.shell.store.seats.of(name) if seat.path == place]
        with self.input.event(), suppress(FloppyboxError):
            if held:
                online(self.shell).resume(held[0], by_itself=True)
            else:
                starting.resume(Context(self.shell, name), place)
        return bool(self.place)

    def watch(self, game: Game[Any]) -> None:
        """Show a game's replay."""
        with self.input.event():
            Context(self.shell, game.name).watch(Playback(game))

    def review(self, game: Game[Any]) -> None:
        """Open a finished game's review, over its replay."""
        review = review_of(game)
        context = Context(self.shell, game.name)
        playback = Playback(game)
        playback.seek(len(game.history))
        with self.input.event():
            context.watch(playback)
            review.open(context, playback)

    def open_file(self, name: str, data: bytes) -> None:
        """Open a file that was dropped or picked."""
        with self.input.event():
            if isinstance(self.top, Picking):
                self.top.take(name, data)
            else:
                open_any(self.shell, name, data)

    def refresh(self) -> None:
        """Show what another running copy has changed in the store."""
        self.top.refresh()
        self.dirty = True

    def clear_notices(self) -> None:
        self.shell.notices.clear()

    def notify(self, text: str, lasting: bool = True) -> None:
        """Warn the player on the host's behalf. Unless `lasting`, the next input takes it away."""
        self.shell.notify(text, warning=lasting)
        self.shell.show_warnings()

    # Time

    def tick(self, seconds: float) -> None:
        """Let the time since the last tick pass. Call it before passing on new events."""
        shell = self.shell
        if shell.cramped:
            return
        due = self._due()
        if due is not None and due <= seconds:
            self.dirty = True
        self.input.guard.tick(seconds)
        self.controller.tick(seconds)
        with self.input.event(unasked=True):
            if self._day != shell.today():  # a menu may speak of today's game
                self._day = shell.today()
                self.refresh()
            shell.idle += seconds
            shell.repeating = False
            shell.pressing = self.input.pointer.pressing
            shell.notices.tick(seconds)
            finished_a_job = shell.work.advance()
            shell.dirty |= finished_a_job
            if shell.visit:
                shell.visit.tick(seconds)
            self.top.tick(seconds)

    def command(self, line: str) -> None:
        """Obey a typed line, in the host that has only words, and play out all that follows."""
        self.input.command(line)
        self.play_out()

    def play_out(self) -> None:
        """Let time pass until the player is needed."""
        while not self.done and (self.busy or self.top.wake() is not None):
            self.tick(_STRIDE)

    def painted(self, since_tick: float) -> None:
        """Note that the last picture or cells reached the screen, so many seconds after a tick."""
        self.input.guard.painted(since_tick)

    def _due(self) -> float | None:
        visit = self.shell.visit
        waits = [self.top.wake(), self.shell.notices.wake(), self.controller.wake()]
        return soonest(*waits, visit.wake() if visit else None)

    def wake(self) -> float | None:
        """Return the seconds until a tick is wanted: 0 for every frame, None for after an event."""
        if self.shell.cramped:
            return None
        return 0 if self.busy else self._due()

    @property
    def busy(self) -> bool:
        """Whether there is thinking to do. A host then ticks as often as it can."""
        return bool(self.shell.work.jobs) and not self.shell.cramped

    @property
    def at_table(self) -> bool:
        """Whether others play on, so that a host must tick even while it is out of sight."""
        return self.shell.visit is not None

    @property
    def expecting(self) -> bool:
        """Whether a server's answer is on its way. That never lasts more than some seconds."""
        return bool(self.shell.visit and self.shell.visit.expecting)

    # What comes out

    @property
    def dirty(self) -> bool:
        """Whether the screen has changed since it was last drawn."""
        return self.shell.dirty

    @dirty.setter
    def dirty(self, value: bool) -> None:
        self.shell.dirty = value

    @property
    def top(self) -> Scene:
        return self.shell.top

    @property
    def on_shelf(self) -> bool:
        """Whether the shelf is on top, with nothing open over it."""
        return len(self.shell.stack) == 1

    @property
    def game_name(self) -> str:
        """The game whose scene is on top, or an empty string on the shelf."""
        return self.shell.game_name

    @property
    def editing(self) -> TypedLine | None:
        return self.top.editing

    @property
    def title(self) -> str:
        """The title for the window or the tab."""
        label = self.shell.label
        if label is None:
            return "Floppybox"
        if self.shell.visit and self.shell.visit.your_turn:
            return f"Your turn! {label.title} - Floppybox"
        return f"{label.title} - Floppybox"

    @property
    def done(self) -> bool:
        """Whether the player has quit."""
        return self.shell.done

    @property
    def volume(self) -> float:
        """How loud to play sounds, from 0 to 1."""
        preferences = self.shell.preferences
        if preferences.get(MUTE):
            return 0.0
        return float(preferences.get(VOLUME)) / 100

    def _shown(self) -> list[Scene]:
        """Return the top scene, and under a page the scene that fills the screen."""
        full = self.shell.backdrop
        return [full] if full is self.top else [full, self.top]

    def picture(self, viewport: Viewport) -> Picture:
        """Draw the frame, which a host paints on `theme.back`."""
        if self.shell.by_controller:
            p = self.controller.begin_picture(viewport)
        else:
            p = Picture(viewport, self.shell.theme)
        with all_in("pixel" if p.theme.grain else None):
            for scene in self._shown():
                p.hots = []
                p.field = None
                p.pointer = self.input.pointer.hover if scene is self.top else None
                scene.picture(p, p.box)
            if self.shell.by_controller:
                self.controller.draw(p)
            self.shell.notices.picture(p)
        self.input.pointer.hots = p.hots
        self.dirty = False
        return p

    def cells(self, width: int, height: int, colours: int = 1 << 24, unicode: bool = True) -> Grid:
        """Draw a terminal's screen. One that is too small pauses the game, and says so."""
        grid = Grid(width, height, self.shell.theme, colours, unicode)
        self.shell.cramped = width < LEAST_COLUMNS or height < LEAST_ROWS
        if self.shell.cramped:
            self.shell.cover()
            need = f"Paused. Floppybox needs {LEAST_COLUMNS}x{LEAST_ROWS}"
            grid.paragraph(0, f"{need}; this terminal is {width}x{height}. Ctrl-C quits.")
        else:
            for scene in self._shown():
                grid.hots.clear()
                if isinstance(scene, Page):
                    grid.dim()
                scene.cells(grid)
        self.shell.notices.cells(grid)
        self.input.pointer.hots = grid.hots
        self.dirty = False
        return grid

    def keys(self) -> Keys:
        """Return what each key means on this screen, apart from the shell's own."""
        return self.top.keys()

    def words(self) -> list[str]:
        """Return how things stand, in plain sentences."""
        return [plain(line) for line in (*self.top.words(), *self.shell.notices.private)]

    def prompt(self) -> str:
        """Return what may be typed, in the host that has only words."""
        return plain(self.top.prompt())

    def take_spoken(self) -> list[str]:
        """Return what has happened since this was last asked, in plain sentences."""
        spoken = [plain(line) for line in self.shell.spoken]
        self.shell.spoken.clear()
        return spoken

    def take_sounds(self) -> list[Tune]:
        """Return the tunes to play since this was last asked."""
        sounds = list(self.shell.sounds) if self.volume else []
        self.shell.sounds.clear()
        return sounds

    def close(self) -> None:
        """Put everything away. A host calls it on every way out, and twice does no harm."""
        self.shell.go_home()
        self.shell.store.storage.close()

    def last_words(self) -> list[str]:
        """Return the warnings that came too late to be shown."""
        return self.shell.store.trouble.take()

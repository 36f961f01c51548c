"""The whole program as a host sees it: events go in; pictures, cells, words and sounds come out."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import date
from functools import partial
from typing import Any

from floppybox.engine.checks import Json, one_of
from floppybox.engine.errors import BadFile, FloppyboxError
from floppybox.engine.game import Game
from floppybox.engine.phrases import without_stop
from floppybox.match.playback import Playback
from floppybox.shell import commands, links
from floppybox.shell.host import Host
from floppybox.shell.input.guard import Guard
from floppybox.shell.input.pointer import Pointer
from floppybox.shell.notices import DISMISS
from floppybox.shell.opening import open_any
from floppybox.shell.pages import disk_menu, starting
from floppybox.shell.pages.transfer import Picking
from floppybox.shell.preferences import MUTE, VOLUME
from floppybox.shell.scenes.game import GameScene, soonest
from floppybox.shell.services import GameServices, online
from floppybox.shell.shelf.scene import Shelf
from floppybox.shell.state import Shell
from floppybox.store.storage import Storage
from floppybox.ui.geometry import TAP, Viewport
from floppybox.ui.grid import LEAST_COLUMNS, LEAST_ROWS, Grid
from floppybox.ui.input import Action, Keys, TypedLine, look_up, shell
from floppybox.ui.page import Page
from floppybox.ui.picture import Picture
from floppybox.ui.scene import Scene
from floppybox.ui.sound import Tune
from floppybox.ui.text import all_in, plain, sentence
from floppybox.ui.theme import THEMES

_SHELL_KEYS = {
    "escape": "back",
    "f1": "help",
    "f5": "help",
    "?": "help",
    "f2": "leave",
    "f8": "theme",
    "f9": "mute",
    "tab": "hint",
    "ctrl+u": "undo",
    "ctrl+r": "redo",
    "ctrl+z": "undo",  # a terminal keeps this one for itself
    "ctrl+y": "redo",
    "ctrl+c": "quit",
    "ctrl+q": "quit",
    "ctrl+break": "exit",
}
_SHELL_WORDS = {"back", "menu", "help", "guide", "hint", "undo", "redo", "leave", "quit"}
_NEAR_IN_CELLS = 1.5
_STRIDE = 1.0  # seconds in a tick, where no time passes between commands


class App:
    """A host passes events in, calls `tick` as `wake` asks, and paints whenever `dirty` is set."""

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
        overrides: Json = {"theme": one_of(theme, "the theme", THEMES)} if theme else {}
        self.shell = Shell(storage, host, overrides | ({"mute": True} if mute else {}), today)
        self.shell.seed = seed
        self.shell.open(Shelf(self.shell))
        self.dirty = True
        self._pointer = Pointer()
        self.guard = Guard(host.sees_key_release, _NEAR_IN_CELLS if host.draws_cells else TAP / 2)
        self._day = today()
        self._settle()

    # What to open

    def launch(self, name: str, options: Json | None = None, seed: int | None = None) -> None:
        """Start one game. A bad name or option is raised before anything is opened."""
        services, options = GameServices(self.shell, name), options or {}
        slot = starting.slot_for(services, options)
        self.shell.seed = self.shell.seed if seed is None else seed
        with self._event():
            self.shell.go_home()
            disk_menu.after_guide(services, partial(starting.new_game, services, options, slot))

    def follow(self, fragment: str) -> str:
        """Start the game that a link names after its `#`, and return that game's name.

        An invitation to a table names no game.
        """
        if links.is_invitation(fragment):
            self.join(f"#{fragment}")
            return ""
        link = links.read(fragment)
        self.launch(*link)
        return link.name

    def join(self, invitation: str) -> None:
        """Ask for a seat at a table, by its link, code or address. A bad one raises."""
        self.shell.go_home()
        online(self.shell).join(invitation)
        self.dirty = True

    @property
    def place(self) -> str:
        """What `resume` needs to come back to the game on the screen; empty if there is none."""
        if self.shell.visit:
            return self.shell.visit.place
        keepers = (match.keeper for match in self.shell.matches.values() if match.keeper)
        return next((keeper.place for keeper in keepers), "")

    def resume(self, place: str) -> bool:
        """Come back to a `place`, after a restart. False if the game is no longer to be had."""
        name = place.partition("/")[2].partition(".")[0]
        with self._event(), suppress(FloppyboxError):
            services = GameServices(self.shell, name)
            if held := [seat for seat in services.store.seats.of(name) if seat.path == place]:
                services.return_to(held[0])
            else:
                starting.resume(services, place)
        return bool(self.place)

    def watch(self, game: Game[Any]) -> None:
        """Show a game's replay."""
        services = GameServices(self.shell, game.name)
        with self._event():
            services.watch(Playback(game))

    def open_file(self, name: str, data: bytes) -> None:
        """A file was dropped or picked."""
        with self._event():
            if isinstance(self.top, Picking):
                self.top.take(name, data)
            else:
                open_any(self.shell, name, data)

    def refresh(self) -> None:
        """Another copy of the program has changed the store."""
        self.top.refresh()
        self.dirty = True

    def clear_notices(self) -> None:
        self.shell.notices.clear()

    @property
    def game_name(self) -> str:
        """The game whose scene is on top; empty on the shelf."""
        return self.shell.game_name

    def notify(self, text: str, lasting: bool = True) -> None:
        """Warn the player on the host's behalf. Unless `lasting`, the next input takes it away."""
        self.shell.notify(text, warning=lasting)
        self._settle()

    # Events

    def key(self, name: str, repeat: bool = False) -> None:
        """A key went down. `ui.input` lists the names."""
        quitting = _SHELL_KEYS.get(name) == "quit" and not repeat  # twice is a yes
        if not quitting and (self.shell.cramped or self.ignores(name, repeat)):
            return
        with self._input():
            self.shell.repeating, self._pointer.hover = repeat, None
            if self.shell.host.sees_key_release:
                self.shell.held.add(name)
            self._key(name)

    def ignores(self, name: str, repeat: bool = False) -> bool:
        """Whether a key was meant for an earlier screen. `key` asks this itself; a host asks it
        of a key whose text it will `paste`."""
        typed = bool(self.editing) and len(name.removeprefix("kp")) == 1
        return self.guard.swallows(name, repeat, typed)

    def _key(self, name: str) -> None:
        scene = self.top
        if scene.editing and scene.editing.key(name):
            return
        if name in _SHELL_KEYS and not (name == "tab" and not isinstance(scene, GameScene)):
            self._act(shell(_SHELL_KEYS[name]))
        elif action := look_up(scene.keys(), name):
            self._act(action)

    def release(self, name: str) -> None:
        """A key came up, whatever the modifiers are by now."""
        held, bare = self.shell.held, name.rpartition("+")[2].lower()
        held -= {key for key in held if key.rpartition("+")[2].lower() == bare}

    def paste(self, text: str, replace: bool = False) -> None:
        """Text for the line being typed, from a clipboard or a real text input."""
        with self._input():
            if line := self.editing:
                (line.set if replace else line.insert)(text)

    def press(self, x: float, y: float, right: bool = False) -> None:
        """A button or a finger went down, in the units of what was last drawn."""
        if self.shell.cramped or self.guard.swallows((x, y)):
            self._pointer.let_go()
        elif isinstance(self.top, Page) and not right:
            self._pointer.grip(x, y)
        else:
            anywhere = look_up(self.top.keys(), "right-click" if right else "click")
            action = self._pointer.press(x, y, right) or anywhere
            with self._input():
                if action:
                    self._act(action)

    def move(self, x: float, y: float, touch: bool = False) -> None:
        self.shell.idle = 0
        self.dirty |= self._pointer.hover_over(None if touch else (x, y))
        if lines := self._pointer.pull_to(x, y):
            self.scroll(lines)
        elif action := self._pointer.stroke_to(x, y):
            with self._input():
                self.shell.repeating = True
                self._act(action)

    def lift(self) -> None:
        """The button or finger came up."""
        if action := self._pointer.lift():
            with self._input():
                self._act(action)

    def scroll(self, lines: float) -> None:
        """The wheel turned; downwards is positive."""
        if isinstance(self.top, Page):
            self.dirty |= self.top.view.scroll_by(lines)

    def hidden(self) -> None:
        """The window or tab went out of sight, or lost the keyboard."""
        self.shell.held.clear()
        self._pointer.let_go()
        with self._event():
            self.shell.cover()
        self.shell.watched = False

    def command(self, line: str) -> None:
        """A typed line, in the host that has only words. All that follows from it is played out."""
        with self._input():
            word = without_stop(line.strip()).lower()
            if word in _SHELL_WORDS:
                self._act(shell(word))
            elif word != "look":  # a page may be asking for a name or a path, which stays as it is
                self.top.command(line if isinstance(self.top, Page) else without_stop(line))
        self.play_out()

    def play_out(self) -> None:
        """Let time pass until the player is needed."""
        while not self.done and (self.busy or self.top.wake() is not None):
            self.tick(_STRIDE)

    def _act(self, action: Action) -> None:
        if action == DISMISS:  # a second tap would fall on what the notice was hiding
            self.guard.question_changed(unasked=False)
        if action.name == "shell":
            commands.obey(self.shell, action.value)
        else:
            self.top.act(action)

    @contextmanager
    def _input(self) -> Iterator[None]:
        self.shell.notices.dismiss()
        self.shell.idle, self.shell.repeating, self.shell.watched = 0, False, True
        with self._event():
            yield

    @contextmanager
    def _event(self, unasked: bool = False) -> Iterator[None]:
        *below, top = self.shell.stack
        question = top.question
        self.dirty |= not unasked
        try:
            yield
        except FloppyboxError as error:
            text = str(error)  # that of a bad file begins with the file's name
            self.shell.notify(text if isinstance(error, BadFile) else sentence(text))
        if self.top is not top and self.top in below:
            self.top.refresh()
        if self.top is not top or top.question != question:
            self.guard.question_changed(unasked)
            self._pointer.hots, self.dirty = [], True
            self._pointer.let_go()
        self._settle()

    def _settle(self) -> None:
        for warning in self.shell.store.trouble.take():
            self.shell.notify(warning, warning=True)
        self.dirty |= self.shell.changed
        self.shell.changed = False

    # Time

    def tick(self, seconds: float) -> None:
        """Time has passed since the last tick. Call it before passing on new events."""
        if self.shell.cramped:
            return
        due = self._due()
        self.dirty |= due is not None and due <= seconds
        self.guard.tick(seconds)
        with self._event(unasked=True):
            if self._day != (day := self.shell.today()):  # a menu may speak of today's game
                self._day, self.shell.changed = day, True
                self.top.refresh()
            self.shell.idle += seconds
            self.shell.repeating, self.shell.pressing = False, self._pointer.pressing
            self.shell.notices.tick(seconds)
            self.shell.changed |= self.shell.work.advance()
            if self.shell.visit:
                self.shell.visit.tick(seconds)
            self.top.tick(seconds)

    def painted(self, since_tick: float) -> None:
        """The last picture or cells have reached the screen, so many seconds after a tick."""
        self.guard.painted(since_tick)

    def _due(self) -> float | None:
        visit = self.shell.visit
        return soonest(self.top.wake(), self.shell.notices.wake(), visit.wake() if visit else None)

    def wake(self) -> float | None:
        """Seconds until a tick is wanted: 0 for every frame, None for only after an event."""
        return None if self.shell.cramped else 0 if self.busy else self._due()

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
    def top(self) -> Scene:
        return self.shell.top

    @property
    def editing(self) -> TypedLine | None:
        return self.top.editing

    @property
    def title(self) -> str:
        label, visit = self.shell.label, self.shell.visit
        turn = "Your turn! " if visit and visit.your_turn else ""
        return f"{turn}{label.title} - Floppybox" if label else "Floppybox"

    @property
    def done(self) -> bool:
        return self.shell.done

    @property
    def volume(self) -> float:
        """From 0 to 1."""
        chosen = self.shell.preferences.get
        return 0.0 if chosen(MUTE) else float(chosen(VOLUME)) / 100

    def _shown(self) -> list[Scene]:
        """The top scene, and under a page the nearest scene that fills the screen."""
        full = self.shell.backdrop
        return [full] if full is self.top else [full, self.top]

    def picture(self, viewport: Viewport) -> Picture:
        """The frame, to be painted on `theme.back`."""
        p = Picture(viewport, self.shell.theme)
        with all_in("pixel" if p.theme.grain else None):
            for scene in self._shown():
                p.hots, p.field = [], None
                p.pointer = self._pointer.hover if scene is self.top else None
                scene.picture(p, p.box)
            self.shell.notices.picture(p)
        self._pointer.hots, self.dirty = p.hots, False
        return p

    def cells(self, width: int, height: int, colours: int = 1 << 24, unicode: bool = True) -> Grid:
        """The screen. One that is too small pauses the game, and says what is needed."""
        grid = Grid(width, height, self.shell.theme, colours, unicode)
        self.shell.cramped = width < LEAST_COLUMNS or height < LEAST_ROWS
        if self.shell.cramped:
            self.shell.cover()
            need = f"Paused. Floppybox needs {LEAST_COLUMNS}x{LEAST_ROWS}"
            grid.paragraph(0, f"{need}; this terminal is {width}x{height}. Ctrl-C quits.")
        for scene in [] if self.shell.cramped else self._shown():
            grid.hots.clear()
            if isinstance(scene, Page):
                grid.dim()
            scene.cells(grid)
        self.shell.notices.cells(grid)
        self._pointer.hots, self.dirty = grid.hots, False
        return grid

    def keys(self) -> Keys:
        """What each key means on this screen, apart from the shell's own."""
        return self.top.keys()

    def words(self) -> list[str]:
        """How things stand, in plain sentences."""
        return [plain(line) for line in (*self.top.words(), *self.shell.notices.private)]

    def prompt(self) -> str:
        """What may be typed, in the host that has only words."""
        return plain(self.top.prompt())

    def take_spoken(self) -> list[str]:
        """What has happened since this was last asked, in plain sentences."""
        spoken = [plain(line) for line in self.shell.spoken]
        self.shell.spoken.clear()
        return spoken

    def take_sounds(self) -> list[Tune]:
        sounds = list(self.shell.sounds) if self.volume else []
        self.shell.sounds.clear()
        return sounds

    def close(self) -> None:
        """Put everything away. A host calls it on every way out; twice does no harm."""
        self.shell.go_home()
        self.shell.store.storage.close()

    def last_words(self) -> list[str]:
        """The warnings that came too late to be shown."""
        return self.shell.store.trouble.take()

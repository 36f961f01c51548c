"""Shows the shelf of disks, where the program starts and where each game returns."""

from functools import partial

from floppybox import games
from floppybox.engine import record
from floppybox.engine.errors import FloppyboxError, quote
from floppybox.match.daily import medal_of, results
from floppybox.match.progress import progress
from floppybox.shell.context import Context, online
from floppybox.shell.opening import open_any
from floppybox.shell.pages import daily, disk_menu, settings, starting
from floppybox.shell.pages.scores import ScoresPage
from floppybox.shell.preferences import DEMO
from floppybox.shell.scenes.demo import DemoScene
from floppybox.shell.shelf import today, views
from floppybox.shell.shelf.today import DailyGame, Today
from floppybox.shell.shelf.views import ShelfView
from floppybox.shell.state import Shell, daily_titles, label_of
from floppybox.shell.transfer import PlayersFiles
from floppybox.store.seats import HeldSeat
from floppybox.ui.geometry import Box
from floppybox.ui.grid import Grid
from floppybox.ui.input import Action, Keys, shell
from floppybox.ui.picture import Picture
from floppybox.ui.scene import Scene

_DEMO_AFTER = 45  # idle seconds
_RISE_SECONDS = 0.14
_KEYS = {
    **dict.fromkeys(("left", "up", "shift+tab"), Action("select", -1)),
    **dict.fromkeys(("right", "down", "tab"), Action("select", 1)),
    **dict.fromkeys(("enter", "space"), Action("open")),
    "pageup": Action("page", -1),
    "pagedown": Action("page", 1),
    "c": Action("continue"),
    "d": Action("daily"),
    "h": Action("how"),
    "s": Action("scores"),
    "o": Action("settings"),
    "f": Action("file"),
    "j": Action("join"),
    "q": shell("quit"),
}


class Shelf(Scene):
    """The first scene. `seed` deals the games that are started from it."""

    title = "Floppybox"

    def __init__(self, shell: Shell, seed: int | None = None) -> None:
        self._shell = shell
        self._seed = seed
        self._demos = 0
        self._names = games.disks()
        self._numbers = {str(n + 1): Action("open", n) for n in range(len(self._names))}
        last = shell.store.settings.get("last")
        selected = self._names.index(last) if last in self._names else 0
        rise = [1.0 if number == selected else 0.0 for number in range(len(self._names))]
        labels = [label_of(name) for name in self._names]
        self._view = ShelfView(labels, selected, rise, [], shell.host.can_quit)
        self.refresh()

    def refresh(self) -> None:
        self._view.unfinished = [self._unfinished_on(disk) is not None for disk in self._names]
        shell, disks = self._shell, list(zip(self._names, self._view.labels, strict=True))
        self._view.progress = [progress(shell.store, name, label.goals) for name, label in disks]
        done = results(shell.store).get(shell.today().isoformat(), {})
        todays = [
            DailyGame(title, name in done, medal_of(done.get(name)))
            for name, title in daily_titles().items()
        ]
        self._view.today = Today(todays, daily.streak_in_words(shell))

    def _unfinished_on(self, disk: str) -> str | None:
        """Return a game on this disk that seems to have something to continue."""
        for name in (disk, *games.added_to(disk)):
            if self._shell.library(name).autosaves.seems_unfinished() or self._seats(name):
                return name
        return None

    def _seats(self, name: str) -> list[HeldSeat]:
        return self._shell.store.seats.to_continue(name)

    def keys(self) -> Keys:
        return _KEYS | self._numbers

    def act(self, action: Action) -> None:
        shell, view = self._shell, self._view
        if action.name == "select":
            view.selected = (view.selected + action.value) % len(self._names)
        elif action.name == "page":
            view.turn_page(action.value)
        elif action.name == "settings":
            shell.open(settings.page(shell))
        elif action.name == "daily":
            daily.open_day(shell)
        elif action.name == "join":
            online(shell).join()
        elif action.name == "file":
            title = "Open a saved game or a maze"
            PlayersFiles(shell).pick(title, record.SIZE_LIMIT, partial(open_any, shell))
        else:
            if action.value is not None:
                view.selected = action.value
            self._use(Context(shell, self._names[view.selected], seed=self._seed), action.name)

    def _use(self, context: Context, wish: str) -> None:
        if wish == "how":
            context.help()
        elif wish == "scores":
            context.open(ScoresPage(context))
        elif wish == "continue":
            self._continue(context)
        else:
            disk_menu.open_disk(context)
        context.store.settings.set("last", context.name)

    def _continue(self, disk: Context) -> None:
        """Go on with the game on a disk that was played last, or else with a seat at a table."""
        names = (disk.name, *games.added_to(disk.name))
        unfinished = [
            game for name in names for game in self._shell.library(name).autosaves.unfinished()
        ]
        seats = [seat for name in names for seat in self._seats(name)]
        if unfinished:
            latest = max(unfinished, key=lambda game: game.recency)
            starting.resume(Context(self._shell, latest.view.name), latest.path)
        elif seats:
            online(self._shell).offer(seats[0])
        else:
            disk_menu.open_disk(disk)

    def _play_daily(self, disk: str) -> None:
        """Start the one of today's games that is on this disk."""
        for name in daily_titles():
            if games.disk_of(name) == disk:
                daily.play(self._shell, name, self._shell.today())
                return
        raise FloppyboxError(f"{label_of(disk).title} has no daily game")

    def _until_demo(self) -> float | None:
        shell = self._shell
        wanted = shell.preferences.get(DEMO) and shell.watched and not shell.still
        return _DEMO_AFTER - shell.idle if wanted else None

    def tick(self, seconds: float) -> None:
        view = self._view
        step = 1 if self._shell.still else seconds / _RISE_SECONDS
        for number, rise in enumerate(view.rise):
            view.rise[number] = (
                min(rise + step, 1) if number == view.selected else max(rise - step, 0)
            )
        wait = self._until_demo()
        if wait is not None and wait <= 0:
            names = list(games.NAMES)
            context = Context(self._shell, names[self._demos % len(names)])
            self._demos += 1
            context.open(DemoScene(context))

    def wake(self) -> float | None:
        view = self._view
        settled = all(rise == (1 if n == view.selected else 0) for n, rise in enumerate(view.rise))
        return self._until_demo() if settled else 0

    def picture(self, p: Picture, box: Box) -> None:
        views.picture(p, box, self._view)

    def cells(self, grid: Grid) -> None:
        views.cells(grid, self._view)

    def words(self) -> list[str]:
        lines = ["Floppybox. On the shelf:"]
        for number, label in enumerate(self._view.labels):
            line = f"{number + 1}. {label.title}, by {label.author}, {label.machine}. {label.blurb}"
            if self._view.unfinished[number]:
                line += " A game is waiting to be continued."
            if self._view.progress[number].best:
                line += f" {self._view.progress[number].best}."
            lines.append(line)
        return [*lines, *today.words(self._view.today)]

    def focus_in_words(self) -> str:
        view = self._view
        title = view.labels[view.selected].title
        return f"{title}, disk {view.selected + 1} of {len(view.labels)}. Return opens it."

    def prompt(self) -> str:
        return "Type a game's number or name; or daily, join, settings, file, help or quit."

    def command(self, line: str) -> None:
        word = line.strip().lower().rstrip("!")
        if word in self._names:
            self.act(Action("open", self._names.index(word)))
        elif word in games.NAMES:
            disk_menu.open_disk(Context(self._shell, word, seed=self._seed))
        elif word.removeprefix("daily ") in games.NAMES:
            self._play_daily(games.disk_of(word.removeprefix("daily ")))
        elif word in ("daily", "settings", "file", "join"):
            self.act(Action(word))
        elif word in self._numbers:
            self.act(self._numbers[word])
        elif word:
            raise FloppyboxError(f"{quote(line)} is not one of the choices")

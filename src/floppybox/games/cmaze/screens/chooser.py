"""Lets the player choose a bundled maze or one of their own, in Sweep or in Classic."""

from functools import partial

from floppybox.engine.checks import Json
from floppybox.engine.errors import BadFile, FloppyboxError, quote
from floppybox.engine.view import GameView
from floppybox.games.cmaze import maze_files
from floppybox.games.cmaze.rules import dta, scoring
from floppybox.games.cmaze.rules.maze import Maze
from floppybox.games.cmaze.rules.rules import CLASSIC, MODES, SWEEP, State, rules_in
from floppybox.games.cmaze.screens import chooser_view, maze_list, number_page, won
from floppybox.games.cmaze.screens.chooser_view import MODE_NOTES, Card, ChooserView
from floppybox.games.cmaze.screens.editor import unsaved
from floppybox.games.cmaze.screens.editor.keying import key_in
from floppybox.games.cmaze.screens.editor.scene import Editor, keep_and_edit
from floppybox.games.cmaze.screens.maze_list import MODE_NAMES
from floppybox.kit.services import Services
from floppybox.ui.blocks import Button
from floppybox.ui.commands import key_label
from floppybox.ui.geometry import Box
from floppybox.ui.grid import Grid
from floppybox.ui.input import Action, Keys
from floppybox.ui.picture import Picture
from floppybox.ui.scene import Scene

_KEYS = {
    "left": Action("step", -1),
    "right": Action("step", 1),
    "up": Action("row", -1),
    "down": Action("row", 1),
    "pageup": Action("page", -1),
    "pagedown": Action("page", 1),
    "space": chooser_view.PLAY.action,
} | {command.key: command.action for command in chooser_view.COMMANDS}
_TYPED = {
    "": Action("play"),
    "play": Action("play"),
    CLASSIC: Action("mode", CLASSIC),
    SWEEP: Action("mode", SWEEP),
    "tour": Action("mode", SWEEP),  # what earlier releases called it
    **{name: Action(name) for name in ("mode", "edit", "delete", "new", "key", "open")},
}


def setup(services: Services, options: Json) -> None:
    """Play the maze that the options name, else the folder's CMAZE.DTA, else ask which."""
    if options.get("number") is not None:
        number_page.start(services, options["number"], options)
        return
    label = options.get("maze") or services.files.nearby(maze_files.LOCAL_FILE)
    try:
        reading = maze_files.find(label) if label else None
    except BadFile as error:
        reading = None
        services.notify(str(error))
    if label and reading:
        maze_list.start(services, label, reading, options)
    else:
        choose_maze(services, options)


def choose_maze(services: Services, options: Json) -> None:
    """Open the screen on which the player picks a maze."""
    services.open(Chooser(services, options))


def other_mazes(services: Services, game: GameView[State]) -> list[Button]:
    """Return the buttons that lead from a game to other mazes of its kind, or keep its own."""
    options = maze_list.options_of(game)
    if rules_in(game).number is not None:
        return [Button("Other mazes", partial(number_page.choose_number, services, options), "o")]
    choose = Button("Other mazes", partial(choose_maze, services, options), "o")
    return [choose, *keep_and_edit(services, game)]


def open_data(services: Services, name: str, data: bytes, options: Json | None = None) -> None:
    """Play a file that was picked or dropped."""
    options = options or {"mode": CLASSIC}
    maze_list.start(services, name, maze_files.read_data(data, name), options)


def _ask_to_delete(services: Services, entry: maze_list.Listed) -> None:
    if not entry.is_own:
        raise FloppyboxError("only a maze of your own can be deleted")

    def delete() -> None:
        services.files.remove(f"{maze_list.FOLDER}/{entry.label}")
        for work in list(unsaved.latest_first(services)):
            if work.label == entry.label:
                work.remove()

    services.confirm("Delete this maze?", f"{entry.title} will be gone for good.", "Delete", delete)


class Chooser(Scene):
    """The scene in which a maze is chosen. In Sweep it opens on the next maze to win."""

    title = "Choose a maze"

    def __init__(self, services: Services, options: Json) -> None:
        self.services = services
        self._options = options | {"mode": options.get("mode") or maze_list.last_mode(services)}
        self.view = ChooserView(won.on_bundled(services))
        self._last = services.recall("maze")
        self._load(self._last)
        if self.view.mode == SWEEP:
            self._point_at(won.next_up(self.view.won, self._last))

    def refresh(self) -> None:
        """Read the list anew, and point at any maze that the editor has saved meanwhile."""
        last = self.services.recall("maze")
        self._load(self.view.card.entry.label if last == self._last else last)
        self._last = last

    def _load(self, label: object) -> None:
        """Read the list and its scores anew, and point at the maze with this label."""
        self.view.mode = self._options["mode"]
        self.view.speed = maze_list.speed_at(self.services)
        self.view.cards = [self._card(entry) for entry in maze_list.listed(self.services)]
        self._point_at(label)

    def _card(self, entry: maze_list.Listed) -> Card:
        name = scoring.name_by_contents(entry.maze, entry.label)
        bests = {mode: self.services.best(name.table(mode, self.view.speed)) for mode in MODES}
        return Card(entry, bests, self.view.won.get(entry.label))

    def _point_at(self, label: object) -> None:
        labels = [card.entry.label for card in self.view.cards]
        self.view.at = labels.index(label) if label in labels else 0

    def keys(self) -> Keys:
        return _KEYS

    def act(self, action: Action) -> None:
        services, shown, options = self.services, self.view, self._options
        entry = shown.card.entry
        match action:
            case ("step" | "row" | "page" as stride, by):
                shown.move(by * {"step": 1, "row": shown.across, "page": shown.per_page}[stride])
            case ("pick", number) if number != shown.at:
                shown.at = number
            case ("pick" | "play", _):
                maze_list.start(services, entry.label, dta.Reading(entry.maze), options)
            case ("mode", mode):
                shown.mode = mode or shown.other_mode
                options["mode"] = shown.mode
                services.remember("mode", shown.mode)
            case ("speed", _):
                speeds = list(scoring.SPEEDS)
                services.remember(
                    "speed", speeds[(speeds.index(services.setting("speed")) + 1) % len(speeds)]
                )
                self._load(entry.label)
            case ("edit", _):
                services.open(Editor(services, entry.maze, entry.label, options))
            case ("delete", _):
                _ask_to_delete(services, entry)
            case ("new", _):
                services.open(Editor(services, Maze(), "", options))
            case ("key", _):
                key_in(services, options)
            case ("open", _):
                opened = partial(open_data, services, options=options)
                services.files.pick("Open a DTA file", dta.SIZE_LIMIT, opened)

    def picture(self, p: Picture, box: Box) -> None:
        chooser_view.draw(p, box, self.view)

    def cells(self, grid: Grid) -> None:
        chooser_view.draw_cells(grid, self.view)

    def words(self) -> list[str]:
        shown = self.view
        lines = [f"Choose a maze. {MODE_NAMES[shown.mode]}: {MODE_NOTES[shown.mode]}"]
        if shown.mode == SWEEP:
            lines.append(f"You have {won.total(shown.won)}.")
        if not self.services.words_only:
            keys = [f"{key_label(each.key)}: {each.label}." for each in chooser_view.COMMANDS]
            return [*lines, " ".join(["The arrows choose.", *keys])]
        lines.append(f"An empty line plays {shown.card.entry.title}.")
        return lines + [f"{at + 1}. {self._described(at)}" for at in range(len(shown.cards))]

    def _described(self, at: int) -> str:
        card = self.view.cards[at]
        about = f"{card.entry.title}, {card.entry.difficulty}: {card.entry.about}"
        return f"{about} {card.standing(self.view.mode)}".strip()

    def focus_in_words(self) -> str:
        return f"{self._described(self.view.at)} {self.view.at + 1} of {len(self.view.cards)}."

    def prompt(self) -> str:
        return (
            "Type a number or a name to play; sweep or classic; key to key a maze in; "
            "new, or edit and a number, for the editor; delete and a number; "
            "open for a file; or back."
        )

    def command(self, line: str) -> None:
        text = line.strip().casefold()
        if text not in _TYPED:
            verb, _, name = text.partition(" ")
            if verb not in ("edit", "delete"):
                verb, name = "play", text
            self.view.at = self._number_of(name.strip())
            text = verb
        self.act(_TYPED[text])

    def _number_of(self, name: str) -> int:
        for number, (entry, *_) in enumerate(self.view.cards):
            if name in (str(number + 1), entry.label.casefold(), entry.title.casefold()):
                return number
        raise FloppyboxError(f"{quote(name)} is not one of the choices")

"""Draws Chase in a terminal: `&`, `R` and `#` in a frame, with the panel on the right."""

from floppybox.games.chase.rules import safety
from floppybox.games.chase.rules.events import Turn
from floppybox.games.chase.rules.field import HEIGHT, STEPS, WIDTH, Spot, spot_of
from floppybox.games.chase.rules.state import State
from floppybox.games.chase.screens import cells_panel, commands
from floppybox.games.chase.screens.cells_panel import Mark
from floppybox.games.chase.screens.panel import Offer
from floppybox.games.chase.screens.view import View, fatal_steps, lesson_in
from floppybox.kit import shell_keys
from floppybox.kit.commands import HELP, HINT, MENU, UNDO
from floppybox.ui.grid import BOLD, REVERSE, Grid
from floppybox.ui.input import Action, direction_labels
from floppybox.ui.theme import Theme
from floppybox.ui.widgets import DIRECTION_NAMES

_PANEL = 19
_ROWS = HEIGHT + 2


def draw(grid: Grid, view: View) -> None:
    """Draw the whole screen. Where there is room, each cell is two columns wide."""
    stretch = 2 if grid.width >= 2 * WIDTH + 3 + _PANEL else 1
    across = stretch * (WIDTH + 1) + 1
    screen = grid.centred(across + _PANEL, _ROWS)
    frame = screen.part(0, 0, across, _ROWS)
    ground = frame.frame().part(stretch - 1, 0, stretch * WIDTH, HEIGHT)
    for (x, y), mark in _marks(grid.theme, view).items():
        ground.put(stretch * x, y, mark.letter, mark.colour, style=mark.style)
    _border(frame, view, stretch)
    lesson = lesson_in(view.game)
    if lesson and view.state.man_spot[1] > 3:
        ground.part(1, 0, ground.width - 2, 2).paragraph(0, lesson.idea, grid.theme.accent)
    banner = view.banner()
    if banner:
        cells_panel.banner(ground, view.state.man_spot[1], banner)
    if not view.spectating:
        ground.hot(0, 0, ground.width, HEIGHT, Action("point"), "Field", cells=(WIDTH, HEIGHT))
    _panel(screen.part(across + 1, 0, _PANEL - 1, _ROWS), view)


def plain_marks(theme: Theme, state: State) -> dict[Spot, Mark]:
    """Return the marks of the holes, the robots and the man."""
    robot = theme.dim if theme.name == "original" else theme.blue
    marks = dict.fromkeys(state.hole_spots, Mark("#", theme.red, BOLD))
    marks |= dict.fromkeys(state.robot_spots, Mark("R", robot, BOLD))
    marks[state.man_spot] = Mark("&", theme.accent, BOLD | REVERSE)
    return marks


def _marks(theme: Theme, view: View) -> dict[Spot, Mark]:
    """Return what each cell shows. A later mark covers an earlier one."""
    state, animation = view.state, view.animation
    marks: dict[Spot, Mark] = {}
    if animation.arrived and not state.over:
        x, y = state.man_spot
        marks |= {(column, y): Mark("─", theme.line) for column in range(WIDTH)}
        marks |= {(x, row): Mark("│", theme.line) for row in range(HEIGHT)}
    if view.overlay and not state.over:
        marks |= dict.fromkeys(safety.safe_cells(state), Mark("·", theme.good))
    marks |= plain_marks(theme, state)
    if not (state.over or animation.beat):
        marks |= dict.fromkeys(fatal_steps(state), Mark("×", theme.bad))
    turn = view.preview(view.shown)
    if turn:
        marks |= _foreseen(theme, turn)
    for spot in (*view.threats, *animation.killers):
        marks[spot] = Mark("R", theme.bad, BOLD | REVERSE)
    if animation.flames:
        occupied = {*state.robot_spots, state.man_spot}
        marks |= dict.fromkeys(set(animation.flames) - occupied, Mark("*", theme.yellow, BOLD))
    if view.hint in DIRECTION_NAMES:
        key = direction_labels(view.preset)[view.hint]
        marks[spot_of(STEPS[state.man][view.hint])] = Mark(key, theme.good, BOLD | REVERSE)
    if state.dead:
        marks[state.man_spot] = Mark("*", theme.bad, BOLD | REVERSE)
    return marks


def _foreseen(theme: Theme, turn: Turn) -> dict[Spot, Mark]:
    """Return small letters for where the robots would be, and stars for where they would crash."""
    marks = {start: Mark("·", theme.dim) for start, _ in turn.walks}
    marks[turn.before.man_spot] = Mark("·", theme.accent)
    marks |= {end: Mark("r", theme.blue, BOLD) for _, end in turn.walks}
    marks |= dict.fromkeys(turn.crashes, Mark("*", theme.yellow, BOLD | REVERSE))
    colour = theme.bad if turn.after.dead else theme.good
    marks[turn.after.man_spot] = Mark("&", colour, BOLD | REVERSE)
    return marks


def _border(frame: Grid, view: View, stretch: int) -> None:
    """Point at the man from three sides of the frame, and put a message on the fourth."""
    theme = frame.theme
    x, y = view.state.man_spot
    frame.put(stretch * (x + 1), 0, "▼", theme.accent, style=BOLD)
    frame.put(0, y + 1, "►", theme.accent, style=BOLD)
    frame.put(frame.width - 1, y + 1, "◄", theme.accent, style=BOLD)
    if view.alert():
        frame.centre(_ROWS - 1, f" {view.alert()} ", theme.bad, style=BOLD | REVERSE)
    else:
        frame.centre(_ROWS - 1, f" {view.advice()} ", theme.dim)


def _panel(grid: Grid, view: View) -> None:
    playing = not view.spectating
    safe = safety.safe_moves(view.state)
    cells_panel.pad(grid, view.preset, safe, (view.hint, view.shown), playing)
    offers = view.offers()
    if playing:
        for command, on in ((commands.SAFE_CELLS, view.overlay), (commands.PREVIEW, view.previews)):
            offers.append(Offer(command, view.key(command), brief="on" if on else ""))
        shell_keys.in_column(grid, 0, 19, HINT, UNDO, HELP, MENU)
    cells_panel.offers(grid, 6, offers, playing)
    cells_panel.figures(grid, 13, view.stats())

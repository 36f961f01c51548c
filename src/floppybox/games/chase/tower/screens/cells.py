"""Draws the Tower in a terminal. Each cell is four columns wide and two rows high."""

from floppybox.games.chase.rules.field import DIRECTIONS, STAND
from floppybox.games.chase.screens import cells_panel
from floppybox.games.chase.screens.cells_panel import Mark
from floppybox.games.chase.screens.commands import PREVIEW
from floppybox.games.chase.screens.panel import Offer
from floppybox.games.chase.tower.rules.events import Turn
from floppybox.games.chase.tower.rules.grid import CELLS, HEIGHT, SPOTS, WIDTH, Cell, cell_at
from floppybox.games.chase.tower.rules.robots import CHARGER, LETTERS, RUNNER, TANK, WALKER, Layout
from floppybox.games.chase.tower.screens import aiming, offer
from floppybox.games.chase.tower.screens.view import CAST, View, charge_lines, newcomer
from floppybox.kit import shell_keys
from floppybox.kit.commands import HELP, HINT, MENU, UNDO
from floppybox.ui.grid import BOLD, LEAST_COLUMNS, REVERSE, UNDERLINE, Grid
from floppybox.ui.input import Action, direction_labels
from floppybox.ui.theme import Colour, Theme

_ACROSS, _DOWN = 4, 2
_FRAME = WIDTH * _ACROSS + 2
_ROWS = HEIGHT * _DOWN + 2
_COLUMN = 19


def draw(grid: Grid, view: View) -> None:
    """Draw the whole screen."""
    screen = grid.centred(LEAST_COLUMNS, _ROWS)
    ground = screen.part(0, 0, _FRAME, _ROWS).frame()
    if view.choosing:
        offer.cells(ground, view)
    else:
        _floor(ground, view)
    _panel(screen.part(_FRAME + 2, 0, LEAST_COLUMNS - _FRAME - 2, _ROWS), view)


def _colour(theme: Theme, kind: str) -> Colour:
    return {WALKER: theme.blue, RUNNER: theme.green, CHARGER: theme.red, TANK: theme.text}[kind]


def plain_marks(theme: Theme, layout: Layout) -> dict[Cell, Mark]:
    """Return a mark for every cell. A sleeper is a small letter with its countdown."""
    man, robots, holes = layout
    marks = dict.fromkeys(CELLS, Mark("·", theme.line))
    for start, cells in charge_lines(layout):
        line = "───" if SPOTS[start][1] == SPOTS[cells[0]][1] else "│"
        marks |= dict.fromkeys(cells, Mark(line, theme.red))
    marks |= dict.fromkeys(holes, Mark("#", theme.yellow, BOLD))
    for cell, kind, sleep in robots:
        if sleep:
            colour = theme.accent if sleep == 1 else theme.dim
            marks[cell] = Mark(f"{LETTERS[kind].lower()}{sleep}", colour)
        else:
            marks[cell] = Mark(LETTERS[kind], _colour(theme, kind), BOLD)
    marks[man] = Mark(" & ", theme.accent, BOLD | REVERSE)
    return marks


def put_marks(ground: Grid, marks: dict[Cell, Mark], down: int = _DOWN) -> None:
    """Write each mark in the middle of its cell, with `down` rows to a cell."""
    for cell, mark in marks.items():
        x, y = SPOTS[cell]
        indent = 0 if len(mark.letter) == 3 else 1
        ground.put(_ACROSS * x + indent, down * y, mark.letter, mark.colour, style=mark.style)


def _floor(ground: Grid, view: View) -> None:
    put_marks(ground, _marks(ground.theme, view))
    banner = view.banner()
    if banner:
        cells_panel.banner(ground, _DOWN * SPOTS[view.state.man][1], banner)
    if not view.spectating:
        point = Action("point")
        ground.hot(0, 0, ground.width, ground.height, point, "Field", cells=(WIDTH, HEIGHT))


def _marks(theme: Theme, view: View) -> dict[Cell, Mark]:
    """Return what each cell shows. A later mark covers an earlier one."""
    animation = view.animation
    turn = view.preview(view.shown)
    if turn:
        return _foreseen(theme, turn)
    man, robots, _ = animation.layout
    marks = plain_marks(theme, animation.layout)
    if view.at_rest:
        marks |= _choices(theme, view, marks)
    for spot in (*view.threats, *animation.killers):
        cell = cell_at(*spot)
        marks[cell] = Mark(marks[cell].letter, theme.bad, BOLD | REVERSE)
    occupied = {man, *(cell for cell, _, _ in robots)}
    for spot in animation.flames:
        if cell_at(*spot) not in occupied:
            marks[cell_at(*spot)] = Mark("*", theme.yellow, BOLD)
    if view.state.dead:
        marks[man] = Mark(" * ", theme.bad, BOLD | REVERSE)
    return marks


def _choices(theme: Theme, view: View, under: dict[Cell, Mark]) -> dict[Cell, Mark]:
    """Return the marks of the teleport's cell, the fatal steps, a gadget's targets and a hint."""
    state = view.state
    labels = direction_labels(view.preset)
    occupied = {state.man, *(cell for cell, _, _ in state.robots)}
    marks = {}
    if view.landing is not None:
        marks[view.landing] = Mark("@", theme.good, BOLD)
    safe = aiming.safe_moves(state, view.aimed)
    for move, cell in aiming.choices(state, view.aimed).items():
        if move not in safe:
            if cell not in occupied:
                marks[cell] = Mark("×", theme.bad)
        elif view.aimed:
            key = labels.get(aiming.direction_of(move), "")
            letter = under[cell].letter[0] if cell in occupied else ""
            marks[cell] = Mark(f"{letter}{key}", theme.good, BOLD | UNDERLINE)
    hinted = view.hinted_cell
    if hinted is not None and hinted != state.man:
        is_step = view.hint in DIRECTIONS and view.hint != STAND
        letter = labels[view.hint] if is_step else marks.get(hinted, under[hinted]).letter
        marks[hinted] = Mark(letter, theme.good, BOLD | REVERSE)
    return marks


def _foreseen(theme: Theme, turn: Turn) -> dict[Cell, Mark]:
    """Return the floor as a move would leave it, with a star on each crash."""
    marks = plain_marks(theme, turn.last_layout)
    for cell in turn.crashes:
        letter = f"{marks[cell].letter[0]}*" if cell in turn.stripped else "*"
        marks[cell] = Mark(letter, theme.yellow, BOLD | REVERSE)
    colour = theme.bad if turn.after.dead else theme.good
    marks[turn.after.man] = Mark("(&)", colour, BOLD | REVERSE)
    return marks


def _panel(grid: Grid, view: View) -> None:
    theme = grid.theme
    playing = not view.spectating
    left = grid.part(0, 0, _COLUMN, _ROWS)
    right = grid.part(_COLUMN + 3, 0, _COLUMN - 1, _ROWS)
    cells_panel.pad(left, view.preset, view.safe_directions, view.marked_directions, playing)
    offers = [*view.gadget_offers(), view.last_stand()]
    if playing:
        offers.append(Offer(PREVIEW, view.key(PREVIEW), brief="on" if view.previews else ""))
        shell_keys.in_column(left, 0, 20, HINT, UNDO, HELP, MENU)
    cells_panel.offers(left, 6, offers, playing)
    cells_panel.figures(right, 0, view.stats())
    _legend(right.part(0, 6, right.width, 8), view)
    message = grid.part(0, 15, grid.width, 4)
    newest = newcomer(view.state.floor)
    if view.alert():
        message.paragraph(0, view.alert(), theme.bad, BOLD)
    elif view.advice():
        message.paragraph(0, view.advice())
    elif newest and view.state.robots:
        message.paragraph(0, newest.about, theme.accent)


def _legend(grid: Grid, view: View) -> None:
    """Say what each letter on the floor stands for."""
    theme = grid.theme
    entries = [("#", theme.yellow, "hole"), ("@", theme.good, "teleport's cell")]
    for each in CAST:
        if each.floor > view.state.floor:
            break
        if each.asleep:
            entries.append(("w4", theme.dim, "sleeps 4 turns"))
        else:
            entries.append((LETTERS[each.kind], _colour(theme, each.kind), each.kind))
    for y, (letter, colour, meaning) in enumerate(entries):
        grid.put(0, y, letter, colour, style=BOLD)
        grid.put(3, y, meaning, theme.dim)

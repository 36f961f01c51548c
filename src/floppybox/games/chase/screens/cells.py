"""Chase in a terminal: `&`, `R` and `#` in a frame, with the panel on the right."""

from floppybox.games.chase.rules import safety
from floppybox.games.chase.rules.events import Turn
from floppybox.games.chase.rules.field import DIRECTIONS, HEIGHT, STEPS, WIDTH, Spot, spot_of
from floppybox.games.chase.rules.state import State
from floppybox.games.chase.screens import keys
from floppybox.games.chase.screens.view import View
from floppybox.kit import shell_keys
from floppybox.kit.commands import HELP, HINT, MENU, UNDO
from floppybox.ui.grid import BOLD, REVERSE, UNDERLINE, Grid
from floppybox.ui.input import Action, direction_labels
from floppybox.ui.theme import Colour
from floppybox.ui.widgets import DIRECTION_NAMES

_PANEL = 19
_ROWS = HEIGHT + 2
_SPOKES = {"7": "\\", "8": "|", "9": "/", "4": "-", "6": "-", "1": "/", "2": "|", "3": "\\"}
_MOST_FLAMES = 0.6  # of an explosion's life, after which its hole shows

Mark = tuple[str, Colour, int]  # a letter, its colour and its style


def draw(grid: Grid, view: View) -> None:
    stretch = 2 if grid.width >= 2 * WIDTH + 3 + _PANEL else 1
    across = stretch * (WIDTH + 1) + 1
    screen = grid.centred(across + _PANEL, _ROWS)
    frame = screen.part(0, 0, across, _ROWS)
    ground = frame.frame().part(stretch - 1, 0, stretch * WIDTH, HEIGHT)
    for (x, y), (letter, colour, style) in _marks(grid, view).items():
        ground.put(stretch * x, y, letter, colour, style=style)
    _border(frame, view, stretch)
    _banner(ground, view)
    if not view.spectating:
        ground.hot(0, 0, ground.width, HEIGHT, Action("point"), "Field", cells=(WIDTH, HEIGHT))
    _panel(screen.part(across + 1, 0, _PANEL - 1, _ROWS), view)


def plain_marks(grid: Grid, state: State) -> dict[Spot, Mark]:
    theme = grid.theme
    robot = theme.dim if theme.name == "original" else theme.blue
    marks: dict[Spot, Mark] = dict.fromkeys(state.hole_spots, ("#", theme.red, BOLD))
    marks |= dict.fromkeys(state.robot_spots, ("R", robot, BOLD))
    marks[state.man_spot] = "&", theme.accent, BOLD | REVERSE
    return marks


def _marks(grid: Grid, view: View) -> dict[Spot, Mark]:
    theme, state, animation = grid.theme, view.state, view.animation
    marks: dict[Spot, Mark] = {}
    if animation.arrived and not state.over:
        x, y = state.man_spot
        marks |= {(column, y): ("─", theme.line, 0) for column in range(WIDTH)}
        marks |= {(x, row): ("│", theme.line, 0) for row in range(HEIGHT)}
    if view.overlay and not state.over:
        marks |= dict.fromkeys(safety.safe_cells(state), ("·", theme.good, 0))
    taken = plain_marks(grid, state)
    marks |= taken
    if not (state.over or animation.beat):
        safe = safety.safe_moves(state)
        fatal = (spot_of(cell) for move, cell in STEPS[state.man].items() if move not in safe)
        marks |= {spot: ("×", theme.bad, 0) for spot in fatal if spot not in taken}
    if turn := view.preview(view.shown):
        marks |= _foreseen(grid, turn)
    marks |= dict.fromkeys([*view.threats, *animation.killers], ("R", theme.bad, BOLD | REVERSE))
    for effect in animation.effects:
        if effect.kind == "crash" and effect.progress < _MOST_FLAMES:
            flames = [spot for spot in effect.spots if marks.get(spot, "#")[0] not in "R&"]
            marks |= dict.fromkeys(flames, ("*", theme.yellow, BOLD))
    if view.hint in _SPOKES:
        key = direction_labels(view.preset)[view.hint]
        marks[spot_of(STEPS[state.man][view.hint])] = key, theme.good, BOLD | REVERSE
    if state.dead:
        marks[state.man_spot] = "*", theme.bad, BOLD | REVERSE
    return marks


def _foreseen(grid: Grid, turn: Turn) -> dict[Spot, Mark]:
    """Small letters stand where the robots would, and a star where they would crash."""
    theme = grid.theme
    marks: dict[Spot, Mark] = {start: ("·", theme.dim, 0) for start, _ in turn.walks}
    marks[turn.before.man_spot] = "·", theme.accent, 0
    marks |= {end: ("r", theme.blue, BOLD) for _, end in turn.walks}
    marks |= dict.fromkeys(turn.crashes, ("*", theme.yellow, BOLD | REVERSE))
    marks[turn.after.man_spot] = "&", theme.bad if turn.after.dead else theme.good, BOLD | REVERSE
    return marks


def _border(frame: Grid, view: View, stretch: int) -> None:
    """Arrows on the frame point at the man, and any alert stands on the edge that is free."""
    theme, (x, y) = frame.theme, view.state.man_spot
    frame.put(stretch * (x + 1), 0, "▼", theme.accent, style=BOLD)
    frame.put(0, y + 1, "►", theme.accent, style=BOLD)
    frame.put(frame.width - 1, y + 1, "◄", theme.accent, style=BOLD)
    if alert := view.alert():
        frame.centre(_ROWS - 1, f" {alert} ", theme.bad, style=BOLD | REVERSE)
    else:
        frame.centre(_ROWS - 1, f" {view.advice()} ", theme.dim)


def _banner(ground: Grid, view: View) -> None:
    if banner := view.banner():
        width = len(banner[1]) + 6
        top = 3 if view.state.man_spot[1] >= HEIGHT // 2 else HEIGHT - 7
        card = ground.part((ground.width - width) // 2, top, width, 4)
        card.fill(ground.theme.panel)
        inside = card.frame(fg=ground.theme.accent)
        inside.centre(0, banner[0], ground.theme.accent, style=BOLD)
        inside.centre(1, banner[1])


def _panel(grid: Grid, view: View) -> None:
    theme = grid.theme
    _pad(grid, view)
    y = 6
    for command in view.commands():
        action = None if view.spectating else command.action
        end = grid.key(0, y, command.key, command.label.lower(), action)
        if command.urged:
            grid.put(0, y, f"{command.key} {command.label.lower()}", theme.good, style=REVERSE)
        if command.action == keys.JUMP:
            risk = command.detail.partition(" ")[0]
            grid.put(max(grid.width - 1 - len(risk), end - 1), y, risk, theme.dim)
        y += 1
    if not view.spectating:
        grid.key(0, y, view.key(keys.OVERLAY), "safe cells", keys.OVERLAY)
        grid.key(
            0,
            y + 1,
            view.key(keys.PREVIEW),
            "preview: on" if view.previews else "preview",
            keys.PREVIEW,
        )
    for y, (label, value) in enumerate(view.figures().items(), 13):
        grid.put(0, y, label, theme.dim)
        grid.put(grid.width - 1 - len(value), y, value, style=BOLD)
    if view.spectating:
        return
    shell_keys.in_column(grid, 0, 19, HINT, UNDO, HELP, MENU)


def _pad(grid: Grid, view: View) -> None:
    """The number-pad diagram. A safe key is bold and underlined, so it needs no colour."""
    theme, safe, labels = grid.theme, safety.safe_moves(view.state), direction_labels(view.preset)
    middle = grid.width // 2 - 1
    for move, (dx, dy) in DIRECTIONS.items():
        x, y = middle + 4 * dx, 2 + 2 * dy
        grid.put(middle + 2 * dx, 2 + dy, _SPOKES.get(move, ""), theme.line)
        colour, style = (theme.good, BOLD | UNDERLINE) if move in safe else (theme.dim, 0)
        grid.put(
            x,
            y,
            labels[move],
            colour,
            style=BOLD | REVERSE if move in (view.hint, view.shown) else style,
        )
        if not view.spectating:
            grid.hot(x - 1, y, 3, 1, Action("move", move), DIRECTION_NAMES.get(move, "stand"))

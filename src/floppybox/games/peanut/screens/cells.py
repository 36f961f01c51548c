"""The game in a terminal."""

from floppybox.games.peanut.rules import moves
from floppybox.games.peanut.rules.state import FULL_TIME, LAST_ROUND
from floppybox.games.peanut.rules.traits import CATEGORIES, spelt
from floppybox.games.peanut.screens import cells_art, cells_files, words
from floppybox.games.peanut.screens.view import (
    ASK_TO_RESTART,
    CLOSE,
    View,
    typed,
)
from floppybox.kit import shell_keys
from floppybox.kit.commands import BACK, HELP, HINT, MENU
from floppybox.ui.grid import BOLD, LEAST_ROWS, Grid
from floppybox.ui.text import shorten

_WIDEST = 116


def _desk(screen: Grid) -> Grid:
    roomy = screen.height >= LEAST_ROWS + 10
    return screen.centred(min(screen.width, _WIDEST), LEAST_ROWS + 10 if roomy else LEAST_ROWS)


def _wall(screen: Grid) -> Grid:
    return screen.centred(min(screen.width, 180), min(screen.height, 40))


def portrait_sizes(screen: Grid) -> tuple[int, ...]:
    """Return every size of portrait that this screen may come to show."""
    single = cells_files.portrait_size(_desk(screen))
    small = cells_files.line_up_size(_wall(screen))
    return (single, small) if cells_art.in_color(screen) else (single,)


def draw(screen: Grid, view: View) -> None:
    """Draw whichever screen is open: the title, a rap sheet, the mug file or the case."""
    grid = _desk(screen)
    if view.screen == "title":
        _title(screen, view)
    elif view.screen == "sheet" and view.sheet:
        cells_files.rap_sheet(grid, view, view.sheet)
    elif view.lined_up:
        cells_files.line_up(_wall(screen), view)
    elif view.suspect:
        cells_files.mug_file(grid, view, view.suspect)
    else:
        _work_area(grid, view, spacing=2 if grid.height > LEAST_ROWS else 1)


def _title(screen: Grid, view: View) -> None:
    theme, grid = screen.theme, screen.centred(screen.width, LEAST_ROWS)
    grid.centre(1, "W H O   S T O L E   T H E", style=BOLD)
    grid.centre(3, "P E A N U T   B U T T E R ?", theme.accent, style=BOLD)
    cells_art.pantry(grid.part(0, 5, grid.width, cells_art.THIEF_ROWS), view)
    grid.put(0, 5 + cells_art.THIEF_ROWS, "▀" * grid.width, theme.line)
    grid.centre(20, words.CREDIT)
    grid.centre(22, "Press any key", theme.dim)
    screen.hot(0, 0, screen.width, screen.height, CLOSE, "Begin", other=CLOSE)


def _work_area(grid: Grid, view: View, spacing: int) -> None:
    theme, width = grid.theme, grid.width
    height = (len(CATEGORIES) - 1) * spacing + 3
    _wanted_list(grid.part(0, 0, 18, height).frame("MUG SHOTS"), view, spacing)
    _notebook(grid.part(18, 0, width - 31, height).frame("FACTS-ON-FILE"), view, spacing)
    shelf = grid.part(width - 13, 0, 13, height).frame()
    cells_art.jar(shelf.centred(9, 6), 0, 0, view.meter / FULL_TIME)
    lower = grid.part(0, height, width, grid.height - height)
    _meter(lower.part(19, 0, width - 20, 1), view)
    _figures(lower.part(0, 3, width, 1), view)
    if view.raiding:
        cells_art.runner(grid.part(0, 0, width, height), view)
    lower.part(1, 1, width - 2, 2).paragraph(0, view.message, getattr(theme, view.tone))
    _prompt(lower.part(0, 4, width, 6).frame().part(1, 0, width - 4, 4), view)
    if not view.watching:
        _commands(lower, 10, view)


def _wanted_list(grid: Grid, view: View, spacing: int) -> None:
    for number, name in enumerate(view.state.gang.names):
        y, crossed = number * spacing, name in view.crossed
        color = grid.theme.dim if crossed else grid.theme.text
        grid.put(1, y, "✗" if crossed else "•", grid.theme.bad if crossed else grid.theme.line)
        grid.put(3, y, f"--{name}--" if crossed else name, color, style=0 if crossed else BOLD)
        grid.hot(0, y, grid.width, 1, view.name_action(name), name, other=CLOSE)


def _notebook(grid: Grid, view: View, spacing: int) -> None:
    theme, state = grid.theme, view.state
    for number, category in enumerate(CATEGORIES):
        y, x = number * spacing, cells_files.LABELS + 1
        asked = category == state.prompt and not view.naming
        if asked:
            grid.put(0, y, f"►{category.capitalize()}", theme.accent, style=BOLD)
        else:
            grid.put(1, y, category.capitalize(), theme.dim)
        fact = state.facts.get(category)
        if fact:
            x = grid.put(x, y, shorten(fact, grid.width - x), theme.good, style=BOLD) + 2
        missed = words.misses(state, category)
        notes = [words.denied(miss) if spelt(category, miss) else f"{miss}?" for miss in missed]
        if notes:
            grid.put(x, y, shorten("; ".join(notes), grid.width - x), theme.bad)


def _meter(grid: Grid, view: View) -> None:
    theme = grid.theme
    color = theme.bad if view.state.time <= view.state.offset else theme.accent
    x = grid.put(0, 0, words.stats(view.state)["time"].label.upper(), theme.dim)
    x = grid.put(x + 1, 0, f"{view.meter:<4.0f}", color, style=BOLD)
    room = grid.width - x - 20
    filled = round(room * view.meter / FULL_TIME)
    x = grid.put(x, 0, "█" * filled, color)
    x = grid.put(x, 0, "░" * (room - filled), theme.line)
    x = grid.put(x + 3, 0, "SUSPECT ", theme.dim)
    grid.put(x, 0, view.accused or "unknown", theme.accent if view.accused else theme.dim)


def _figures(grid: Grid, view: View) -> None:
    theme, stats, x = grid.theme, words.stats(view.state), 1
    colors = {"round": "", "offset": "", "reward": theme.accent, "wealth": theme.good}
    for id_, color in colors.items():
        x = grid.put(x, 0, stats[id_].label, theme.dim)
        x = grid.put(x + 1, 0, stats[id_].value, color, style=BOLD) + 3


def _prompt(grid: Grid, view: View) -> None:
    theme = grid.theme
    if view.screen == "mug":
        grid.put(0, 0, words.MUG_LOCKED)
        cells_files.accusation_bar(grid, 0, 2)
        return
    grid.put(0, 0, words.question(view), theme.accent, style=BOLD)
    if view.state.rich:
        return
    if view.naming:
        grid.put(0, 1, "Type the name, or click it in the list, and press Return.", theme.dim)
    else:
        _answers(grid.part(0, 1, grid.width, 2), view)
    grid.put(0, 3, ">", theme.accent, style=BOLD)
    grid.field(2, 3, grid.width - 2, view.line)


def _answers(grid: Grid, view: View) -> None:
    x = y = 0
    if not view.easy:
        x = grid.put(0, 0, "Try: " if view.nearest else "Examples: ", grid.theme.dim)
    for answer in view.offers:
        if x + len(answer) > grid.width:
            x, y = 0, y + 1
        grid.hot(x, y, len(answer), 1, typed(answer), answer)
        x = grid.put(x, y, answer)
        x = grid.put(x, y, ", ", grid.theme.dim)
    if view.easy:
        grid.put(x - 2, y, " ")  # rub out the last comma
    elif view.offers:
        grid.put(x, y, "or your own words", grid.theme.dim)
    else:
        grid.put(x, y, "none left; try your own words", grid.theme.dim)


def _commands(grid: Grid, y: int, view: View) -> None:
    state, x = view.state, 1
    if view.screen != "mug":
        mug = [] if state.mug_used else [moves.MUG]
        restart = [moves.RESTART] if state.round == LAST_ROUND and state.prompt else []
        for command in (*mug, moves.ACCUSE.strip(), moves.BANK, *restart, moves.EXIT):
            action = ASK_TO_RESTART if command == moves.RESTART else typed(command)
            grid.hot(x, y, len(command), 1, action, command)
            x = grid.key(x, y, command, "") - 1
        x = shell_keys.in_row(grid, x + 3, y, HINT)
    shell_keys.in_row(grid, x, y, HELP, MENU if view.screen == "work" else BACK)

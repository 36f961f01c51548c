"""The mug file and the rap sheet in a terminal. A witness tells what a small portrait cannot."""

from floppybox.games.peanut.rules.events import RapSheet
from floppybox.games.peanut.rules.suspects import Suspect
from floppybox.games.peanut.screens import cells_art, commands, words
from floppybox.games.peanut.screens.view import (
    CLOSE,
    NAME_THE_THIEF,
    NEXT_FACE,
    View,
    cross,
)
from floppybox.kit import shell_keys
from floppybox.ui.grid import BOLD, LEAST_COLUMNS, LEAST_ROWS, REVERSE, Grid
from floppybox.ui.text import shorten, wrap_columns
from floppybox.ui.theme import readable_on

LABELS = 15  # columns for a category's name


def accusation_bar(grid: Grid, x: int, y: int) -> None:
    """Draw the button that accuses a suspect."""
    end = grid.put(x, y, f" A  {words.BAR} ", grid.theme.accent, style=BOLD | REVERSE)
    grid.hot(x, y, end - x, 1, NAME_THE_THIEF, words.BAR, other=CLOSE)


def portrait_size(grid: Grid) -> int:
    """Return the size of the largest portrait that leaves room for the notes beside it."""
    return cells_art.largest(grid.width - (LEAST_COLUMNS - 40), grid.height - 4)


def line_up_size(grid: Grid) -> int:
    """Return the side of a portrait in the line-up, which has two rows of them."""
    return 2 * ((grid.height - 4) // 2 - 1)


def _beside_portrait(grid: Grid, suspect: Suspect) -> Grid:
    """Draw the largest portrait that fits, and return the room to its right."""
    size = portrait_size(grid)
    cells_art.portrait(grid.part(0, 1, size, size // 2), suspect, size)
    gap = 2 if grid.width > LEAST_COLUMNS else 1
    return grid.part(size + gap, 1, grid.width - size - 2, grid.height - 4)


def mug_file(grid: Grid, view: View, suspect: Suspect) -> None:
    """Draw one suspect's page of the mug file."""
    theme = grid.theme
    notes = _beside_portrait(grid, suspect)
    left = grid.width - notes.width - 2
    grid.hot(0, 1, left, left // 2, NEXT_FACE, suspect.name, other=CLOSE)
    x = grid.put(1, 0, f"SUSPECT {words.place(view.state, suspect)}  ", theme.dim)
    x = grid.put(x, 0, suspect.name, theme.accent, style=BOLD)
    grid.put(x + 1, 0, "✗ crossed off" if suspect.name in view.crossed else "", theme.bad)
    accusation_bar(grid, grid.width - len(words.BAR) - 5, 0)
    notes.put(0, 0, "A witness says:", theme.dim, style=BOLD)
    y = 1
    for category, traits in words.description(suspect).items():
        notes.put(0, y, category.capitalize(), theme.dim)
        y = notes.part(LABELS - 1, 0, notes.width - LABELS + 1, notes.height).paragraph(y, traits)
        if notes.height > LEAST_ROWS:
            y += 1
    _mug_foot(grid, view)


def _mug_foot(grid: Grid, view: View) -> None:
    theme, bottom = grid.theme, grid.height - 1
    facts = wrap_columns(words.facts(view.state), grid.width - 2)
    grid.put(1, bottom - 2, facts[0], theme.good)
    if view.line_up and view.chosen:
        told = f"{view.chosen.name}: {words.in_line_up(view.state, view.chosen)}"
        grid.put(1, bottom - 1, shorten(told, grid.width - 2))
    else:
        grid.put(1, bottom - 1, shorten(" ".join(facts[1:]), grid.width - 2), theme.good)
    blue = "#55ffff" if theme.few_colours else "#2459d6"
    x = grid.put(0, bottom, " Return  next ", readable_on(blue), blue, BOLD)
    grid.hot(0, bottom, x, 1, NEXT_FACE, commands.NEXT_FACE.label, other=CLOSE)
    other_way = commands.ONE_BY_ONE if view.line_up else commands.LINE_UP
    offered = (commands.PREVIOUS, commands.CROSS_OFF, other_way, commands.CLOSE_FILE)
    shell_keys.in_row(grid, x + 2, bottom, *offered)


def line_up(grid: Grid, view: View) -> None:
    """Draw all the suspects as small portraits, or as descriptions where there is no color."""
    grid.put(1, 0, f"LINE-UP (once a case)  {len(view.standing)} face up", grid.theme.dim)
    accusation_bar(grid, grid.width - len(words.BAR) - 5, 0)
    wall = grid.part(1, 1, grid.width - 2, grid.height - 4)
    for number, suspect in enumerate(view.state.gang.suspects):
        down = suspect.name in view.crossed
        if cells_art.in_color(grid):
            width, height = wall.width // 6, wall.height // 2
            card = wall.part(number % 6 * width, number // 6 * height, width - 1, height)
            plate = card.part(0, height - 1, card.width, 1)
            photo = card.part(0, 0, card.width, height - 1)
            if down:
                photo.frame().centre(photo.height // 2 - 1, "✗", grid.theme.dim)
            else:
                cells_art.portrait(photo, suspect, line_up_size(grid))
        else:
            card = plate = wall.part(0, 1 + number * (wall.height // 11), wall.width, 1)
            told = "✗" if down else " | ".join(words.in_question(view.state, suspect).values())
            card.put(12, 0, shorten(told, card.width - 12))
        style = (0 if down else BOLD) | (REVERSE if suspect is view.chosen else 0)
        plate.put(0, 0, f" {suspect.name} ", grid.theme.dim if down else "", style=style)
        card.hot(0, 0, card.width, card.height, cross(suspect.name), suspect.name, other=CLOSE)
    if not cells_art.in_color(grid):
        heads = " | ".join(words.in_question(view.state, view.state.gang.suspects[0]))
        wall.put(12, 0, shorten(heads, wall.width - 12), grid.theme.dim)
    _mug_foot(grid, view)


def rap_sheet(grid: Grid, view: View, sheet: RapSheet) -> None:
    """Draw the sheet that closes a case, on whichever side is up."""
    grid.put(1, 0, "RAP SHEET", grid.theme.dim, style=BOLD)
    if view.turned_over:
        _comparison(grid.part(0, 1, grid.width, grid.height - 4), sheet)
    else:
        _particulars(_beside_portrait(grid, sheet.thief), sheet)
    grid.part(1, grid.height - 3, grid.width - 2, 2).paragraph(0, words.who_else(sheet))
    go_on = commands.COUNT_THE_MONEY if view.state.rich else commands.NEXT_CASE
    turn_over = commands.STORY if view.turned_over else commands.YOUR_NOTES
    shell_keys.in_row(grid, 1, grid.height - 1, go_on, turn_over)


def _particulars(grid: Grid, sheet: RapSheet) -> None:
    theme, thief = grid.theme, sheet.thief
    color = theme.good if sheet.captured else theme.bad
    grid.put(0, 0, thief.name, theme.accent, style=BOLD)
    y = 2
    for label, value in words.particulars(thief).items():
        grid.put(0, y, label, theme.dim)
        y = grid.part(9, 0, grid.width - 9, grid.height).paragraph(y, value)
    y = grid.paragraph(y + 1, thief.story) + 1
    stamp = " ".join(sheet.stamp)
    grid.part(0, y, len(stamp) + 6, 3).frame(fg=color).centre(0, stamp, color, style=BOLD)
    grid.paragraph(y + 4, words.verdict(sheet), color)


def _comparison(grid: Grid, sheet: RapSheet) -> None:
    """Draw the notebook beside the thief's real looks."""
    theme, noted, y = grid.theme, words.clues(sheet.case), 3
    notes = grid.part(LABELS + 1, 0, 22, grid.height)
    real = grid.part(LABELS + 25, 0, grid.width - LABELS - 26, grid.height)
    notes.put(0, 1, "Your notes", theme.accent, style=BOLD)
    real.put(0, 1, sheet.thief.name, theme.accent, style=BOLD)
    for category, traits in words.description(sheet.thief).items():
        grid.put(1, y, category.capitalize(), theme.dim)
        color = theme.good if category in sheet.case.facts else theme.bad
        y = max(notes.paragraph(y, noted.get(category, ""), color), real.paragraph(y, traits))

"""Draws the board in a terminal. Sixteen portraits will not fit, so a table describes the faces."""

from floppybox.games.peanut.detective.screens import board_words
from floppybox.games.peanut.detective.screens.board import (
    CANCEL,
    CONFIRM,
    EARLIER_TRAITS,
    MORE_TRAITS,
    PUT_DOWN,
    TAKE_SCREEN,
    Board,
    Sheet,
    look_at,
    pick,
    questions_about,
)
from floppybox.games.peanut.rules.suspects import Suspect
from floppybox.games.peanut.rules.traits import CATEGORIES, JOIN
from floppybox.games.peanut.screens import cells_art
from floppybox.kit import shell_keys
from floppybox.kit.commands import HELP, HINT, MENU
from floppybox.ui.grid import BOLD, LEAST_ROWS, UNDERLINE, Grid
from floppybox.ui.text import shorten

_WIDEST = 160
_NAMES = 12  # columns for a name and its star
_LABEL = 9  # columns for a figure's label, which may be a player's name
_PORTRAIT = 40
# The categories that share a page of the table, chosen so that each page fits 80 columns.
_PAGES = (
    ("hair", "face color"),
    ("adornments",),
    ("face features",),
    ("mouth", "expression"),
    ("eyes",),
    ("nose", "ears"),
    ("eyebrows", "head shape"),
)


def page_of(category: str) -> int:
    """Return the number of the table's page that shows a category."""
    return next(number for number, page in enumerate(_PAGES) if category in page)


def draw(screen: Grid, board: Board) -> None:
    """Draw the whole board."""
    grid = screen.centred(min(screen.width, _WIDEST), LEAST_ROWS)
    if board.sheet:
        _sheet(grid.centred(80, LEAST_ROWS), board, board.sheet)
        return
    _stats(grid, board)
    if board.enlarged:
        _enlarged(grid.part(0, 1, grid.width, 20), board, board.enlarged)
    else:
        _table(grid.part(1, 2, grid.width - 2, 17), board)
        _news(grid.part(1, 20, grid.width - 2, 2), board)
    _asking(grid.part(1, 22, grid.width - 2, 1), board)
    if not board.watching:
        _keys(grid, board)


def _stats(grid: Grid, board: Board) -> None:
    x = 1
    for stat in board.facts.stats:
        lit = stat.id == board.facts.lit_stat
        label = shorten(stat.label, _LABEL)
        if lit:
            label = f"►{label}"
        x = grid.put(x, 0, label, grid.theme.accent if lit else grid.theme.dim)
        x = grid.put(x + 1, 0, stat.value, style=BOLD) + 2


def _table(grid: Grid, board: Board) -> None:
    """Draw a line for each suspect, with as many categories as fit from the page that is open."""
    theme, facts = grid.theme, board.facts
    cast, faces = facts.line_up.cast, facts.line_up.faces
    friends = cast.names(facts.friends)
    for y, suspect in enumerate(cast.suspects, 1):
        name = f"{suspect.name} ★" if suspect.name in friends else suspect.name
        if suspect in faces:
            grid.put(0, y, name, theme.accent if suspect.name in friends else "", style=BOLD)
            grid.hot(0, y, grid.width, 1, look_at(suspect), suspect.name)
        else:
            grid.put(0, y, name, theme.dim)
            player = facts.cleared_by.get(suspect.name)
            grid.put(_NAMES, y, f"✗ cleared by {player}" if player else "✗", theme.dim)
    first = board.page % len(_PAGES)
    x = _NAMES
    for category in (c for page in _PAGES[first:] + _PAGES[:first] for c in page):
        texts = {suspect.name: board_words.traits(suspect, category) for suspect in faces}
        width = max(len(category), *map(len, texts.values()))
        if x + width > grid.width and category not in _PAGES[first]:
            break
        grid.put(x, 0, category.capitalize(), theme.dim, style=UNDERLINE)
        for y, suspect in enumerate(cast.suspects, 1):
            grid.put(x, y, shorten(texts.get(suspect.name, ""), grid.width - x))
        x += width + 2


def _enlarged(grid: Grid, board: Board, suspect: Suspect) -> None:
    """Draw a portrait beside its traits, each of which can be clicked."""
    cells_art.portrait(grid.part(0, 0, _PORTRAIT - 4, grid.height), suspect, _PORTRAIT)
    notes = grid.part(_PORTRAIT - 3, 0, grid.width - _PORTRAIT + 3, grid.height)
    notes.put(0, 0, suspect.name, grid.theme.accent, style=BOLD)
    indent, y = 14, 1
    for category in CATEGORIES:
        notes.put(0, y, category.capitalize(), grid.theme.dim)
        x = indent
        for question in questions_about(suspect, [category]):
            if x + len(question.trait) > notes.width:
                x, y = indent, y + 1
            notes.hot(x, y, len(question.trait), 1, pick(question), question.text)
            x = notes.put(x, y, question.trait, style=UNDERLINE) + 2
        y += 1


def _news(grid: Grid, board: Board) -> None:
    if not board.proposed:
        grid.paragraph(0, board.message, getattr(grid.theme, board.tone))
    elif board.offers:
        x = grid.put(0, 1, "Or (Down): ", grid.theme.dim)
        for offer in board.offers:
            grid.hot(x, 1, len(offer.text), 1, pick(offer), offer.text)
            x = grid.put(x, 1, offer.text, style=UNDERLINE) + 2


def _asking(grid: Grid, board: Board) -> None:
    theme = grid.theme
    if board.proposed:
        x = grid.put(0, 0, board.proposed.text, theme.accent, style=BOLD)
        shell_keys.in_row(grid, x + 3, 0, CONFIRM, CANCEL)
    elif board.can_ask:
        x = grid.put(0, 0, "A trait, or a name to look at > ", theme.accent)
        grid.field(x, 0, grid.width - x, board.line)
    else:
        x = grid.put(0, 0, board.facts.waiting, theme.accent if board.veiled else theme.dim)
        if board.veiled:
            shell_keys.in_row(grid, x + 3, 0, TAKE_SCREEN)


def _keys(grid: Grid, board: Board) -> None:
    if board.proposed:
        offered = [HINT, HELP]
    elif board.enlarged:
        offered = [PUT_DOWN, HINT, HELP]
    else:
        offered = [MORE_TRAITS, EARLIER_TRAITS, HINT, HELP, MENU]
    shell_keys.in_row(grid, 1, grid.height - 1, *offered)


def _sheet(grid: Grid, board: Board, sheet: Sheet) -> None:
    theme = grid.theme
    cells_art.portrait(grid.part(0, 1, _PORTRAIT, _PORTRAIT // 2), sheet.thief, _PORTRAIT)
    notes = grid.part(_PORTRAIT + 2, 1, grid.width - _PORTRAIT - 3, grid.height - 2)
    y = notes.paragraph(0, sheet.headline, theme.good, BOLD)
    y = notes.paragraph(y + 1, sheet.text) + 1
    for row in sheet.rows:
        names = [f"{face.name} ★" if face.name in row.starred else face.name for face in row.faces]
        y = notes.paragraph(y, row.caption, theme.accent)
        y = notes.paragraph(y, JOIN.join(names))
    if not board.watching:
        shell_keys.in_row(grid, 1, grid.height - 1, board.go_on)

"""Draws the game in a terminal: the board, and on its right the card and the choices."""

from math import ceil

from floppybox.games.sorry.art import characters
from floppybox.games.sorry.art.paints import text_colour
from floppybox.games.sorry.art.plan import ACROSS
from floppybox.games.sorry.rules import standings
from floppybox.games.sorry.rules.board import COLOURS, PAWNS_EACH
from floppybox.games.sorry.screens import cells_board, sentences
from floppybox.games.sorry.screens.choosing import Answer
from floppybox.games.sorry.screens.commands import BACK, SKIP
from floppybox.games.sorry.screens.view import View
from floppybox.kit import shell_keys
from floppybox.kit.commands import HELP, HINT, LEAVE, MENU, UNDO
from floppybox.ui.grid import BOLD, REVERSE, Grid
from floppybox.ui.input import Action
from floppybox.ui.text import shorten, wrap_columns

_LEAST_PANEL, _MOST_PANEL = 30, 64
_AROUND_THE_BOARD = 4  # rows: the players, the frame and the keys
_MOST_LOG = 8


def draw(grid: Grid, view: View) -> None:
    """Draw the whole screen, with the largest board that the terminal has room for."""
    across = min((grid.width - _LEAST_PANEL - 2) // ACROSS, 5)
    down = 2 if across > 3 and grid.height >= 2 * ACROSS + _AROUND_THE_BOARD else 1
    width, height = min(across, 3 + down) * ACROSS + 2, down * ACROSS + 2
    whole = min(grid.width, width + _MOST_PANEL)
    below = 0 if down > 1 else min(grid.height - height - 2, _MOST_LOG)
    grid = grid.centred(whole, height + below + 2)
    _players(grid.part(0, 0, whole, 1), view)
    rim = text_colour(grid.theme, view.colour) if view.yours else ""
    cells_board.draw(grid.part(0, 1, width, height).frame("SORRY!", rim), view)
    panel = grid.part(width + 1, 1, whole - width - 1, height)
    if below:
        _log(grid.part(1, height + 1, whole - 1, below), view)
    else:
        panel.put(0, ACROSS + 3, "Last moves", grid.theme.dim, style=BOLD)
        _log(panel.part(0, ACROSS + 4, panel.width, height - ACROSS - 4), view)
    _turn(panel.part(0, 1, panel.width, ACROSS + 1), view)
    if not view.spectating:
        _keys(grid.part(1, grid.height - 1, whole - 1, 1))


def _players(grid: Grid, view: View) -> None:
    step = grid.width // len(COLOURS)
    for n, (colour, name) in enumerate(view.names.by_colour.items()):
        home, ink = standings.pawns_home(view.board, colour), text_colour(grid.theme, colour)
        style = REVERSE | BOLD if colour == view.colour else 0
        initial = "" if name.lower() == COLOURS[colour] else f"{COLOURS[colour][0].upper()}:"
        face = characters.in_text(colour, view.mood(colour)) if view.levels[colour] else ""
        mark = "(you)" if colour == view.you else face
        end = grid.put(n * step, 0, mark, ink)
        room = step - len(mark) - PAWNS_EACH - 3
        end = grid.put(end + 1, 0, shorten(initial + name, room), ink, style=style)
        grid.put(end + 1, 0, "●" * home + "○" * (PAWNS_EACH - home), ink)


def _turn(grid: Grid, view: View) -> None:
    theme = grid.theme
    y = grid.paragraph(0, view.headline, text_colour(theme, view.colour), BOLD)
    if view.hand:
        y = grid.paragraph(y, f"Your hand: {' '.join(sentences.FACES[card] for card in view.hand)}")
    elif view.choosing and view.card and not view.choosing.begun:
        y = grid.paragraph(y, f"{sentences.CARD_RULES[view.card]}.", theme.dim)
    if view.choosing or view.remark:
        y = grid.paragraph(y + 1, view.prompt, style=BOLD)
    else:
        y = grid.paragraph(y, view.prompt, theme.dim)
    last = grid.height - 1
    if not view.choosing:
        _reactions(grid.part(0, last - 6, grid.width, 6), view)
    if view.awaited:
        shell_keys.in_row(grid, 0, y + 1, view.awaited)
    elif view.choosing:
        _answers(grid.part(0, y, grid.width, last - y), view)
        if view.choosing.begun:
            shell_keys.in_row(grid, 0, last, BACK)
        else:
            grid.key(0, last, "↑↓", "preview a move")
    elif view.skippable:
        shell_keys.in_row(grid, 0, last, SKIP)


def _reactions(grid: Grid, view: View) -> None:
    for n, (colour, mood, text) in enumerate(view.animation.reactions):
        ink = text_colour(grid.theme, colour)
        x = grid.put(0, 3 * n, characters.in_text(colour, mood), ink, style=BOLD) + 1
        grid.put(x, 3 * n, shorten(view.names.subject(colour), grid.width - x), ink)
        grid.put(x, 3 * n + 1, f'"{text}"')


def _answers(grid: Grid, view: View) -> None:
    """Draw the answers: in full if there is room, else by gist, else by name in columns."""
    room = grid.width - 4
    texts = [wrap_columns(answer.said, room) for answer in view.answers]
    across = ceil(len(texts) / grid.height)
    if across > 1:
        texts = [(answer.name,) for answer in view.answers]
    elif sum(map(len, texts)) > grid.height:
        texts = [wrap_columns(_brief(answer), room) for answer in view.answers]
    if sum(map(len, texts)) > grid.height and across == 1:
        # The question has said what happens to a target, so its name is enough.
        gists = (
            each.name if each.pick.topic == "target" else _brief(each) for each in view.answers
        )
        texts = [(shorten(gist, room),) for gist in gists]
    x = y = 0
    for n, (answer, lines) in enumerate(zip(view.answers, texts, strict=True)):
        if y >= grid.height:
            x, y = x + grid.width // across, 0
        focused = n == view.focus
        grid.put(x, y, f"{'›' if focused else ' '}{answer.key}", grid.theme.accent, style=BOLD)
        grid.hot(x, y, grid.width // across, len(lines), Action("answer", n), answer.name)
        for line in lines:
            grid.put(x + 4, y, line, style=REVERSE if focused else 0)
            y += 1


def _brief(answer: Answer) -> str:
    return f"{answer.name}: {answer.gist}" if answer.gist else answer.said


def _log(grid: Grid, view: View) -> None:
    """Draw the last few moves, with the newest at the top."""
    theme, y = grid.theme, 0
    for n, entry in enumerate(reversed(view.animation.log)):
        text = sentences.sentence(view.rules, view.names, entry)
        ink = theme.accent if entry.colour is None else text_colour(theme, entry.colour)
        lines = wrap_columns(text, grid.width - 2)
        if n and y + len(lines) > grid.height:
            return
        grid.put(0, y, "■", ink)
        for line in lines:
            grid.put(2, y, line, theme.dim if n else theme.text)
            y += 1


def _keys(grid: Grid) -> None:
    shell_keys.in_row(grid, 0, 0, HINT, UNDO, HELP, LEAVE, MENU)

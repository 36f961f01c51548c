"""Draws the wall of faces, and one face enlarged beside its traits."""

from math import ceil

from floppybox.games.peanut.detective.rules.questions import Question
from floppybox.games.peanut.detective.screens.board import (
    BY_SIGHT,
    MORE_TRAITS,
    PUT_DOWN,
    Board,
    look_at,
    pick,
    questions_about,
)
from floppybox.games.peanut.rules.suspects import Suspect
from floppybox.games.peanut.screens import picture_parts as parts
from floppybox.games.peanut.screens import words
from floppybox.ui import widgets
from floppybox.ui.geometry import TAP, Box
from floppybox.ui.input import Action
from floppybox.ui.picture import Picture, svg

_GAP = 4
_NAME_HEIGHT = 17
_TRAIT_WIDTH = 84  # the least that a trait's button needs
_STAR = svg(
    24,
    24,
    '<path d="M12 1.5l3.1 6.7l7.3.9l-5.4 5l1.4 7.2L12 17.7l-6.4 3.6L7 14.1l-5.4-5l7.3-.9z" '
    'fill="#ffd24a" stroke="#2b1b24" stroke-width="1.6" stroke-linejoin="round"/>',
)


def _caption_height(p: Picture) -> float:
    """Return the room under a face: its name, and its colors where the theme has too few."""
    return 2 * _NAME_HEIGHT if p.theme.few_colours else _NAME_HEIGHT


def _grid(p: Picture, box: Box, count: int) -> tuple[int, int, float]:
    """Return the columns, the rows and the side that make this many faces largest."""

    def side(across: int) -> float:
        down = ceil(count / across)
        return min((box.w + _GAP) / across, (box.h + _GAP) / down - _caption_height(p)) - _GAP

    across = max(range(2, 9), key=side)
    return across, ceil(count / across), side(across)


def wall_height(p: Picture, box: Box, board: Board) -> float:
    """Return how much of a box's height the wall of faces takes."""
    _, down, side = _grid(p, box, len(board.facts.line_up.cast.suspects))
    return down * (side + _caption_height(p) + _GAP) - _GAP


def wall(p: Picture, box: Box, board: Board) -> None:
    """Draw every suspect as a card, as large as they will go. No card ever changes its place."""
    suspects = board.facts.line_up.cast.suspects
    across, down, side = _grid(p, box, len(suspects))
    used = Box.around(box.cx, box.cy, across * (side + _GAP) - _GAP, wall_height(p, box, board))
    for number, tile in enumerate(used.tiles(across, down, _GAP)[: len(suspects)]):
        _place(p, tile, board, number)


def _place(p: Picture, tile: Box, board: Board, number: int) -> None:
    """Draw one suspect's card: face up, face down, or with its back sliding over it."""
    facts, member = board.facts, 1 << number
    suspect = facts.line_up.cast.suspects[number]
    is_friend = bool(facts.friends & member)
    if facts.line_up.standing & member:
        card(p, tile, suspect, is_friend)
        lit = not board.watching and p.hot(tile, look_at(suspect), suspect.name)
        if lit or suspect == board.enlarged:
            p.rect(tile.inset(-2), "", 8, p.theme.accent, 3)
    elif board.falling & member and board.seconds_left:
        card(p, tile, suspect, is_friend)
        with p.clipped(tile._replace(h=tile.h * board.fallen)):
            _back(p, tile, board, suspect, is_friend)
    else:
        _back(p, tile, board, suspect, is_friend)


def card(p: Picture, tile: Box, suspect: Suspect, starred: bool = False) -> None:
    """Draw a face over its name. A box that has no room under the face gets no name."""
    photo, caption = tile.cut_top(tile.w)
    p.rect(tile, p.theme.paper, 5)
    parts.photograph(p, photo.inset(1.5), suspect)
    if caption.h > 1.5 * _NAME_HEIGHT:
        colors, caption = caption.cut_bottom(caption.h / 2)
        text = words.chief_colors(suspect)
        p.text(colors.cx, colors.cy - 1, text, 13, p.theme.ink, align="centre", room=tile.w - 2)
    if caption.h > 0:
        p.text(caption.cx, caption.cy - 1, suspect.name, 14, p.theme.ink, "bold", "centre", tile.w)
    if starred:
        p.rect(tile, "", 5, p.theme.yellow, 3)
        _star(p, tile)


def _star(p: Picture, tile: Box) -> None:
    side = round(min(max(tile.w * 0.27, 20), 36))
    p.art(_STAR, Box(tile.right - side - 1, tile.y + 1, side, side))


def _back(p: Picture, tile: Box, board: Board, suspect: Suspect, is_friend: bool) -> None:
    theme = p.theme
    p.rect(tile, theme.panel, 5, theme.line, 1.2)
    name, middle = tile.cut_bottom(_NAME_HEIGHT + 4)
    p.text(name.cx, name.cy, suspect.name, 13, theme.dim, align="centre", room=tile.w - 4)
    player = board.facts.cleared_by.get(suspect.name)
    if player:
        p.text(middle.cx, middle.cy - 4, "cleared by", 12, theme.dim, align="centre", room=tile.w)
        p.text(middle.cx, middle.cy + 13, player, 15, theme.dim, "bold", "centre", tile.w - 8)
    else:
        mark = Box.around(middle.cx, middle.cy + 4, tile.w * 0.22)
        parts.strike(p, mark, theme.line)
        parts.strike(p, Box(mark.x, mark.bottom, mark.w, -mark.h), theme.line)
    if is_friend:
        _star(p, tile)


def enlarged(p: Picture, box: Box, board: Board, suspect: Suspect) -> None:
    """Draw one face large, with a button for each of its traits."""
    questions = questions_about(suspect)
    if p.shape == "short":
        left, traits = box.cut_left(min(box.h - TAP - 40, 190), 8)
        photo, beside = left.cut_top(left.w, 4)
    else:
        rows = ceil(len(questions) / int(box.w // _TRAIT_WIDTH))
        side = int(min(max(box.h - rows * TAP - 7, 140), box.w * 0.62))
        top, traits = box.cut_top(side, 6)
        photo, beside = top.cut_left(side, 10)
    parts.photograph(p, photo, suspect)
    if suspect.name in board.facts.line_up.cast.names(board.facts.friends):
        _star(p, photo)
    button, beside = beside.cut_bottom(TAP, 2)
    widgets.command_button(p, button._replace(w=min(button.w, 200)), PUT_DOWN)
    name, advice = beside.cut_top(36)
    p.text(name.x, name.cy, suspect.name, 26, p.theme.accent, "bold", room=name.w)
    if advice.h > 30:
        text = "Pick a trait to ask about." if board.can_ask else "Looking is free."
        parts.fitted(p, advice._replace(h=min(advice.h, 48)), text, 16, p.theme.dim)
    _traits(p, traits, board, questions)


def _traits(p: Picture, box: Box, board: Board, questions: list[Question]) -> None:
    """Draw a button for each question, a page at a time if they do not all fit."""
    across = int(box.w // _TRAIT_WIDTH)
    down = max(int(box.h // TAP), 1)
    tiles = box._replace(h=down * TAP).tiles(across, down)
    if len(questions) > len(tiles):
        widgets.button(p, tiles[-1], "More…", MORE_TRAITS.action, kind="quiet")
        room = len(tiles) - 1
        first = board.page % ceil(len(questions) / room) * room
        questions = questions[first : first + room]
    for question, tile in zip(questions, tiles, strict=False):
        trait_button(p, tile, question, pick(question) if board.can_ask else None)


def trait_button(p: Picture, tile: Box, question: Question, action: Action | None) -> None:
    """Draw a trait under the name of its category. Neighbouring categories differ in shade."""
    theme, face = p.theme, tile.inset(1.5)
    lit = action is not None and p.hot(tile, action, question.text)
    fill = theme.panel if BY_SIGHT.index(question.category) % 2 else theme.raised
    p.rect(face, fill, 8, theme.accent if lit else theme.line, 2 if lit else 1)
    room = face.w - 6
    p.text(face.cx, face.cy - 10, question.category, 12, theme.dim, align="centre", room=room)
    p.text(face.cx, face.cy + 8, question.trait, 16, theme.text, "bold", "centre", room)

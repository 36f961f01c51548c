"""Lays the game out in a picture: the board, and beside or below it the card and the choices."""

from collections.abc import Sequence
from math import ceil

from floppybox.games.sorry.art.paints import text_colour
from floppybox.games.sorry.screens import sentences
from floppybox.games.sorry.screens.choosing import Answer
from floppybox.games.sorry.screens.commands import BACK, SKIP
from floppybox.games.sorry.screens.picture import board as picture_board
from floppybox.games.sorry.screens.picture import parts
from floppybox.games.sorry.screens.view import View
from floppybox.kit.commands import HELP, LEAVE
from floppybox.ui import text as metrics
from floppybox.ui import widgets
from floppybox.ui.commands import key_label
from floppybox.ui.geometry import TAP, Box
from floppybox.ui.input import Action
from floppybox.ui.picture import Picture
from floppybox.ui.text import Font
from floppybox.ui.theme import Colour

_GAP = 6
_NARROW = 100  # a button that is narrower has one short line under its name
_WORDY = 165  # the least width of a button that says in full what its answer does


def _rows(count: int) -> float:
    """Return the height of so many rows of buttons."""
    return count * (TAP + _GAP) - _GAP


def draw(p: Picture, box: Box, view: View) -> None:
    """Draw a game.

    Each layout draws all but the board, and returns its box and the answer hovered.
    """
    board, pointed = {"wide": _wide, "tall": _tall, "short": _short}[p.shape](p, box, view)
    picture_board.draw(p, board, view, pointed)


def _wide(p: Picture, box: Box, view: View) -> tuple[Box, int | None]:
    room = box.inset(16, 10)
    side = min(room.h, room.w - 560)
    room = Box.around(room.cx, room.cy, min(room.w, side + 700), side)
    board, column = room.cut_left(side, 16)
    strip, column = column.cut_top(58, 10)
    parts.players(p, strip, view)
    if not view.spectating:
        strip, column = column.cut_bottom(28, 6)
        _hot_keys(p, strip, view)
    turn, column = column.cut_top(230 if view.spectating else _rows(4) + 98, 10)
    p.notice_room = column  # a hint must not cover the board that it is drawn on
    parts.log(p, widgets.panel(p, column, "Last moves"), view, 15)
    left, right = widgets.panel(p, turn).cut_left(146, 18)
    card = left._replace(h=204)
    if view.levels[view.colour]:  # its card is on the board: here it would flash at this pace
        parts.face(p, card.inset(6), view.colour, view.mood(view.colour))
    else:
        parts.card(p, card, view.card)
    words, right = right.cut_top(66, 6)
    _prompt(p, words, view, 25)
    if view.choosing and view.choosing.begun:
        widgets.command_button(p, left.cut_bottom(TAP)[0], BACK)
    elif view.choosing and view.card and view.hand:
        parts.cards(p, left.cut_bottom(TAP)[0], view.hand)
    elif view.choosing and view.card:
        rule = Box(left.x, card.bottom + 10, left.w, 0)
        p.paragraph(rule, sentences.CARD_RULES[view.card], 14, p.theme.dim, align="centre")
    return board, _choices(p, right, view, with_back=False)


def _tall(p: Picture, box: Box, view: View) -> tuple[Box, int | None]:
    room = box.inset(6, 4)
    choices = 0 if view.spectating else _rows(2)
    side = min(room.w, room.h - choices - 56)
    spare = room.h - side - choices - 56
    if spare >= 48:
        strip, room = room.cut_top(42, _GAP)
        parts.players(p, strip, view)
    strip, room = room.cut_top(side, 4)
    words, room = room.cut_top(48, 4)
    p.notice_room = words
    _prompt(p, words.inset(6, 0), view, 18)
    if view.choosing and view.card:
        buttons = room
        if view.hand and room.h >= _rows(len(view.answers) // 2 + 2):
            held, buttons = room.cut_bottom(TAP, _GAP)
            parts.cards(p, Box.around(held.cx, held.cy, 200, TAP), view.hand)
    elif view.hand or view.awaited or view.spectating:
        buttons, room = room.cut_top(choices, _GAP)
        parts.log(p, room.inset(6, 0), view, 14)
    else:
        buttons, room = room.cut_bottom(TAP, _GAP)
        parts.log(p, room.inset(6, 0), view, 14)
    return strip.fit(1, 1), _choices(p, buttons, view)


def _short(p: Picture, box: Box, view: View) -> tuple[Box, int | None]:
    room = box.inset(6)
    board, column = room.cut_left(min(room.h, room.w - 290), 10)
    p.notice_room = column
    strip, column = column.cut_top(40, 4)
    parts.players(p, strip, view)
    words, column = column.cut_top(48, 4)
    _prompt(p, words, view, 18)
    rows = 2 if view.hand else 1
    if view.choosing:
        rows = 4
    elif view.spectating:
        rows = 0
    buttons, column = column.cut_top(max(_rows(rows), 0), _GAP)
    parts.log(p, column, view, 13)
    return board.fit(1, 1), _choices(p, buttons, view)


def _prompt(p: Picture, box: Box, view: View, size: float) -> None:
    upper, lower = box.rows(2)
    ink = text_colour(p.theme, view.colour)
    parts.badge(p, upper.x + size * 0.55, upper.cy, size * 1.1, view.colour)
    p.text(
        upper.x + size * 1.4, upper.cy, view.headline, size, ink, "bold", room=box.w - size * 1.4
    )
    loud = bool(view.choosing or view.remark)
    ink = p.theme.text if loud else p.theme.dim
    size = max(size * 0.76, 16)
    font: Font = "bold" if loud else "regular"
    if metrics.width(view.prompt, size * 0.8, font) <= box.w:
        p.text(lower.x, lower.cy, view.prompt, size, ink, font, room=box.w)
    else:
        _lines(p, lower, view.prompt, (size * 0.75,), ink)


def _hot_keys(p: Picture, box: Box, view: View) -> None:
    if p.by_controller:
        return
    offered = [LEAVE, HELP]
    if view.skippable:
        offered.append(SKIP)
    if view.choosing and view.choosing.begun:
        offered.append(BACK)
    x = box.x + 4
    for command in offered:
        key, label = key_label(command.key), command.label.lower()
        end = x + widgets.keycap(p, x, box.cy, key, 12) + 7
        spot = Box(x, box.cy - TAP / 2, end - x + metrics.width(label, 14), TAP)
        lit = p.hot(spot, command.action, f"{key}: {label}")
        x = end + p.text(end, box.cy, label, 14, p.theme.text if lit else p.theme.dim) + 20
    if view.choosing:
        advice = "Arrow keys preview a move"
        p.text(box.right, box.cy, advice, 14, p.theme.dim, align="right", room=box.right - x)


def _choices(p: Picture, box: Box, view: View, with_back: bool = True) -> int | None:
    """Draw whatever the person can do now. Return the answer that the mouse is over."""
    if view.spectating:
        return None
    if view.awaited:
        button = box._replace(h=min(TAP + 8, box.h))
        widgets.command_button(p, button, view.awaited, kind="primary")
    elif not view.choosing:
        _waiting(p, box, view)
    elif view.card is None:
        return _hand(p, box, view)
    else:
        return _answers(p, box, view, with_back and view.choosing.begun)
    return None


def _waiting(p: Picture, box: Box, view: View) -> None:
    """Draw the hand and the skip button, at the foot where a late click hits no answer."""
    strip, rest = box.cut_bottom(TAP, _GAP)
    if view.hand:
        label, rest = rest.cut_top(26) if rest.h > 100 else rest.cut_left(96)
        p.text(label.x + 6, label.cy, "YOUR HAND", 13, p.theme.dim, "bold")
        _hand(p, rest, view)
    if view.skippable:
        widgets.command_button(p, strip, SKIP)


def _hand(p: Picture, box: Box, view: View) -> int | None:
    """Draw the hand, with the playable cards standing up. Return the answer hovered."""
    numbers = {answer.pick.value: n for n, answer in enumerate(view.answers)}
    keyed, pointed = p.shape == "wide" and bool(numbers), None
    row = box._replace(h=min(box.h, box.w * 0.3))
    for card, place in zip(view.hand, row.columns(len(view.hand), _GAP), strict=True):
        n = numbers.get(card)
        if n is None:
            parts.card(p, place.inset(9).moved(0, 7) if numbers else place, card)
            continue
        face = parts.card(p, place.inset(3), card)
        if p.hot(place, Action("answer", n), view.answers[n].name):
            pointed = n
        lit = n in (pointed, view.focus)
        p.rect(face.inset(-3), "", 10, p.theme.text if lit else p.theme.accent, 4 if lit else 2)
        if keyed:
            key = view.answers[n].key
            widgets.keycap(p, face.cx - 12, row.bottom + 14, key, 14, p.theme.accent)
    described = view.focus if pointed is None else pointed
    if keyed and described is not None:
        detail = Box(box.x, row.bottom + 36, box.w, 0)
        p.paragraph(detail, view.answers[described].detail, 16, align="centre")
    return pointed


def _answers(p: Picture, box: Box, view: View, back: bool) -> int | None:
    """Draw a button for each answer, and perhaps one to go back. Return the answer hovered."""
    count = len(view.answers) + (1 if back else 0)
    across = ceil(count / int((box.h + _GAP + 0.5) / (TAP + _GAP)))
    down = ceil(count / across)
    tiles = box._replace(h=_rows(down)).tiles(across, down, _GAP)
    pointed = None
    for n, answer in enumerate(view.answers):
        lit = p.hot(tiles[n], Action("answer", n), answer.name)
        _answer(p, tiles[n], answer, lit, n == view.focus)
        pointed = n if lit else pointed
    if back:
        widgets.command_button(p, tiles[-1], BACK)
    return pointed


def _answer(p: Picture, box: Box, answer: Answer, lit: bool, focused: bool) -> None:
    ink = widgets.plate(p, box, "plain", lit, focused)
    room = box.inset(8, 3)
    if p.shape == "wide" and answer.key != answer.name:
        key, room = room.cut_right(26, 2)
        widgets.keycap(p, key.x, key.cy, answer.key, 14, p.theme.accent)
    elif answer.key.isalpha():  # it matches a tag on the board
        p.text(box.right - 6, box.y + 11, answer.key, 11, p.theme.dim, "bold", "right")
        if box.w >= _NARROW:
            room = room._replace(w=room.w - 10)
    if box.w < _NARROW:
        caption, mark = room.inset(-6, 0).cut_bottom(12 if answer.gist else 0)
        p.text(caption.cx, caption.cy, answer.gist, 11, ink, align="centre", room=caption.w)
    else:
        width = 30 if answer.pawn is not None else metrics.width(answer.name, 20, "bold") + 4
        mark, room = room.cut_left(width, 6)
        wordy = box.w >= _WORDY
        text = answer.detail if wordy else answer.gist or answer.detail
        largest = 15 if wordy else 12
        if p.shape == "wide":
            largest = 17
        _lines(p, room._replace(w=room.w + 4), text, range(largest, 10, -1), ink)
    if answer.pawn is None:
        p.text(mark.cx, mark.cy, answer.name, 20, p.theme.accent, "bold", "centre", mark.w)
    else:
        parts.pawn(p, mark, answer.pawn)


def _lines(p: Picture, box: Box, text: str, sizes: Sequence[float], ink: Colour) -> None:
    """Draw text in the largest of some sizes that fits, on up to three lines."""
    fits = (s for s in sizes if len(metrics.wrap(text, box.w, s)) * s * 1.2 <= box.h)
    size = next(fits, sizes[-1])
    lines = metrics.wrap(text, box.w, size)
    shown = [*lines[:2], " ".join(lines[2:])] if len(lines) > 3 else lines
    for n, line in enumerate(shown):
        y = box.cy + (n - (len(shown) - 1) / 2) * size * 1.15
        p.text(box.x, y, line, size, ink, room=box.w)

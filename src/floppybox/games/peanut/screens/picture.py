"""Draws the work area, laid out for a wide screen, an upright phone or a phone on its side."""

from dataclasses import replace

from floppybox.games.peanut.rules.state import LAST_ROUND
from floppybox.games.peanut.screens import (
    commands,
    picture_line_up,
    picture_rap_sheet,
    picture_sheets,
    words,
)
from floppybox.games.peanut.screens import picture_parts as parts
from floppybox.games.peanut.screens.view import (
    CLOSE,
    NAME_THE_THIEF,
    NEXT_FACE,
    View,
)
from floppybox.ui import widgets
from floppybox.ui.commands import Command
from floppybox.ui.geometry import TAP, Box
from floppybox.ui.picture import Picture

_LARGEST = (1400, 860)
_GAP = 6  # on a phone
_LIST_HEIGHT = 3 * TAP + 8
_LEAST_NOTEBOOK = 270
_ANSWER_ROW, _ANSWER_WIDTH = 45, 80  # what one of easy mode's answers needs on a wide screen


def draw(p: Picture, box: Box, view: View) -> None:
    """Draw whichever screen is open: the title, a rap sheet, the mug file or the case."""
    if view.screen == "title":
        picture_sheets.title(p, box, view)
    elif view.screen == "sheet" and view.sheet:
        picture_rap_sheet.draw(p, box, view, view.sheet)
    elif view.state.rich:
        picture_sheets.rogues_gallery(p, box.inset(12), view.state)
    elif view.lined_up:
        _line_up(p, box, view)
    elif p.shape == "wide":
        _wide(p, box, view)
    elif view.screen == "mug":
        _phone_mug_file(p, box.inset(8, 6), view)
    elif p.shape == "tall":
        _tall(p, box, view)
    else:
        _short(p, box, view)


def _wide(p: Picture, screen: Box, view: View) -> None:
    box = Box.around(screen.cx, screen.cy, min(screen.w, _LARGEST[0]), min(screen.h, _LARGEST[1]))
    below = 136 if view.watching else 188
    if view.easy:
        below += _ANSWER_ROW
    lower, upper = box.inset(16, 10).cut_bottom(below, 10)
    left, right = upper.cut_left(min(upper.h - 62, upper.w * 0.36), 12)
    _mug_window(p, widgets.panel(p, left, "Mug shots"), view)
    if view.suspect:
        p.text(left.right - 20, left.y + 21, view.suspect.name, 22, p.theme.accent, "bold", "right")
    bar, right = right.cut_bottom(TAP, 10)
    under, right = right.cut_bottom(46, 8)
    jar, notebook = right.cut_right(170, 12)
    parts.notebook(p, notebook, view)
    parts.jar(p, widgets.panel(p, jar), view)
    suspect, meter = under.cut_right(jar.w - 4, 16)
    parts.time_meter(p, meter.inset(4, 0), view)
    _suspect(p, suspect, view)
    _accusation_bar(p, bar, view)
    news, prompt = lower.cut_left(left.w, 12)
    takings, message = widgets.panel(p, news).cut_top(44, 8)
    parts.takings(p, takings, view)
    parts.message(p, message, view, 19)
    if view.screen == "mug":
        _mug_help(p, widgets.panel(p, prompt), view)
    else:
        _prompt(p, widgets.panel(p, prompt), view)
    parts.raid(p, screen, jar.y + 190, view)


def _mug_window(p: Picture, box: Box, view: View) -> None:
    bar, window = box.cut_bottom(TAP, 8)
    if view.suspect:
        _face(p, window, view)
    else:
        parts.wanted_list(p, window, view, across=2)
    parts.blue_bar(p, bar, view)


def _face(p: Picture, box: Box, view: View) -> None:
    suspect = view.suspect
    if suspect:
        photo = parts.mug_shot(p, box, suspect, suspect.name in view.crossed)
        p.hot(photo, NEXT_FACE, suspect.name, other=CLOSE)
    else:
        p.paragraph(box.inset(20), words.MUG_LOCKED, 18, p.theme.dim, align="centre", middle=True)


def _suspect(p: Picture, box: Box, view: View) -> None:
    suspect = view.suspect
    if suspect:
        label = f"Suspect {words.place(view.state, suspect)}"
        widgets.stat(p, box, label, suspect.name, p.theme.accent)
    elif view.accused:
        widgets.stat(p, box, "Suspect", view.accused, p.theme.accent)
    else:
        widgets.stat(p, box, "Suspect", "Unknown", p.theme.dim)


def _accusation_bar(p: Picture, box: Box, view: View) -> None:
    """Draw the button that accuses. Its key works only in the mug file, where nothing is typed."""
    if view.screen == "mug":
        widgets.command_button(p, box, replace(commands.ACCUSE, label=words.BAR), kind="primary")
    else:
        widgets.button(p, box, words.BAR, NAME_THE_THIEF, icon="flag", size=19)
        p.rect(box, "", widgets.RADIUS, p.theme.accent, 2)


def _prompt(p: Picture, box: Box, view: View) -> None:
    head, box = box.cut_top(TAP, 8)
    offered = _commands(view)
    buttons, question = head.cut_right(96 * len(offered) + 8 * (len(offered) - 1), 8)
    terms, question = question.cut_top(16, 2)
    p.text(terms.x, terms.cy, words.terms(view.state), 15, p.theme.dim, room=terms.w)
    parts.question(p, question, view, 27)
    field, answers = box.cut_top(52, 8)
    if view.watching:
        answers = box
    else:
        _buttons(p, buttons, offered, 8)
        parts.answer_field(p, field, view)
    if view.easy and not view.naming:
        parts.answers(p, answers, view, int(answers.w // _ANSWER_WIDTH), down=2)
    else:
        row = answers._replace(w=answers.w if view.naming else 560, h=min(answers.h, TAP))
        parts.answers(p, row, view)


def _commands(view: View) -> list[Command]:
    if view.state.round == LAST_ROUND and view.state.prompt:
        return [commands.RESTART, commands.BANK]
    return [commands.BANK]


def _buttons(p: Picture, box: Box, offered: list[Command], gap: float = _GAP) -> None:
    for cell, command in zip(box.columns(len(offered), gap), offered, strict=True):
        widgets.command_button(p, cell, command, size=17 if cell.w > 90 else 14)


def _mug_help(p: Picture, box: Box, view: View) -> None:
    if not view.watching:
        buttons, box = box.cut_bottom(TAP, 8)
        _mug_buttons(p, buttons, view)
    advice = f"Find the face that fits the notebook. {words.MUG_ONCE}"
    head, text = box.cut_top(TAP)
    p.text(head.x, head.cy, "The mug file", 28, font="bold")
    parts.fitted(p, text, advice if view.suspect else words.MUG_LOCKED, 18, p.theme.dim)


def _mug_buttons(p: Picture, box: Box, view: View) -> None:
    previous, cross, line_up, close = box.columns(4, _GAP)
    size = 16 if close.w > 100 else 14
    suspect = view.suspect
    if suspect:
        crossing = commands.PUT_BACK if suspect.name in view.crossed else commands.CROSS_OFF
        widgets.command_button(p, previous, commands.PREVIOUS, size=size)
        widgets.command_button(p, cross, crossing, size=size)
        widgets.command_button(p, line_up, commands.LINE_UP, size=size)
    widgets.command_button(p, close, commands.CLOSE_FILE, size=size)


def _line_up(p: Picture, screen: Box, view: View) -> None:
    wide = p.shape == "wide"
    box = Box.around(screen.cx, screen.cy, min(screen.w, _LARGEST[0]), min(screen.h, _LARGEST[1]))
    box = box.inset(16, 10) if wide else box.inset(8, 6)
    if p.shape == "tall":
        side, faces = box.cut_bottom(max(2 * TAP + 100, box.h - box.w * 1.6), _GAP)
    else:
        side, faces = box.cut_right(430 if wide else 210, 12 if wide else _GAP)
    picture_line_up.draw(p, faces, view)
    bar, side = side.cut_bottom(TAP, _GAP)
    accuse = commands.ACCUSE
    if view.likely_thief:
        accuse = replace(accuse, label=f"{accuse.label} {view.likely_thief.name}")
    widgets.command_button(p, bar, accuse, kind="primary", size=19)
    buttons, side = side.cut_bottom(TAP, _GAP)
    single, close = buttons.columns(2, _GAP)
    widgets.command_button(p, single, commands.ONE_BY_ONE, size=16)
    widgets.command_button(p, close, commands.CLOSE_FILE, size=16)
    advice, side = side.cut_bottom({"wide": 52, "tall": 37, "short": 55}[p.shape], 2)
    told = f"{words.TURN_DOWN} {words.MUG_ONCE}"
    parts.fitted(p, advice.inset(4, 0), told, 16 if wide else 13, p.theme.dim)
    _facts(p, side, view)


def _facts(p: Picture, box: Box, view: View) -> None:
    """Draw the notebook, or its facts as a paragraph where it will not fit."""
    if box.h > _LEAST_NOTEBOOK and box.w > 300:
        parts.notebook(p, box, view)
    else:
        parts.paper(p, box)
        parts.fitted(p, box.inset(10, 3), words.facts(view.state), 16, p.theme.ink)


def _phone_mug_file(p: Picture, box: Box, view: View) -> None:
    if p.shape == "tall":
        below = 140 if view.watching else 260
        caption = 44 if p.theme.few_colours else 0
        face, box = box.cut_top(min(box.w + caption, box.h - below), _GAP)
    else:
        face, box = box.cut_left(box.h, 12)
    _face(p, face, view)
    head, box = box.cut_top(TAP, _GAP)
    name, bar = head.columns(2, _GAP)
    _suspect(p, name.inset(4, 0), view)
    parts.blue_bar(p, bar, view)
    if not view.watching:
        accusation, box = box.cut_bottom(TAP, _GAP)
        buttons, box = box.cut_bottom(TAP, _GAP)
        _mug_buttons(p, buttons, view)
        _accusation_bar(p, accusation, view)
    if view.suspect and not view.watching:
        warning, box = box.cut_bottom(16, 2)
        p.text(warning.cx, warning.cy, words.MUG_ONCE, 13, p.theme.dim, align="centre")
    _facts(p, box, view)


def _phone_prompt(p: Picture, box: Box, view: View, rows: int) -> Box:
    """Draw the prompt at the top, clear of a keyboard, and return the room that is left."""
    question, box = box.cut_top(30, 2)
    parts.question(p, question, view, 21)
    if not view.watching:
        field, box = box.cut_top(TAP, _GAP)
        parts.answer_field(p, field, view)
    answers, box = box.cut_top(rows * (TAP + 5) - 5, _GAP)
    parts.answers(p, answers, view, 4, rows)
    return box


def _phone_figures(p: Picture, box: Box, view: View) -> None:
    meter, takings = box.cut_left(58, 14)
    parts.time_meter(p, meter, view)
    parts.takings(p, takings, view)


def _phone_buttons(p: Picture, box: Box, view: View, both: bool) -> Box:
    """Draw a row of buttons along the bottom, and return the room above it."""
    if view.watching:
        return box
    row, box = box.cut_bottom(TAP, _GAP)
    offered = _commands(view)
    if not view.naming:
        offered.append(commands.ACCUSE)
        if not both:
            offered.append(commands.SHOW_NOTES if view.turned_over else commands.SHOW_NAMES)
    mug, others = row.cut_left(row.columns(len(offered) + 1, _GAP)[0].w, _GAP)
    _mug_file_button(p, mug, view)
    _buttons(p, others, offered)
    return box


def _mug_file_button(p: Picture, box: Box, view: View) -> None:
    """Draw a phone's button for the mug file, with a second line that says how often it opens."""
    command = commands.MUG_FILE
    ink = widgets.plate(p, box, "plain", p.hot(box, command.action, command.label))
    spent = view.state.mug_used and not view.mug_still_open
    size, room = 17 if box.w > 90 else 14, box.w - 6
    p.text(box.cx, box.cy - 8, command.label, size, ink, "bold", "centre", room)
    note = "used" if spent else "once a case"
    p.text(box.cx, box.cy + 11, note, 12, p.theme.dim, align="centre", room=room)


def _papers(p: Picture, box: Box, view: View) -> None:
    """Draw the notebook or the wanted list, where there is no room for both."""
    if view.naming:
        facts, box = box.cut_bottom(max(min(box.h - _LIST_HEIGHT - 4, 64), 0), 4)
        parts.fitted(p, facts, words.facts(view.state), 14, p.theme.dim)
    if view.naming or view.turned_over:
        parts.wanted_list(p, box, view, across=3 if box.h >= 4 * TAP + 8 else 4)
    else:
        _notebook_and_jar(p, box, view)


def _notebook_and_jar(p: Picture, box: Box, view: View) -> None:
    parts.notebook(p, box, view)
    parts.jar(p, Box(box.right - 42, box.y + 4, 36, 42), view)


def _tall(p: Picture, screen: Box, view: View) -> None:
    figures, box = screen.inset(8, 6).cut_top(40, 4)
    _phone_figures(p, figures, view)
    message, box = box.cut_top(42)
    parts.message(p, message, view, 15)
    box = _phone_prompt(p, box, view, 2 if view.easy and not view.naming and box.h > 470 else 1)
    both = box.h >= _LEAST_NOTEBOOK + _LIST_HEIGHT + TAP + 2 * _GAP
    box = _phone_buttons(p, box, view, both)
    if both:
        names, notebook = box.cut_bottom(_LIST_HEIGHT, _GAP)
        _notebook_and_jar(p, notebook, view)
        parts.wanted_list(p, names, view, across=4)
    else:
        _papers(p, box, view)
    parts.raid(p, screen, screen.y + 104, view)


def _short(p: Picture, screen: Box, view: View) -> None:
    box = screen.inset(8, 4)
    left, papers = box.cut_left(max(box.w * 0.53, 366), 10)
    _papers(p, papers, view)
    rows = 2 if view.easy and not view.naming and left.h > 320 else 1
    left = _phone_buttons(p, _phone_prompt(p, left, view, rows), view, both=False)
    figures, message = left.cut_bottom(38, 2)
    parts.message(p, message, view, 15)
    _phone_figures(p, figures, view)
    parts.raid(p, screen, figures.bottom, view)

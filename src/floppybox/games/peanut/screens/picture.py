"""The work area, laid out for a wide screen, an upright phone and a phone on its side."""

from floppybox.games.peanut.rules.state import LAST_ROUND
from floppybox.games.peanut.screens import picture_line_up, picture_rap_sheet, picture_sheets, words
from floppybox.games.peanut.screens import picture_parts as parts
from floppybox.games.peanut.screens.view import (
    ASK_TO_RESTART,
    CLOSE,
    CROSS_FACE,
    LAST_FACE,
    LINE_UP,
    NAME_THE_THIEF,
    NEXT_FACE,
    TURN_OVER,
    View,
    typed,
)
from floppybox.ui import widgets
from floppybox.ui.geometry import TAP, Box
from floppybox.ui.input import Action
from floppybox.ui.picture import Picture

_LARGEST = (1400, 860)
_GAP = 6  # on a phone
_LIST_HEIGHT = 3 * TAP + 8
_LEAST_NOTEBOOK = 270
_ANSWER_ROW, _ANSWER_WIDTH = 45, 80  # what one of easy mode's answers needs on a wide screen


def draw(p: Picture, box: Box, view: View) -> None:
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
    else:
        (_tall if p.shape == "tall" else _short)(p, box, view)


def _wide(p: Picture, screen: Box, view: View) -> None:
    box = Box.around(screen.cx, screen.cy, min(screen.w, _LARGEST[0]), min(screen.h, _LARGEST[1]))
    below = (136 if view.watching else 188) + _ANSWER_ROW * view.easy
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
    (_mug_help if view.screen == "mug" else _prompt)(p, widgets.panel(p, prompt), view)
    parts.raid(p, screen, jar.y + 190, view)


def _mug_window(p: Picture, box: Box, view: View) -> None:
    bar, window = box.cut_bottom(TAP, 8)
    if view.suspect:
        _face(p, window, view)
    else:
        parts.wanted_list(p, window, view, across=2)
    parts.blue_bar(p, bar, view)


def _face(p: Picture, box: Box, view: View) -> None:
    if suspect := view.suspect:
        photo = parts.mug_shot(p, box, suspect, suspect.name in view.crossed)
        p.hot(photo, NEXT_FACE, suspect.name, other=CLOSE)
    else:
        p.paragraph(box.inset(20), words.MUG_LOCKED, 18, p.theme.dim, align="centre", middle=True)


def _suspect(p: Picture, box: Box, view: View) -> None:
    if suspect := view.suspect:
        label = f"Suspect {words.place(view.state, suspect)}"
        widgets.stat(p, box, label, suspect.name, p.theme.accent)
    elif view.accused:
        widgets.stat(p, box, "Suspect", view.accused, p.theme.accent)
    else:
        widgets.stat(p, box, "Suspect", "Unknown", p.theme.dim)


def _accusation_bar(p: Picture, box: Box, view: View) -> None:
    browsing = view.screen == "mug"
    kind: widgets.Kind = "primary" if browsing else "plain"
    widgets.button(p, box, words.BAR, NAME_THE_THIEF, kind=kind, key="A" * browsing, size=19)


def _prompt(p: Picture, box: Box, view: View) -> None:
    head, box = box.cut_top(TAP, 8)
    commands = _commands(view)
    buttons, question = head.cut_right(96 * len(commands) + 8 * (len(commands) - 1), 8)
    terms, question = question.cut_top(16, 2)
    p.text(terms.x, terms.cy, words.terms(view.state), 15, p.theme.dim, room=terms.w)
    parts.question(p, question, view, 27)
    field, answers = box.cut_top(52, 8)
    if view.watching:
        answers = box
    else:
        _buttons(p, buttons, commands, 8)
        parts.answer_field(p, field, view)
    if view.easy and not view.naming:
        parts.answers(p, answers, view, int(answers.w // _ANSWER_WIDTH), down=2)
    else:
        row = answers._replace(w=answers.w if view.naming else 560, h=min(answers.h, TAP))
        parts.answers(p, row, view)


def _commands(view: View) -> dict[str, Action]:
    restartable = view.state.round == LAST_ROUND and view.state.prompt
    return ({"Restart": ASK_TO_RESTART} if restartable else {}) | {"Bank": typed("bank")}


def _buttons(p: Picture, box: Box, actions: dict[str, Action], gap: float = _GAP) -> None:
    for cell, (label, action) in zip(box.columns(len(actions), gap), actions.items(), strict=True):
        widgets.button(p, cell, label, action, size=17 if cell.w > 90 else 14)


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
    if suspect := view.suspect:
        widgets.button(p, previous, "Previous", LAST_FACE, size=size)
        label = "Put back" if suspect.name in view.crossed else "Cross off"
        widgets.button(p, cross, label, CROSS_FACE, key="X", size=size)
        widgets.button(p, line_up, "Line-up", LINE_UP, key="L", size=size)
    widgets.button(p, close, "Close file", CLOSE, key="Esc", size=size)


def _line_up(p: Picture, screen: Box, view: View) -> None:
    wide = p.shape == "wide"
    box = Box.around(screen.cx, screen.cy, min(screen.w, _LARGEST[0]), min(screen.h, _LARGEST[1]))
    box = box.inset(16, 10) if wide else box.inset(8, 6)
    if p.shape == "tall":
        side, faces = box.cut_bottom(max(2 * TAP + 84, box.h - box.w * 1.6), _GAP)
    else:
        side, faces = box.cut_right(430 if wide else 210, 12 if wide else _GAP)
    picture_line_up.draw(p, faces, view)
    bar, side = side.cut_bottom(TAP, _GAP)
    accuse = f"Accuse {view.chosen.name}" if view.chosen else words.BAR if bar.w > 300 else "Accuse"
    widgets.button(p, bar, accuse, NAME_THE_THIEF, kind="primary", key="A", size=19)
    buttons, side = side.cut_bottom(TAP, _GAP)
    single, close = buttons.columns(2, _GAP)
    widgets.button(p, single, "One by one", LINE_UP, key="L", size=16)
    widgets.button(p, close, "Close file", CLOSE, key="Esc", size=16)
    advice, side = side.cut_bottom({"wide": 52, "tall": 20, "short": 36}[p.shape], 2)
    told = f"{words.TURN_DOWN} {words.MUG_ONCE}" if wide else words.TURN_DOWN
    parts.fitted(p, advice.inset(4, 0), told, 16 if wide else 13, p.theme.dim)
    _facts(p, side, view)


def _facts(p: Picture, box: Box, view: View) -> None:
    """The notebook, or where it will not fit, what it says."""
    if box.h > _LEAST_NOTEBOOK and box.w > 300:
        parts.notebook(p, box, view)
    else:
        parts.paper(p, box)
        parts.fitted(p, box.inset(10, 3), words.facts(view.state), 16, p.theme.ink)


def _phone_mug_file(p: Picture, box: Box, view: View) -> None:
    if p.shape == "tall":
        below = 140 if view.watching else 260
        face, box = box.cut_top(min(box.w + 44 * p.theme.few_colours, box.h - below), _GAP)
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
    """From the top down, where a keyboard cannot cover it. Returns the room that is left."""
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
    """Along the bottom. Returns the room above them."""
    if view.watching:
        return box
    row, box = box.cut_bottom(TAP, _GAP)
    actions = {"Mug file": typed("mug"), **_commands(view)}
    if not view.naming:
        turn_over = {"Notes" if view.turned_over else "Names": TURN_OVER}
        actions |= {"Accuse": NAME_THE_THIEF} | ({} if both else turn_over)
    _buttons(p, row, actions)
    return box


def _papers(p: Picture, box: Box, view: View) -> None:
    """The notebook or the wanted list, where there is no room for both."""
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

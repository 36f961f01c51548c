"""Draws the parts of the work area. Each fits itself to the box that it is given."""

from math import ceil

from floppybox.games.peanut.art import props
from floppybox.games.peanut.art.portrait import portrait, wall_color, wall_marks
from floppybox.games.peanut.rules.state import FORTUNE, FULL_TIME, HINT_LENGTH
from floppybox.games.peanut.rules.suspects import Suspect
from floppybox.games.peanut.rules.traits import CATEGORIES, spelt
from floppybox.games.peanut.screens import commands, words
from floppybox.games.peanut.screens.view import CLOSE, NEXT_FACE, View, typed
from floppybox.ui import text as metrics
from floppybox.ui import widgets
from floppybox.ui.geometry import Box
from floppybox.ui.picture import Picture
from floppybox.ui.theme import Colour, mix, readable_on

# Inks for paper, which is light in every theme.
RED_INK, BLUE_INK, GREEN_INK = "#b3202c", "#1a3fa8", "#14693a"
_BLUE_BAR = "#2459d6"


def ink(p: Picture, color: Colour) -> Colour:
    """Return a colored ink, or the plain one in a theme whose colors cannot be read on paper."""
    return p.theme.ink if p.theme.few_colours else color


def pencil(p: Picture) -> Colour:
    """Return the colour for lesser text on paper."""
    return ink(p, mix(p.theme.ink, p.theme.paper, 0 if p.theme.name == "contrast" else 0.32))


def paper(p: Picture, box: Box, fill: Colour = "") -> None:
    """Draw a sheet of paper."""
    p.rect(box, fill or p.theme.paper, 10, p.theme.line if p.theme.name == "original" else "", 1.5)


def fitted(
    p: Picture, box: Box, text: str, size: float, color: Colour = "", font: metrics.Font = "regular"
) -> None:
    """Draw a paragraph in the middle of a box, in type small enough to stay inside."""
    room = box.h / metrics.LINE_HEIGHT
    while size > 10 and len(metrics.wrap(text, box.w, size, font)) * size > room:
        size -= 1
    with p.clipped(box):
        p.paragraph(box, text, size, color, font, middle=True)


def notebook(p: Picture, box: Box, view: View) -> None:
    """Draw a line for each category, with its fact in ink and its misses struck out."""
    state = view.state
    paper(p, box)
    head, *rows = box.inset(0, 4).rows(len(CATEGORIES) + 1)
    size = min(head.h * 0.62, box.w / 22, 20)
    margin = box.x + size * 7.6
    p.text(head.x + 14, head.cy, "FACTS-ON-FILE", size * 0.9, ink(p, RED_INK), "bold")
    for category, row in zip(CATEGORIES, rows, strict=True):
        asked = category == state.prompt and not view.naming
        if asked:
            p.rect(row.inset(2, 0), "#55ffff" if p.theme.few_colours else "#ffdf7e")
        p.rect(Box(row.x + 2, row.y, row.w - 4, 1), "#b9cde3")
        color = p.theme.ink if asked or category in state.facts else pencil(p)
        p.text(row.x + 14, row.cy, category.capitalize(), size * 0.92, color)
        _entries(p, Box(margin + 10, row.y, row.right - margin - 20, row.h), view, category, size)
    p.rect(Box(margin, rows[0].y, 1.2, box.bottom - rows[0].y - 2), "#e58f8f")


def _entries(p: Picture, row: Box, view: View, category: str, size: float) -> None:
    x = row.x
    fact = view.state.facts.get(category)
    if fact:
        x += p.text(x, row.cy, fact, size * 1.05, ink(p, BLUE_INK), "bold", room=row.w) + size
    for miss in words.misses(view.state, category):
        if row.right - x < 2 * size:
            break
        clue = spelt(category, miss)  # an unknown word rules nobody out
        if clue:
            text, color = " + ".join(clue), ink(p, RED_INK)
        else:
            text, color = f"{miss}?", pencil(p)
        width = p.text(x, row.cy, text, size * 0.95, color, room=row.right - x)
        if clue:
            p.rect(Box(x - 2, row.cy + 1, width + 4, 1.2), color)
        x += width + size * 0.8


def wanted_list(p: Picture, box: Box, view: View, across: int) -> None:
    """Draw the names on a poster. A click crosses one off, or picks it when a name is due."""
    paper(p, box)
    names = view.state.gang.names
    down = ceil((len(names) + 1) / across)
    head, *tiles = box.inset(4).tiles(across, down)
    size = min(head.w / 6.2, head.h * 0.42, 23)
    for line, word in zip((-0.48, 0.48), ("MOST", "WANTED"), strict=True):
        p.text(head.cx, head.cy + line * size, word, size * 0.95, ink(p, RED_INK), "bold", "centre")
    for name, tile in zip(names, tiles, strict=False):
        lit = p.hot(tile, view.name_action(name), name, other=CLOSE)
        picked = view.accused == name
        crossed = name in view.crossed and not picked
        edge = p.theme.ink if lit else mix(p.theme.paper, p.theme.ink, 0.2)
        p.rect(tile.inset(3), ink(p, RED_INK) if picked else "", 7, edge, 1.2)
        color = pencil(p) if crossed else p.theme.ink
        if picked:
            color = p.theme.paper
        width = p.text(tile.cx, tile.cy, name, size, color, "bold", "centre", tile.w - 12)
        if crossed:
            strike(p, Box.around(tile.cx, tile.cy, width + 16, size * 0.5), ink(p, RED_INK))


def strike(p: Picture, box: Box, color: Colour) -> None:
    """Cross a box out with one diagonal line."""
    p.line([(box.x, box.bottom), (box.right, box.y)], color, 3)


def photograph(p: Picture, box: Box, suspect: Suspect) -> None:
    """Draw a suspect's portrait against the wall."""
    bleached = p.theme.few_colours
    p.rect(box, wall_color(suspect, bleached))
    if not bleached:
        p.art(wall_marks(), box)
    p.art(portrait(suspect, bleached), box)


def mug_shot(p: Picture, box: Box, suspect: Suspect, crossed: bool = False) -> Box:
    """Draw a portrait and return its box. A theme of few colors has them named beneath."""
    if p.theme.few_colours:
        caption, box = box.cut_bottom(42, 2)
        paper(p, caption)
        fitted(p, caption.inset(8, 2), words.colors(suspect), 14, p.theme.ink)
    photo = box.fit(1, 1)
    p.rect(photo, "#ffffff", 6)
    photograph(p, photo.inset(5), suspect)
    if crossed:
        side = photo.w * 0.13
        mark = Box(photo.right - side * 1.4, photo.bottom - side * 1.4, side, side)
        p.circle(mark.cx, mark.cy, side * 0.62, "#ffffff", ink(p, RED_INK), 3)
        for ends in (
            mark.inset(side * 0.24),
            Box.around(mark.cx, mark.cy, side * 0.52, -side * 0.52),
        ):
            strike(p, ends, ink(p, RED_INK))
    return photo


def blue_bar(p: Picture, box: Box, view: View) -> None:
    """Draw the bar that opens the mug file, and then flips through it."""
    spent = view.state.mug_used and not (view.suspect or view.mug_still_open)
    if view.suspect:
        label = commands.NEXT_FACE.label
    elif view.mug_still_open:
        label = "Back to the faces"
    elif spent:
        label = "Mug file used"
    else:
        label = "Open the mug file (once a case)"
    lit = p.hot(box, NEXT_FACE if view.screen == "mug" else typed("mug"), label, other=CLOSE)
    fill = mix(_BLUE_BAR, "#ffffff", 0.12) if lit else _BLUE_BAR
    if p.theme.few_colours:
        fill = "#55ffff"
    p.rect(box, "" if spent else fill, widgets.RADIUS, fill, 1.5)
    color = p.theme.dim if spent else readable_on(fill)
    p.text(box.cx, box.cy, label, 18, color, "bold", "centre", box.w - 16)


def jar(p: Picture, box: Box, view: View) -> None:
    """Draw the jar, which empties as the time runs out."""
    level = ceil(view.meter * props.JAR_LEVELS / FULL_TIME)
    p.art(props.jar(level), box.fit(*props.JAR_SIZE))


def time_meter(p: Picture, box: Box, view: View) -> None:
    """Draw the time left, with a notch for each wrong guess that it would bear."""
    theme, offset = p.theme, view.state.offset
    color = theme.bad if view.state.time <= offset else theme.accent
    figure = f"{view.meter:.0f}"
    if p.shape == "wide":
        bar = Box(box.x + 62, box.y + box.h * 0.66 - 8, box.w - 62, 16)
    else:
        bar = _underline(box)
    widgets.stat(p, box, words.stats(view.state)["time"].label, figure, color)
    gauge(p, bar, view.meter / FULL_TIME, color)
    for points in range(offset, FULL_TIME, offset):
        p.rect(Box(bar.x + bar.w * points / FULL_TIME - 1, bar.y, 2, bar.h), theme.panel)


def _underline(box: Box) -> Box:
    return Box(box.x, box.bottom - 2, box.w, 4)


def gauge(p: Picture, box: Box, share: float, color: Colour) -> None:
    """Draw a bar that is filled to a share between 0 and 1."""
    p.rect(box, p.theme.raised, 4, p.theme.line)
    p.rect(box._replace(w=box.w * min(share, 1)), color, 4)


def takings(p: Picture, box: Box, view: View) -> None:
    """Draw the reward and the wealth in a row. A phone has the round and the offset first."""
    stats = words.stats(view.state)

    def draw(id_: str, place: Box, color: Colour = "") -> None:
        widgets.stat(p, place, stats[id_].label, stats[id_].value, color)

    if p.shape != "wide":
        small, box = box.cut_left(box.w * 0.38)
        round_, offset = small.columns(2, 4)
        draw("round", round_)
        draw("offset", offset)
    reward, wealth = box.cut_left(box.w * 0.45, 8)
    draw("reward", reward, p.theme.accent)
    draw("wealth", wealth, p.theme.good)
    gauge(p, _underline(wealth), view.state.ledger.money / FORTUNE, p.theme.good)


def message(p: Picture, box: Box, view: View, size: float) -> None:
    """Draw the game's latest message, in the colour of its tone."""
    fitted(p, box, view.message, size, getattr(p.theme, view.tone))


def question(p: Picture, box: Box, view: View, size: float) -> None:
    """Draw the prompt, with its category picked out."""
    text, category = words.question(view), "" if view.naming else view.state.prompt or ""
    lead = words.GUESS if category else text
    size = min(size, box.w / metrics.width(text, 1, "bold"))
    x = box.x + p.text(box.x, box.cy, lead, size, font="bold")
    p.text(x, box.cy, category, size, p.theme.accent, "bold")


def answer_field(p: Picture, box: Box, view: View) -> None:
    """Draw the field for a guess or a name, with the button that enters it."""
    send, field = box.cut_right(96, 8)
    label, placeholder = ("Accuse", "A name") if view.naming else ("Guess", "Your own words")
    widgets.field(p, field, view.line, words.question(view), placeholder=placeholder)
    if view.insisting and not view.naming:
        widgets.button(p, send, "Insist", view.submit)
    else:
        widgets.button(p, send, label, view.submit, kind="primary")


def answers(p: Picture, box: Box, view: View, across: int = HINT_LENGTH, down: int = 1) -> None:
    """Draw the examples, or in easy mode a page of all the answers. A click guesses one."""
    if view.naming and view.watching:
        return
    if view.naming:
        if view.state.prompt:
            way_back, box = box.cut_right(96, 8)
            widgets.command_button(p, way_back, commands.NOT_YET)
        fitted(p, box, "Type a name, or pick one.", 16, p.theme.dim)
        return
    offers = [(answer, typed(answer)) for answer in view.offers]
    if not view.easy:
        wide = p.shape == "wide"
        label, box = box.cut_left(84 if wide else 44, 2)
        lead = "EXAMPLES" if wide else "E.G."
        if view.nearest:
            lead = "TRY"
        p.text(label.x, label.cy, lead if offers else "", 13, p.theme.dim, "bold", room=label.w)
        across = HINT_LENGTH
    elif len(offers) > across * down:
        room = across * down - 1
        page = view.answers_page % ceil(len(offers) / room)
        offers = offers[page * room : (page + 1) * room]
        last = box.tiles(across, down, 5)[-1]
        widgets.command_button(p, last, commands.MORE_ANSWERS, kind="quiet")
    for tile, (answer, action) in zip(box.tiles(across, down, 5), offers, strict=False):
        widgets.button(p, tile, answer, action, size=16 if tile.w > 100 else 14)


def runner(p: Picture, x: float, ground: float, height: float, stride: int) -> None:
    """Draw the running thief, centred on x and standing on `ground`."""
    width = height * props.THIEF_SIZE[0] / props.THIEF_SIZE[1]
    p.art(props.thief(stride % props.STRIDES), Box(x - width / 2, ground - height, width, height))


def raid(p: Picture, box: Box, ground: float, view: View) -> None:
    """Draw the thief in a spotlight, as he runs in from the left and off with some time."""
    if not view.raiding:
        return
    height = 130 if p.shape == "wide" else 84
    x = box.x - height + (box.w + 2 * height) * view.progress
    with p.clipped(box):
        p.circle(x, ground - height / 2, height * 0.72, "#ffe9a8", p.theme.ink, 3)
        runner(p, x, ground, height, view.stride)
        p.text(
            x - height * 0.3,
            ground - height * 0.88,
            f"−{view.stolen}",
            height / 5,
            RED_INK,
            "bold",
            "centre",
        )

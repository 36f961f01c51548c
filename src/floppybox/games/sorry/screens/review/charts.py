"""Draws the review's two charts, each as a picture, as cells and in words."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from floppybox.engine.phrases import counted, listed
from floppybox.games.sorry.art.paints import text_colour
from floppybox.games.sorry.bots.coach import Draws, Review
from floppybox.games.sorry.rules.cards import CARDS
from floppybox.games.sorry.screens import sentences
from floppybox.games.sorry.screens.picture import parts
from floppybox.ui.blocks import Figure
from floppybox.ui.geometry import Box
from floppybox.ui.grid import BOLD, REVERSE, Grid
from floppybox.ui.picture import Picture
from floppybox.ui.text import shorten

COSTLY = 0.02  # a choice that gave up this much of a chance is marked

_BARS = " ▁▂▃▄▅▆▇█"
_NAME_COLUMNS = 9
_STAGES = {"a quarter": 0.25, "half": 0.5, "three quarters": 0.75}
_EMBLEMS_ON_A_LINE = 3


class Course(NamedTuple):
    """One side's chance before the first card, and after each."""

    colour: int
    players: list[str]
    chances: list[float]
    slips: list[int]  # the places in `chances` that a costly choice of its own led to


def courses(review: Review, names: Mapping[int, str]) -> list[Course]:
    """Return each side's course. Partners share one."""
    found = []
    for seat, colour in enumerate(review.rules.colours):
        side = review.rules.sides[colour].colours
        if colour == min(side):
            line = [review.opening[seat], *(turn.chances[seat] for turn in review.turns)]
            own = (turn for turn in review.turns if turn.before.turn in side)
            slips = [turn.number + 1 for turn in own if turn.cost >= COSTLY]
            found.append(Course(colour, [names[each] for each in side], line, slips))
    return found


def chances(review: Review, names: Mapping[int, str], height: float) -> Figure:
    """Return the chart of each side's chance of winning, card by card."""
    lines = courses(review, names)
    words = "\n".join(map(_course_words, lines))
    picture, cells = partial(_course_picture, lines), partial(_course_cells, lines)
    return Figure(height, picture, 2 * len(lines) + 1, cells, words)


def _course_words(course: Course) -> str:
    last = len(course.chances) - 1
    stages = [f"{course.chances[round(last * at)]:.0%} at {name}" for name, at in _STAGES.items()]
    slips = counted(len(course.slips), "costly choice")
    side = listed(course.players)
    return f"{side}: a chance of {listed(stages)} of the game, with {slips}."


def _course_picture(lines: Sequence[Course], p: Picture, box: Box) -> None:
    theme, last = p.theme, max(len(lines[0].chances) - 1, 1)
    legend, box = box.cut_bottom(24, 2)
    plot = Box(box.x + 42, box.y + 12, box.w - 54, box.h - 24)
    for share in (0, 0.5, 1):
        y = plot.bottom - share * plot.h
        p.rect(Box(plot.x, y, plot.w, 1), theme.line)
        p.text(plot.x - 8, y, f"{share:.0%}", 13, theme.dim, align="right")
    ways = [
        [
            (plot.x + plot.w * n / last, plot.bottom - plot.h * at)
            for n, at in enumerate(line.chances)
        ]
        for line in lines
    ]
    for line, way in zip(lines, ways, strict=True):
        p.line(way, text_colour(theme, line.colour), 2.2)
    for number, (line, way) in enumerate(zip(lines, ways, strict=True), 1):
        for stop in range(_EMBLEMS_ON_A_LINE):
            share = (stop + number / (len(lines) + 1)) / _EMBLEMS_ON_A_LINE
            parts.badge(p, *way[int(share * (len(way) - 1))], 18, line.colour)
        for slip in line.slips:
            p.circle(*way[slip], 5.5, theme.panel, text_colour(theme, line.colour), 2.2)
    p.circle(legend.x + 6, legend.cy, 5.5, "", theme.text, 2.2)
    p.text(legend.x + 18, legend.cy, "a costly choice; other swings are luck", 14, theme.dim)
    p.text(legend.right, legend.cy, counted(last, "card"), 14, theme.dim, align="right")


def _course_cells(lines: Sequence[Course], grid: Grid) -> None:
    """Draw two rows of bars for each side, or without Unicode one row of tenths."""
    width, full = grid.width - _NAME_COLUMNS - 1, len(_BARS) - 1
    for row, line in enumerate(lines):
        ink, y, last = text_colour(grid.theme, line.colour), 2 * row, max(len(line.chances) - 1, 1)
        if len(line.players) > 1:
            grid.put(0, y, f"{shorten(line.players[0], _NAME_COLUMNS - 2)} &", ink, style=BOLD)
        grid.put(0, y + 1, shorten(line.players[-1], _NAME_COLUMNS), ink, style=BOLD)
        for x in range(width):
            chance = line.chances[round(x * (len(line.chances) - 1) / (width - 1))]
            height = max(round(chance * 2 * full), 1)
            upper, lower = _BARS[max(height - full, 0)], _BARS[min(height, full)]
            if not grid.unicode:
                upper, lower = " ", str(min(int(chance * 10), 9))
            grid.put(_NAME_COLUMNS + 1 + x, y, upper, ink)
            grid.put(_NAME_COLUMNS + 1 + x, y + 1, lower, ink)
        for slip in line.slips:
            grid.put(
                _NAME_COLUMNS + 1 + round(slip * (width - 1) / last), y, "!", style=BOLD | REVERSE
            )
    scale = "Chances" if grid.unicode else "Chances in tenths"
    legend = f"{scale}. ! is a costly choice; other swings are luck."
    grid.put(_NAME_COLUMNS + 1, 2 * len(lines), legend, grid.theme.dim)


def draws(review: Review, names: Mapping[int, str]) -> Figure:
    """Return the chart of the cards that each player drew."""
    counts = dict(zip(names, review.draws, strict=True))
    words = "\n".join(_draws_words(names[colour], drawn) for colour, drawn in counts.items())
    picture, cells = partial(_draws_picture, counts, names), partial(_draws_cells, counts, names)
    return Figure(92 + 82 * len(counts), picture, len(CARDS) + 2, cells, words)


def _draws_words(name: str, drawn: Sequence[Draws]) -> str:
    each = (f"{d.drawn} of the {sentences.FACES[d.card]} ({d.expected:.1f})" for d in drawn)
    return f"{name} drew (and could expect) {', '.join(each)}."


def _draws_picture(
    counts: dict[int, list[Draws]], names: Mapping[int, str], p: Picture, box: Box
) -> None:
    theme = p.theme
    most = max(max(d.drawn, d.expected, 1) for drawn in counts.values() for d in drawn)
    legend, box = box.cut_bottom(24, 4)
    faces, box = box.cut_bottom(58, 6)
    margin = 120 if box.w > 600 else 24
    for card, place in zip(CARDS, faces.cut_left(margin)[1].columns(len(CARDS), 3), strict=True):
        parts.card(p, place, card)
    for (colour, drawn), row in zip(counts.items(), box.rows(len(counts), 6), strict=True):
        label, row = row.cut_left(margin)
        ink = text_colour(theme, colour)
        parts.badge(p, label.x + 10, label.bottom - 14, 20, colour)
        if margin > 24:
            p.text(
                label.x + 28, label.bottom - 14, names[colour], 16, ink, "bold", room=margin - 32
            )
        p.rect(Box(row.x, row.bottom, row.w, 1), theme.line)
        scale = (row.h - 18) / most
        for each, place in zip(drawn, row.columns(len(CARDS), 3), strict=True):
            bar = place.inset(place.w * 0.25, 0).cut_bottom(each.drawn * scale)[0]
            mark = Box.around(place.cx, place.bottom - each.expected * scale, place.w * 0.8, 2)
            p.rect(bar, ink, 3)
            p.rect(mark.inset(-1), theme.panel)
            p.rect(mark, theme.text)
            p.text(place.cx, min(bar.y, mark.y) - 9, str(each.drawn), 13, align="centre")
    p.rect(Box(legend.x, legend.cy - 1, 22, 2), theme.text)
    p.text(legend.x + 30, legend.cy, "expected, from the number of cards drawn", 14, theme.dim)


def _draws_cells(counts: dict[int, list[Draws]], names: Mapping[int, str], grid: Grid) -> None:
    step = (grid.width - _NAME_COLUMNS) // len(counts)
    grid.put(0, 0, "Card", grid.theme.dim)
    for y, card in enumerate(CARDS, 2):
        grid.put(0, y, sentences.FACES[card], grid.theme.accent, style=BOLD)
    for column, (colour, drawn) in enumerate(counts.items()):
        x, ink = _NAME_COLUMNS + column * step, text_colour(grid.theme, colour)
        grid.put(x, 0, shorten(names[colour], step - 1), ink, style=BOLD)
        grid.put(x, 1, "drew expected", grid.theme.dim)
        for y, each in enumerate(drawn, 2):
            end = grid.put(x, y, f"{each.drawn:4}", style=BOLD)
            grid.put(end, y, f"{each.expected:9.1f}", grid.theme.dim)

"""Lays a game of CMAZE out for a wide screen, an upright phone and a phone on its side."""

from dataclasses import replace

from floppybox.engine.medals import Medal, MedalScores
from floppybox.games.cmaze.art import drawings
from floppybox.games.cmaze.rules.maze import COLS, ROWS
from floppybox.games.cmaze.screens import commands, picture_ball, picture_board
from floppybox.games.cmaze.screens.picture_board import Board
from floppybox.games.cmaze.screens.view import LEAD, RUN, SCORE, View
from floppybox.kit.commands import BACK
from floppybox.ui import medals, widgets
from floppybox.ui import text as metrics
from floppybox.ui.commands import Command
from floppybox.ui.geometry import TAP, Box
from floppybox.ui.input import Action
from floppybox.ui.picture import Picture
from floppybox.ui.stats import Stat

_PAD = 3 * TAP + 12
_HEAD, _FOOT = 64, 104
_HURRY_SECONDS = 10
_TINY_CELL = 10


def draw(p: Picture, box: Box, view: View) -> None:
    """Draw the game in the layout that suits the screen's shape."""
    {"wide": _wide, "tall": _tall, "short": _short}[p.shape](p, box, view)


def _wide(p: Picture, box: Box, view: View) -> None:
    room = box.inset(20, 6)
    width = min(room.w, 1700)
    below = _FOOT
    if view.phase == "watched":
        below = _FOOT // 2 if view.shows_statistics else 0
    height = Board.within(Box(0, 0, width, room.h - _HEAD - below)).box.h
    head, rest = Box.around(room.cx, room.cy, width, _HEAD + height + below).cut_top(_HEAD - 4, 4)
    foot, middle = rest.cut_bottom(below)
    _whole_board(p, middle, view)
    name, head = head.inset(8, 0).cut_left(head.w * 0.22, 10)
    widgets.stat(p, name.inset(0, 3), view.mode, view.title)
    _scores(p, head.inset(0, 3), view)
    if view.phase == "watched":
        _statistics(p, foot.inset(foot.w / 5, 4), view)
        return
    pad, foot = foot.inset(6, 0).cut_left(138, 22)
    _pad(p, pad, view)
    buttons, line = foot.inset(0, 5).cut_bottom(TAP - 2, 4)
    in_row = [view.pause, *view.offered, commands.STATISTICS, commands.END]
    _buttons(p, buttons.columns(max(len(in_row), 5), 10), in_row, view)
    if view.shows_statistics:
        _statistics(p, line.cut_left(760)[0], view)
    elif not p.by_controller:
        advice = "Steer with the number pad or the arrows (two make a diagonal), or click a $."
        p.text(line.x + 4, line.cy, advice, 17, p.theme.dim, room=line.w)


def _tall(p: Picture, box: Box, view: View) -> None:
    head, rest = box.inset(8, 6).cut_top(44, 6)
    _scores(p, head.inset(4, 0), view)
    if view.phase != "watched":
        foot, rest = rest.cut_bottom(min(max(_PAD, rest.h * 0.27), 190), 8)
        pad, foot = foot.cut_right(foot.h, 8)
        _pad(p, pad, view)
        _stacked_buttons(p, foot.inset(0, 2.5), view)
    if view.shows_statistics:
        line, rest = rest.cut_bottom(34, 4)
        _statistics(p, line, view)
    small, large = rest.cut_top(min(rest.h * 0.23, 120), 6)
    near = Board.zoomed(large, view.animation.tail()[-1][1])
    far = Board.within(small)
    picture_ball.overview(p, far, view)
    picture_board.window(p, far, near, large)
    _aiming(p, far)
    with p.clipped(large):
        picture_board.scenery(p, near, view.scenery)
        picture_ball.draw(p, near, view)
    _aiming(p, near)
    _notice(p, large, view)


def _short(p: Picture, box: Box, view: View) -> None:
    rest = box.inset(6, 4)
    if view.phase != "watched":
        side, rest = rest.cut_right(_PAD, 6)
        pad, side = side.cut_bottom(_PAD, 4)
        _pad(p, pad, view)
        _stacked_buttons(p, side.inset(2.5, 0).cut_top(3 * TAP + 8)[0], view)
    head, rest = rest.cut_top(42, 2)
    _scores(p, head.inset(4, 0), view)
    if view.shows_statistics:
        line, rest = rest.cut_bottom(32, 2)
        _statistics(p, line, view)
    _whole_board(p, rest, view)


def _whole_board(p: Picture, room: Box, view: View) -> None:
    on = Board.within(room)
    picture_board.kept_scenery(p, on, view.scenery)
    picture_ball.draw(p, on, view)
    _aiming(p, on)
    _notice(p, on.box.inset(0, -16).overlap(room), view)


def way_back(p: Picture, row: Box) -> Box:
    """Draw a button that leaves the screen, at the start of a row. Return the rest of the row."""
    width, gap = (130, 12) if p.shape == "wide" else (TAP, 4)
    button, rest = row.cut_left(width, gap)
    widgets.command_button(p, button, replace(BACK, icon="left"), kind="quiet")
    return rest


def _aiming(p: Picture, on: Board) -> None:
    action = Action("aim" if on.across >= _TINY_CELL else "aim roughly")
    p.hot(on.box, action, "board", cells=(len(COLS), len(ROWS)), drag=True)


def _pad(p: Picture, box: Box, view: View) -> None:
    """Draw the direction pad. A thumb may stay down on it, and slide from one way to the next."""
    widgets.direction_pad(p, box, "steer", view.keys if p.shape == "wide" else None, middle="")
    p.hot(box, Action("pad"), "pad", cells=(3, 3), drag=True)


def _scores(p: Picture, box: Box, view: View) -> None:
    """Draw the figures, the medals and the time, in one row."""
    step = {"wide": 120, "tall": 62, "short": 72}[p.shape]
    for stat in view.scores:
        tile, box = box.cut_left(step)
        _stat(p, tile.cut_left(step - 6)[0], stat, view)
    if view.medals.needed or view.medals.pending:
        tile, box = box.cut_left(step * 1.9, step * 0.1)
        small_medals(p, tile, view.medals.needed, view.medals.shown)
    _time(p, box, view)


def _stat(p: Picture, box: Box, stat: Stat, view: View) -> None:
    run = view.state.run
    colour = ""
    if stat.id == SCORE:
        colour = p.theme.accent
    elif stat.id == LEAD and view.lead:
        colour = p.theme.good if view.lead > 0 else p.theme.bad
    elif stat.id == RUN and run.colour:
        colour = drawings.token_colour(p.theme, run.colour)
        size = min(box.h * 0.52, 30)
        x = box.x + metrics.width(stat.value, size, "bold") + size * 0.6
        _run_mark(p, Box.around(x, box.y + box.h * 0.66, size * 1.5), run.colour)
    widgets.stat(p, box, stat.label, stat.value, colour)


def _run_mark(p: Picture, box: Box, colour: str) -> None:
    """Draw the shape of the run's targets, or their letter where the board is in letters."""
    if p.theme.name == "original":
        letter = drawings.TOKENS[colour].letter
        p.text(box.cx, box.cy, letter, box.h / 1.5, p.theme.accent, "bold", "centre")
    else:
        p.art(drawings.token(p.theme, colour, lit=True, plain=True), box)


def small_medals(p: Picture, box: Box, needed: MedalScores, best: Medal | None) -> None:
    """Draw the three medals, each with its score once that is known."""
    for tile, medal in zip(box.columns(len(Medal)), Medal, strict=True):
        won = medals.is_won(medal, best)
        score = str(needed.get(medal, "…"))
        colour = p.theme.text if won else p.theme.dim
        if tile.w >= 64:
            medals.draw(p, Box(tile.x, tile.cy - 17.5, 28, 35), medal, won)
            p.text(tile.x + 32, tile.cy + 5, score, 18, colour, "bold", room=tile.w - 34)
        else:
            medals.draw(p, Box.around(tile.cx, tile.cy - 7, 20, 25), medal, won)
            p.text(tile.cx, tile.cy + 14, score, 13, colour, "bold", "centre")


def _time(p: Picture, box: Box, view: View) -> None:
    colour = p.theme.bad if view.left <= _HURRY_SECONDS * view.speed else p.theme.good
    clock, bar = box.cut_right(min(box.w, 1.7 * box.h), 4)
    widgets.stat(p, clock, "Time", view.clock, align="right")
    if bar.w >= 50:
        bar = Box(bar.x, bar.y + bar.h * 0.66 - 5, bar.w, 10)
        p.rect(bar, p.theme.raised, 5, "" if p.theme.name == "default" else p.theme.line)
        p.rect(bar._replace(w=bar.w * view.left / view.maze.ticks), colour, 5)


def _statistics(p: Picture, box: Box, view: View) -> None:
    if not view.shows_statistics:
        return
    weights = {stat: max(len(stat.label), 4) + 1 for stat in view.statistics}
    unit = box.w / sum(weights.values())
    for stat, weight in weights.items():
        tile, box = box.cut_left(unit * weight)
        widgets.stat(p, tile, stat.label, stat.value, align="centre")


def _stacked_buttons(p: Picture, box: Box, view: View) -> None:
    """Stack the buttons in pairs. Those that end the game lie furthest from the steering thumb."""
    shown = [commands.END, commands.STATISTICS, *view.offered, view.pause]
    pairs = [shown[first : first + 2] for first in range(0, len(shown), 2)]
    for row, pair in zip(box.rows(len(pairs), 3), pairs, strict=True):
        _buttons(p, row.columns(len(pair), 4), pair, view)


def _buttons(p: Picture, boxes: list[Box], shown: list[Command], view: View) -> None:
    size = 17 if p.shape == "wide" else 15
    for box, command in zip(boxes, shown, strict=False):
        kind: widgets.Kind = "primary" if command == view.pause and view.waiting else "plain"
        widgets.command_button(p, box, command, kind=kind, size=size)


def _notice(p: Picture, on: Box, view: View) -> None:
    """Draw a slim banner on the board's edge, where it hides neither the maze nor the ball."""
    if view.notice is None:
        return
    headline, advice = view.notice
    if view.waiting:
        advice = _while_waiting(p, advice, view)
    large, small = (22, 17) if p.shape == "wide" else (17, 14)
    lead = metrics.width(headline, large, "bold") + (small if advice else 0)
    width = min(lead + metrics.width(advice, small) + 44, on.w)
    height = 1.9 * large
    y = on.y + height / 2 if view.state.row in ROWS[-4:] else on.bottom - height / 2
    banner = Box.around(on.cx, y, width, height)
    p.rect(banner, p.theme.panel, height / 2, p.theme.accent, 1.5)
    p.text(banner.x + 22, y, headline, large, p.theme.accent, "bold")
    p.text(banner.x + 22 + lead, y + 1, advice, small, room=width - lead - 36)


def _while_waiting(p: Picture, advice: str, view: View) -> str:
    """Add how to start to some advice. An upright phone has room for only one of the two."""
    start = "Steer, or press Space." if p.shape == "wide" else "Tap a $, or steer."
    if view.hidden:
        start = "Steer, or press Space." if p.shape == "wide" else "Tap to roll."
    if p.by_controller:
        start = "Steer, or press A."
    if p.shape != "tall":
        return f"{advice} {start}".strip()
    return advice if view.colours and view.phase == "ready" else start

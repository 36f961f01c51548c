"""A game of CMAZE laid out for a wide screen, an upright phone and a phone on its side."""

from floppybox.engine.phrases import counted
from floppybox.games.cmaze.art import drawings
from floppybox.games.cmaze.rules.maze import COLS, ROWS
from floppybox.games.cmaze.rules.rules import CALMER, WILDER
from floppybox.games.cmaze.screens import picture_ball, picture_board
from floppybox.games.cmaze.screens.picture_board import Board
from floppybox.games.cmaze.screens.view import View
from floppybox.ui import text as metrics
from floppybox.ui import widgets
from floppybox.ui.geometry import TAP, Box
from floppybox.ui.input import Action, shell
from floppybox.ui.picture import Picture

_PAD = 3 * TAP + 12
_HEAD, _FOOT = 64, 104
_HURRY_SECONDS = 10
_TINY_CELL = 10


def draw(p: Picture, box: Box, view: View) -> None:
    {"wide": _wide, "tall": _tall, "short": _short}[p.shape](p, box, view)


def _wide(p: Picture, box: Box, view: View) -> None:
    room = box.inset(20, 6)
    width = min(room.w, 1700)
    below = _FOOT if view.phase != "watched" else _FOOT / 2 * view.statistics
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
    _buttons(p, buttons.columns(5, 10), view)
    if view.statistics:
        _statistics(p, line.cut_left(760)[0], view)
    else:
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
    if view.statistics:
        line, rest = rest.cut_bottom(34, 4)
        _statistics(p, line, view)
    small, large = rest.cut_top(min(rest.h * 0.23, 120), 6)
    near = Board.zoomed(large, view.animation.tail()[-1][1])
    far = Board.within(small)
    picture_ball.overview(p, far, view)
    picture_board.window(p, far, near, large)
    _aiming(p, far)
    with p.clipped(large):
        picture_board.scenery(p, near, view.maze)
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
    if view.statistics:
        line, rest = rest.cut_bottom(32, 2)
        _statistics(p, line, view)
    _whole_board(p, rest, view)


def _whole_board(p: Picture, room: Box, view: View) -> None:
    on = Board.within(room)
    picture_board.kept_scenery(p, on, view.maze)
    picture_ball.draw(p, on, view)
    _aiming(p, on)
    _notice(p, on.box, view)


def way_back(p: Picture, row: Box) -> Box:
    """A button that leaves the screen, at the start of a row. Returns the rest of the row."""
    button, rest = row.cut_left(130 if p.shape == "wide" else TAP, 12 if p.shape == "wide" else 4)
    widgets.button(p, button, "Back", shell("back"), kind="quiet", icon="left", key="Esc")
    return rest


def _aiming(p: Picture, on: Board) -> None:
    action = Action("aim" if on.across >= _TINY_CELL else "aim roughly")
    p.hot(on.box, action, "board", cells=(len(COLS), len(ROWS)), drag=True)


def _pad(p: Picture, box: Box, view: View) -> None:
    """A thumb may stay down on it, and slide from one direction to the next."""
    widgets.direction_pad(p, box, "steer", view.keys if p.shape == "wide" else None, middle="")
    p.hot(box, Action("pad"), "pad", cells=(3, 3), drag=True)


def _scores(p: Picture, box: Box, view: View) -> None:
    figures = [("Score", f"{view.state.score:,}", p.theme.accent)]
    if view.sweep:
        of = f"/{len(view.maze.targets)}" * (p.shape != "tall")
        figures.append(("Lit", f"{view.lit}{of}", ""))
    else:
        figures.append(("Randomness" if p.shape == "wide" else "Random", str(view.randomness), ""))
    if view.lead is not None and view.phase != "ready":
        colour = p.theme.good if view.lead > 0 else p.theme.bad if view.lead else ""
        figures.append(("Vs best", f"{view.lead:+}" if view.lead else "0", colour))
    elif view.best is not None:
        figures.append(("Best", f"{view.best:,}", ""))
    step = {"wide": 120, "tall": 62, "short": 72}[p.shape]
    for label, value, colour in figures:
        tile, box = box.cut_left(step)
        widgets.stat(p, tile, label, value, colour)
    if view.medals:
        tile, box = box.cut_left(step * 1.9, step * 0.1)
        medals(p, tile, view.medals, view.state.score)
    _time(p, box, view)


def medals(p: Picture, box: Box, needed: dict[str, int], score: int) -> None:
    """The three medals, each with its score, and filled in if it has been won."""
    for tile, (name, least) in zip(box.columns(len(needed)), needed.items(), strict=True):
        won, art_of = score >= least, drawings.medal(p.theme, name, score >= least)
        colour = p.theme.text if won else p.theme.dim
        if tile.w >= 64:
            p.art(art_of, Box(tile.x, tile.cy - 17.5, 28, 35))
            p.text(tile.x + 33, tile.cy + 5, str(least), 18, colour, "bold")
        else:
            p.art(art_of, Box.around(tile.cx, tile.cy - 7, 20, 25))
            p.text(tile.cx, tile.cy + 14, str(least), 13, colour, "bold", "centre")


def large_medals(p: Picture, box: Box, needed: dict[str, int], score: int) -> None:
    """The three medals at their largest, for the end of a game."""
    for tile, (name, least) in zip(box.columns(len(needed)), needed.items(), strict=True):
        won, height = score >= least, min(tile.h, tile.w * 0.5)
        medal = Box(tile.cx - height * 0.85, tile.cy - height / 2, height * 0.8, height)
        p.art(drawings.medal(p.theme, name, won), medal, 1 if won else 0.55)
        colour = p.theme.text if won else p.theme.dim
        words = Box(medal.right + 8, tile.cy - 20, tile.right - medal.right - 8, 50)
        widgets.stat(p, words, name, str(least), colour)


def _time(p: Picture, box: Box, view: View) -> None:
    colour = p.theme.bad if view.left <= _HURRY_SECONDS * view.speed else p.theme.good
    clock, bar = box.cut_right(min(box.w, 1.7 * box.h), 4)
    widgets.stat(p, clock, "Time", view.clock, align="right")
    if bar.w >= 50:
        bar = Box(bar.x, bar.y + bar.h * 0.66 - 5, bar.w, 10)
        p.rect(bar, p.theme.raised, 5, "" if p.theme.name == "default" else p.theme.line)
        p.rect(bar._replace(w=bar.w * view.left / view.maze.ticks), colour, 5)
        if bar.w >= 140:
            left = f"{counted(view.left, 'move')} left".upper()
            p.text(bar.x, box.y + box.h * 0.18, left, min(box.h * 0.28, 13), p.theme.dim, "bold")


def _statistics(p: Picture, box: Box, view: View) -> None:
    if not view.statistics:
        return
    weights = {label: max(len(label), 4) + 1 for label in view.figures}
    unit = box.w / sum(weights.values())
    for label, value in view.figures.items():
        tile, box = box.cut_left(unit * weights[label])
        widgets.stat(p, tile, label, str(value), align="centre")


def _stacked_buttons(p: Picture, box: Box, view: View) -> None:
    """What would end the game lies far from the pad, where no stray thumb finds it."""
    top, middle, bottom = box.rows(3, 3)
    stop, figures = top.columns(2, 4)
    lower = middle._replace(h=bottom.bottom - middle.y)
    if not view.sweep:
        _buttons(p, [bottom, *middle.columns(2, 4), figures, stop], view)
    else:
        again, pause = lower.columns(2, 4) if p.shape == "tall" else (middle, bottom)
        _buttons(p, [pause if view.may_retry else lower, again, again, figures, stop], view)


def _buttons(p: Picture, boxes: list[Box], view: View) -> None:
    pause, calmer, wilder, figures, stop = boxes
    wide, rolling = p.shape == "wide", view.phase == "rolling"
    size = 17 if wide else 15
    label, icon = ("Pause", "pause") if rolling else ("Roll", "play")
    kind: widgets.Kind = "primary" if view.waiting else "plain"
    widgets.button(p, pause, label, Action("pause"), kind=kind, icon=icon, key="Space")
    if not view.sweep:
        less, more = ("Less random", "More random") if wide else ("Calmer", "Wilder")
        widgets.button(p, calmer, less, Action("dial", CALMER), key=CALMER, size=size)
        widgets.button(p, wilder, more, Action("dial", WILDER), key=WILDER, size=size)
    elif view.may_retry:
        label, icon = ("Again", "") if p.shape == "tall" else ("Try again", "undo")
        widgets.button(p, calmer, label, Action("again"), icon=icon, key="A")
    label = "Statistics" if wide else "Stats"
    widgets.button(p, figures, label, Action("statistics"), key="0", size=size)
    widgets.button(p, stop, "End game" if wide else "End", Action("stop"), key="X", size=size)


def _notice(p: Picture, on: Box, view: View) -> None:
    """A slim banner on the board's edge, where it hides neither the maze nor the ball."""
    if view.notice is None:
        return
    headline, advice = view.notice
    if view.waiting:
        start = "Steer, or press Space." if p.shape == "wide" else "Tap a $, or steer."
        advice = start if p.shape == "tall" else f"{advice} {start}".strip()
    large, small = (22, 17) if p.shape == "wide" else (17, 14)
    lead = metrics.width(headline, large, "bold") + small * bool(advice)
    width, height = min(lead + metrics.width(advice, small) + 44, on.w), 1.9 * large
    y = on.y + height / 2 if view.state.row in ROWS[-4:] else on.bottom - height / 2
    banner = Box.around(on.cx, y, width, height)
    p.rect(banner, p.theme.panel, height / 2, p.theme.accent, 1.5)
    p.text(banner.x + 22, y, headline, large, p.theme.accent, "bold")
    p.text(banner.x + 22 + lead, y + 1, advice, small, room=width - lead - 36)

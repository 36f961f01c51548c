"""The pictures that take the whole screen: the title and the fortune."""

from floppybox.games.peanut.art import props
from floppybox.games.peanut.rules.state import State
from floppybox.games.peanut.rules.suspects import Suspect
from floppybox.games.peanut.screens import picture_parts as parts
from floppybox.games.peanut.screens import words
from floppybox.games.peanut.screens.view import CLOSE, View
from floppybox.ui.geometry import Box
from floppybox.ui.picture import Picture
from floppybox.ui.text import width
from floppybox.ui.theme import mix

_IRON = "#3a3f4d"


def title(p: Picture, box: Box, view: View) -> None:
    """Draw the title, where the thief scampers along a shelf past the jars he has emptied."""
    theme, inner = p.theme, box.inset(20, 8)
    inner = Box.around(inner.cx, inner.cy, inner.w, min(inner.h, inner.w * 1.25))
    foot, inner = inner.cut_bottom(inner.h * 0.16)
    band, head = inner.cut_bottom(inner.h * 0.5)
    size = min(head.h * 0.36, head.w / width("Peanut Butter?", 1, "bold"))
    y = head.bottom - size * 0.85
    p.text(head.cx, y - size * 0.98, "Who Stole the", size * 0.6, font="bold", align="centre")
    p.text(head.cx, y, "Peanut Butter?", size, theme.accent, "bold", "centre")
    _pantry(p, band._replace(x=box.x, w=box.w), view)
    small = 20 if p.shape == "wide" else 14
    p.text(foot.cx, foot.cy - small * 0.6, words.CREDIT, small, align="centre", room=foot.w)
    go_on = "Any button" if p.by_controller else "Any key, or a tap"
    p.text(foot.cx, foot.cy + small, go_on, small * 0.85, theme.dim, align="centre")
    p.hot(box, CLOSE, "Begin", other=CLOSE)


def _pantry(p: Picture, band: Box, view: View) -> None:
    shelf, wall = band.cut_bottom(band.h * 0.07)
    height = wall.h * 0.86
    x = wall.x - height + (wall.w + 2 * height) * view.progress if view.moving else wall.cx
    p.rect(wall, props.LAMPLIGHT)
    for stripe in wall.columns(int(wall.w / 22))[::2]:
        p.rect(stripe, mix(props.LAMPLIGHT, "#ffffff", 0.22))
    p.rect(shelf, "#8a5426")
    jar = wall.h * 0.36
    for place in wall.columns(int(wall.w / (jar * 1.25))):
        level = props.JAR_LEVELS if place.cx > x else 0
        spot = Box(place.x, wall.bottom - jar * 0.98, place.w, jar)
        p.art(props.jar(level), spot.fit(*props.JAR_SIZE))
    with p.clipped(band):
        parts.runner(p, x, shelf.cy + height * 0.03, height, view.stride)


def fortune(p: Picture, box: Box, state: State) -> None:
    """Draw the best payers behind bars, on either side of a jar that is full at last."""
    bank = state.ledger.bank
    payers = sorted(
        (s for s in state.gang.suspects if s.name in bank), key=lambda s: -bank[s.name].paid
    )
    places = box.fit(5.3, 1).columns(5, 6)
    p.art(props.jar(), places.pop(2).fit(*props.JAR_SIZE))
    for suspect, place in zip(payers, places, strict=False):
        _inmate(p, place.fit(1, 1), suspect, jailed=True)


def rogues_gallery(p: Picture, box: Box, state: State) -> None:
    """Draw all eleven at the end of a game, with bars before those who were caught."""
    across, down = {"wide": (4, 3), "tall": (3, 4), "short": (6, 2)}[p.shape]
    *places, last = box.fit(across, down).tiles(across, down, 6)
    p.art(props.jar(), last.fit(*props.JAR_SIZE))
    for suspect, place in zip(state.gang.suspects, places, strict=True):
        _inmate(p, place.fit(1, 1), suspect, jailed=suspect.name in state.ledger.bank)


def _inmate(p: Picture, cell: Box, suspect: Suspect, jailed: bool) -> None:
    parts.photograph(p, cell, suspect)
    for bar in cell.columns(4) if jailed else ():
        p.rect(Box.around(bar.cx, bar.cy, cell.w / 32, cell.h), _IRON)
    p.rect(cell, "", 0, _IRON, cell.w / 24)

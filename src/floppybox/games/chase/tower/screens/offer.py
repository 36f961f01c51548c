"""Shows the three gadgets on offer between two floors, in a picture, a terminal and words."""

from floppybox.engine.phrases import counted
from floppybox.games.chase.tower.rules.gadgets import USES
from floppybox.games.chase.tower.rules.plans import PLANS, POINTS_PER_SPARE_USE
from floppybox.games.chase.tower.rules.rules import TAKE
from floppybox.games.chase.tower.rules.state import OFFERED, State
from floppybox.games.chase.tower.screens.commands import ABOUT_GADGET, GADGET_COMMANDS
from floppybox.games.chase.tower.screens.view import View, coming_up
from floppybox.ui import text as metrics
from floppybox.ui import widgets
from floppybox.ui.geometry import Box
from floppybox.ui.grid import BOLD, REVERSE, Grid
from floppybox.ui.icons import icon
from floppybox.ui.input import Action, Keys
from floppybox.ui.picture import Picture

KEYS: Keys = {
    **dict.fromkeys(("up", "left"), Action("select", -1)),
    **dict.fromkeys(("down", "right"), Action("select", 1)),
    "enter": Action("take"),
    **{str(place + 1): Action("take", place) for place in range(OFFERED)},
}

_HEADLINE = "Take one gadget"
_WORTH = f"A use that you never spend is {POINTS_PER_SPARE_USE} points, if you win."


def _name(gadget: str) -> str:
    return GADGET_COMMANDS[gadget].label


def described(state: State, place: int) -> str:
    """Name one of the gadgets on offer, and say what it does."""
    gadget = state.offer[place]
    return f"{_name(gadget)}, {counted(USES[gadget], 'use')}. {ABOUT_GADGET[gadget]}"


def words(state: State) -> list[str]:
    """Tell the offer in sentences."""
    lines = [f"Floor {state.floor} is cleared. {coming_up(state.floor + 1)} {_HEADLINE}:"]
    return lines + [f"{place + 1}. {described(state, place)}" for place in range(OFFERED)]


def picture(p: Picture, box: Box, view: View) -> None:
    """Draw the offer on a card that fills a box."""
    theme, state = p.theme, view.state
    size = {"wide": 20, "tall": 16, "short": 14}[p.shape]
    room = widgets.panel(p, box)
    if p.shape != "short":
        stairs, room = room.cut_top(size * 1.6, 4)
        _floors(p, stairs, state.floor)
    head, room = room.cut_top(size * 3.5, 6)
    p.text(head.cx, head.y + size, _HEADLINE, size * 1.45, theme.accent, "bold", "centre")
    next_up = coming_up(state.floor + 1)
    p.text(head.cx, head.y + size * 2.7, next_up, size, theme.dim, align="centre", room=head.w)
    foot, room = room.cut_bottom(size * 1.4, 6)
    p.text(foot.cx, foot.cy, _WORTH, size * 0.85, theme.dim, align="centre", room=foot.w)
    for place, card in enumerate(room.rows(OFFERED, size * 0.5)):
        _card(p, card, view, place, size)


def _floors(p: Picture, box: Box, cleared: int) -> None:
    """Draw the nine floors as stairs, with those that are cleared filled in."""
    steps = Box.around(box.cx, box.cy, 200, box.h).columns(len(PLANS), 4)
    for floor, step in zip(PLANS, steps, strict=True):
        stair, _ = step.cut_bottom(step.h * (floor + 1) / (len(PLANS) + 1))
        if floor <= cleared:
            p.rect(stair, p.theme.accent, 2)
        else:
            p.rect(stair, "", 2, p.theme.line, 1.5)


def _card(p: Picture, box: Box, view: View, place: int, size: float) -> None:
    theme = p.theme
    gadget = view.state.offer[place]
    lit = not view.spectating and p.hot(box, Action("take", place), f"Take {_name(gadget)}")
    hinted = view.hint == f"{TAKE} {gadget}"
    focused = p.shape == "wide" and place == view.selected and not view.spectating
    ink = widgets.plate(p, box, "primary" if hinted else "plain", lit, focused)
    soft = ink if hinted else theme.dim
    badge, text = box.inset(10, 6).cut_left(size * 3, 8)
    drawing = icon(GADGET_COMMANDS[gadget].icon, ink if hinted else theme.accent)
    p.art(drawing, Box.around(badge.cx, badge.cy, size * 2.4))
    lines = metrics.wrap(ABOUT_GADGET[gadget], text.w, size * 0.92)
    text = Box.around(text.cx, text.cy, text.w, size * (1.6 + 1.3 * len(lines)))
    title, about = text.cut_top(size * 1.6)
    end = title.x + p.text(title.x, title.cy, _name(gadget), size * 1.2, ink, "bold")
    uses = counted(USES[gadget], "use")
    held = view.state.gadgets.get(gadget)
    if held:
        uses += f"; you have {held}"
    p.text(end + 10, title.cy + 1, uses, size * 0.85, soft)
    if p.shape == "wide" and not view.spectating:
        widgets.keycap(p, title.right - 24, title.cy, str(place + 1), 13, soft)
    p.paragraph(about, ABOUT_GADGET[gadget], size * 0.92, soft)


def cells(grid: Grid, view: View) -> None:
    """Draw the offer in the floor's frame."""
    theme, state = grid.theme, view.state
    grid.centre(1, _HEADLINE, theme.accent, style=BOLD)
    grid.centre(2, coming_up(state.floor + 1), theme.dim)
    for place, gadget in enumerate(state.offer):
        card = grid.part(2, 4 + 5 * place, grid.width - 4, 4)
        colour = theme.good if view.hint == f"{TAKE} {gadget}" else theme.accent
        style = BOLD | REVERSE if place == view.selected else BOLD
        end = card.put(0, 0, f" {place + 1} {_name(gadget)} ", colour, style=style)
        card.put(end + 1, 0, counted(USES[gadget], "use"), theme.dim)
        card.part(3, 1, card.width - 3, 3).paragraph(0, ABOUT_GADGET[gadget])
        if not view.spectating:
            card.hot(0, 0, card.width, card.height, Action("take", place), f"Take {_name(gadget)}")
    grid.part(2, 19, grid.width - 4, 2).paragraph(0, _WORTH, theme.dim)

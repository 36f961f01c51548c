"""Draws the card at the top of a result page: the man, and a few figures."""

from collections.abc import Sequence

from floppybox.games.chase.art import drawings
from floppybox.games.chase.screens import panel
from floppybox.ui import widgets
from floppybox.ui.blocks import Figure
from floppybox.ui.geometry import Box
from floppybox.ui.picture import Picture
from floppybox.ui.stats import Stat


def card(won: bool, stats: Sequence[Stat], told: str) -> Figure:
    """Return the card. Hosts that have no picture get the sentence `told` instead."""

    def draw(p: Picture, box: Box) -> None:
        p.rect(box, drawings.paints(p.theme).floor, widgets.RADIUS)
        portrait, room = box.inset(10, 7).cut_left(box.w * 0.18)
        man = drawings.man(p.theme, "cheer" if won else "caught")
        p.art(man, portrait.fit(drawings.WIDE, drawings.HIGH))
        panel.figures(p, room.inset(0, 4).columns(len(stats)), stats)

    return Figure(78, draw, words=told)

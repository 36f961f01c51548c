"""The sticker on the disk: one pawn comes down a slide, and another goes flying."""

from floppybox.games.sorry.art.paints import RICH
from floppybox.games.sorry.art.pawns import FOOT, WIDTH, figure
from floppybox.games.sorry.art.shapes import emblem, gradient, stroke
from floppybox.ui.picture import svg


def _pawn(colour: int, x: float, y: float, scale: float, turn: float) -> str:
    place = f"translate({x} {y}) rotate({turn}) scale({scale}) translate({-WIDTH / 2} {-FOOT})"
    return f'<g transform="{place}">{figure(RICH, colour)}</g>'


def poster() -> str:
    """Return the drawing for the disk's label on the shelf."""
    green = RICH.hues[3]
    tiles = "".join(
        f'<rect x="{x}" y="{y}" width="37" height="{height}" rx="6" fill="{fill}"/>'
        for y, height, fill in ((100, 25, RICH.tile_edge), (98, 23, RICH.tile))
        for x in range(2, 240, 40)
    )
    chute = "M20 102L166 105V100L188 109.5L166 119V114L20 117Z"
    return svg(
        240,
        130,
        gradient("sky", "#143548", "#2b7384", (0, 0, 0, 110))
        + '<rect width="240" height="130" fill="url(#sky)"/>'
        + '<circle cx="140" cy="58" r="52" fill="#ffffff" fill-opacity=".07"/>'
        + '<circle cx="140" cy="58" r="32" fill="#ffffff" fill-opacity=".07"/>'
        + tiles
        + f'<path d="{chute}" fill="{green.main}" stroke="{green.dark}" stroke-width="1.3"/>'
        + stroke("".join(f"M{x} 106l4 3.5l-4 3.5" for x in range(30, 160, 16)), "#ffffff", 1.8)
        + stroke("M56 56h22M48 70h28M60 84h22", "#ffffff", 3, 0.55)
        + _pawn(2, 26, 108, 0.42, 0)
        + _pawn(0, 116, 108, 0.68, -9)
        + _pawn(1, 168, 68, 0.54, 42)
        + emblem(2, 152, 48, 15, "#ffd84d", turn=14)
        + emblem(2, 160, 88, 9, "#ffffff", turn=-20)
        + emblem(2, 146, 22, 8, "#ffffff", turn=30),
    )

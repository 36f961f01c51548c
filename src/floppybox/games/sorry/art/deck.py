"""Draws the cards. Under its number, each has a little drawing of what it does."""

from functools import cache

from floppybox.games.sorry.art import pawns
from floppybox.games.sorry.art.paints import Paints
from floppybox.games.sorry.art.shapes import emblem, gradient, lettering, stroke
from floppybox.games.sorry.rules.cards import CARD_NAMES, SORRY, STARTS
from floppybox.ui.picture import svg
from floppybox.ui.theme import Colour, mix

WIDTH, HEIGHT = 200, 280

# Cards that do like things share a colour.
_FAMILIES = ((1, 2), (3, 5, 8, 12), (4, 10), (7, 11), (SORRY,))
_FAMILY = {card: number for number, cards in enumerate(_FAMILIES) for card in cards}
_BACK = "#3b2d7a"
_PAWN = "M-5-5a11 11 0 1 1 10 0C5 8 9 14 15 20v5h-30v-5C-9 14-5 8-5-5Z"
_DIAGRAMS = {
    1: "M88 206a25 25 0 1 0 0 32M70 222h48m-12-12l12 12l-12 12",
    2: "M66 206a25 25 0 1 0 0 32M48 222h48m-12-12l12 12l-12 12"
    "M174 214a15 15 0 1 0 0 14M176 202v13h-13",
    4: "M164 234q-16-40-32 0q-16-40-32 0q-16-40-32 0q-16-40-32 0m-4-15l4 15l13-8",
    7: "M40 222h42c24 0 22-20 46-20h28m-11-11l11 11l-11 11M82 222c24 0 22 20 46 20h28"
    "m-11-11l11 11l-11 11",
    10: "M44 206h112m-12-12l12 12l-12 12M86 240H44m12-12l-12 12l12 12",
    11: "M48 216c20-26 82-26 104 0m2-17l-2 17l-17-2M152 230c-20 26-82 26-104 0m-2 17l2-17l17 2",
}


def _blank(fill: str, edge: Colour) -> str:
    size = f'width="{WIDTH - 4}" height="{HEIGHT - 4}"'
    return f'<rect x="2" y="2" {size} rx="20" fill="{fill}" stroke="{edge}" stroke-width="4"/>'


def _pips(count: int, tint: Colour) -> str:
    """Draw one stepping stone for each square that a card goes."""
    rows = 1 if count <= 5 else 2
    across = count // rows
    spots = (
        (100 + (n % across - (across - 1) / 2) * 26, 222 + (n // across - (rows - 1) / 2) * 26)
        for n in range(count)
    )
    return "".join(f'<circle cx="{x:g}" cy="{y:g}" r="9" fill="{tint}"/>' for x, y in spots)


def _arch(paints: Paints, tint: Colour) -> str:
    top = mix(tint, "#ffffff", 0.22) if paints.rich else tint
    shape = "M14 26Q14 14 26 14H174Q186 14 186 26V160Q100 196 14 160Z"
    shine = '<path d="M14 26Q14 14 26 14H140L14 128Z" fill="#ffffff" fill-opacity=".09"/>'
    arch = f'<path d="{shape}" fill="url(#arch)"/>'
    return gradient("arch", top, tint, (0, 14, 0, 170)) + arch + (shine if paints.rich else "")


def _sorry(paints: Paints, tint: Colour) -> str:
    """Draw the Sorry! card's picture, in which one pawn lands and another goes flying."""
    sparks = "M100 96l-4-16M112 104l12-10M88 102l-12-9"
    return (
        stroke(sparks, paints.paper, 5)
        + f'<g transform="translate(26 84) rotate(-8) scale(.62)">{pawns.figure(paints, 2)}</g>'
        + f'<g transform="translate(134 24) rotate(32) scale(.56)">{pawns.figure(paints, 1)}</g>'
        + lettering("SORRY!", 100, 224, 32, tint)
    )


def _face(paints: Paints, card: int) -> str:
    tint = paints.tints[_FAMILY[card]]
    edge = mix(paints.paper, paints.ink, 0.25) if paints.rich else paints.ink
    parts = _blank(paints.paper, edge) + _arch(paints, tint)
    if card == SORRY:
        return parts + _sorry(paints, tint)
    name = CARD_NAMES[card]
    shadow = lettering(name, 103, 97, 86, mix(tint, "#000000", 0.35)) if paints.rich else ""
    diagram = stroke(_DIAGRAMS[card], tint, 7) if card in _DIAGRAMS else _pips(card, tint)
    if card in STARTS:
        diagram += f'<path d="{_PAWN}" transform="translate({165 - 23 * card} 222)" fill="{tint}"/>'
    return parts + shadow + lettering(name, 100, 92, 86, paints.paper) + diagram


def _back(paints: Paints) -> str:
    ground = _BACK if paints.rich else paints.ink
    line = mix(ground, "#ffffff", 0.2) if paints.rich else paints.paper
    parts = [
        _blank(paints.paper, paints.ink),
        f'<rect x="13" y="13" width="174" height="254" rx="12" fill="{ground}"/>',
        stroke("M100 28L172 140L100 252L28 140Z", line, 4),
        stroke("M28 70V28H60M140 28H172V70M172 210V252H140M60 252H28V210", line, 4),
    ]
    for colour, (x, y) in enumerate(((100, 182), (66, 140), (100, 96), (134, 140))):
        hue = paints.hues[colour]
        parts.append(emblem(colour, x, y, 42, hue.main, hue.dark))
    return "".join(parts)


@cache
def card(paints: Paints, card: int | None, turned: float = 1) -> str:
    """Draw a card's face, or with None its back. `turned` narrows it, as it is flipped over."""
    body = _back(paints) if card is None else _face(paints, card)
    shift = WIDTH * (1 - turned) / 2
    return svg(
        WIDTH, HEIGHT, f'<g transform="translate({shift:g} 0) scale({turned:g} 1)">{body}</g>'
    )

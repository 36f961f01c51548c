"""Shapes and strokes, in the part of SVG that every host can draw."""

import re
from collections.abc import Iterable

from floppybox.ui.theme import mix

INK = "#2b1b24"
WHITE = "#ffffff"
GOLD = "#ffc933"
STEEL = "#cfd6de"
RED = "#dc2f3c"
BOLD, FINE = 3.2, 2.0

Circle = tuple[float, float, float]


def document(width: int, height: int, *parts: str) -> str:
    """Wrap SVG elements in a whole SVG document."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width}" height="{height}">'
        f'<g stroke-linejoin="round" stroke-linecap="round">{"".join(parts)}</g></svg>'
    )


def _paint(fill: str, edge: float, color: str = INK) -> str:
    return f'fill="{fill}"' + (f' stroke="{color}" stroke-width="{edge:g}"' if edge else "")


def shape(path: str, fill: str, edge: float = BOLD) -> str:
    """Draw a filled path, with an inked edge unless `edge` is 0."""
    return f'<path d="{path}" {_paint(fill, edge)}/>'


def line(path: str, width: float = FINE, color: str = INK) -> str:
    """Return SVG for an unfilled path."""
    return f'<path d="{path}" {_paint("none", width, color)}/>'


def cord(path: str, width: float, color: str) -> str:
    """Draw a thick line with an inked edge."""
    return line(path, width + 2 * FINE) + line(path, width, color)


def oval(x: float, y: float, rx: float, ry: float, fill: str, edge: float = 0) -> str:
    """Return SVG for an ellipse, with an outline as wide as `edge`."""
    return f'<ellipse cx="{x:.1f}" cy="{y:.1f}" rx="{rx:.1f}" ry="{ry:.1f}" {_paint(fill, edge)}/>'


def dot(x: float, y: float, r: float, fill: str, edge: float = 0) -> str:
    """Return SVG for a filled circle."""
    return oval(x, y, r, r, fill, edge)


def dots(circles: Iterable[Circle], fill: str) -> str:
    """Draw many circles as one shape, which is quicker to paint than a shape for each."""
    return shape("".join(_circle(*circle) for circle in circles), fill, 0)


def _circle(x: float, y: float, r: float) -> str:
    half = f"a{r:g} {r:g} 0 1 0"
    return f"M{x - r:.1f} {y:.1f}{half} {2 * r:g} 0{half} {-2 * r:g} 0Z"


def ring(x: float, y: float, r: float, width: float, color: str) -> str:
    """Return SVG for an unfilled circle."""
    return cord(_circle(x, y, r), width, color)


def cloud(puffs: Iterable[Circle], fill: str) -> str:
    """Draw circles that run together inside one outline."""
    puffs = list(puffs)
    return dots(((x, y, r + BOLD * 0.9) for x, y, r in puffs), INK) + dots(puffs, fill)


def group(transform: str, *parts: str) -> str:
    """Return some SVG under one transform."""
    return f'<g transform="{transform}">{"".join(parts)}</g>'


def at(x: float, y: float, *parts: str, size: float = 1, turn: float = 0) -> str:
    """Return some SVG moved to (x, y), scaled by `size` and turned by `turn` degrees."""
    return group(f"translate({x:.1f} {y:.1f}) rotate({turn:.1f}) scale({size:g})", *parts)


def faint(opacity: float, *parts: str) -> str:
    """Return some SVG made see-through."""
    return f'<g opacity="{opacity:g}">{"".join(parts)}</g>'


def flip(*parts: str) -> str:
    """Return some SVG mirrored from left to right."""
    return group("scale(-1 1)", *parts)


def pair(*parts: str) -> str:
    """Draw the parts, and their mirror image on the other side of the nose."""
    return "".join(parts) + flip(*parts)


def whole(half: str) -> str:
    """Mirror the right half of a path into a closed one. It takes absolute M, L, Q and C steps."""
    letters = re.findall("[LQC]", half)
    numbers = [float(number) for number in re.findall(r"-?[\d.]+", half)]
    points = list(zip(numbers[::2], numbers[1::2], strict=True))[:-1]
    back = ""
    for letter in reversed(letters):
        step = [points.pop() for _ in range("LQC".index(letter) + 1)]
        back += letter + " ".join(f"{-x:g} {y:g}" for x, y in step)
    return f"{half}{back}Z"


def darker(color: str, share: float = 0.2) -> str:
    """Return a color's shade."""
    return mix(color, "#4a1638", share)


def lighter(color: str, share: float = 0.35) -> str:
    """Return a color mixed with white."""
    return mix(color, WHITE, share)

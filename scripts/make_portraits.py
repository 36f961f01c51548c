"""Shrink the Peanut Butter art into bitmaps for terminals. Run it after changing the art."""

import io
import json
import re
from collections import Counter

import pygame

from floppybox.games.peanut.art import bitmaps
from floppybox.games.peanut.art.head import IRISES
from floppybox.games.peanut.art.shapes import INK

SAMPLES = 8  # along each side of a pixel
# A pixel takes the color that covers most of it, since blends turn to mud. These count for more.
WEIGHTS = {INK: 1.55, "#ffffff": 1.2} | dict.fromkeys(IRISES.values(), 2)


def shrink(svg, size):
    side = size * SAMPLES
    large = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (side, side))
    paints = set(re.findall("#[0-9a-f]{6}", svg))

    def pixel(x, y):
        patch = large.subsurface(x * SAMPLES, y * SAMPLES, SAMPLES, SAMPLES)
        counts = Counter(re.findall(".{6}", pygame.image.tobytes(patch, "RGB").hex()))
        cover = {f"#{color}": count for color, count in counts.items()}
        return max(cover, key=lambda c: cover[c] * WEIGHTS.get(c, 1 if c in paints else 0.9))

    return [[pixel(x, y) for x in range(size)] for y in range(size)]


def entry(name):
    grids = {size: shrink(bitmaps.source(name), size) for size in bitmaps.SIZES[name]}
    palette = sorted({color for grid in grids.values() for row in grid for color in row})
    letters = {color: chr(ord(bitmaps.FIRST_LETTER) + n) for n, color in enumerate(palette)}
    rows = {size: ["".join(map(letters.get, row)) for row in grids[size]] for size in grids}
    return {"source": bitmaps.fingerprint(name), "palette": " ".join(palette), **rows}


if __name__ == "__main__":
    entries = {name: entry(name) for name in bitmaps.SIZES}
    bitmaps.FILE.write_text(json.dumps(entries, indent=0) + "\n", "utf-8")

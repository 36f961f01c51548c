"""Remake the Original theme's font, and the outlines of its ASCII characters.

    python scripts/make_pixel_font.py ter-u16b_unicode.pcf.gz

The file is Terminus Bold at 8x16 pixels (Debian: xfonts-terminus). Each pixel becomes a square,
so that the letters keep their corners at any size. It needs `fonttools`.
"""

import json
import re
import sys

import pygame.freetype
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.subset import parse_unicodes
from make_fonts import FOLDER, LATIN_GREEK_CYRILLIC, MARKS_ARROWS_SHAPES

WIDE, HIGH, ASCENT = 8, 16, 12  # pixels
PIXEL, EM = 64, 960  # so the capitals, of 10 pixels, are about as high as in the other fonts

Run = tuple[int, int, int]  # the row from the top, the first column, and the length


def runs(face: pygame.freetype.Font, letter: str) -> list[Run]:
    pixels, (width, height) = face.render_raw(letter)
    left, top = face.get_rect(letter).topleft
    rows = (pixels[y * width : (y + 1) * width] for y in range(height))
    return [
        (ASCENT - top + y, left + run.start(), len(run[0]))
        for y, row in enumerate(rows)
        for run in re.finditer(rb"[^\0]+", row)
    ]


def outline(shape: list[Run]) -> object:
    pen = TTGlyphPen(None)
    for y, x, length in shape:
        left, right, top = x * PIXEL, (x + length) * PIXEL, (ASCENT - y) * PIXEL
        pen.moveTo((left, top - PIXEL))
        for corner in ((left, top), (right, top), (right, top - PIXEL)):
            pen.lineTo(corner)
        pen.closePath()
    return pen.glyph()


def write_font(shapes: dict[str, list[Run]]) -> None:
    named = {".notdef": []} | {f"u{ord(letter):04X}": shape for letter, shape in shapes.items()}
    lefts = {name: min((x for _, x, _ in shape), default=0) for name, shape in named.items()}
    font = FontBuilder(EM, isTTF=True)
    font.setupGlyphOrder(list(named))
    font.setupCharacterMap({ord(letter): f"u{ord(letter):04X}" for letter in shapes})
    font.setupGlyf({name: outline(shape) for name, shape in named.items()})
    font.setupHorizontalMetrics({name: (WIDE * PIXEL, x * PIXEL) for name, x in lefts.items()})
    font.setupHorizontalHeader(ascent=ASCENT * PIXEL, descent=(ASCENT - HIGH) * PIXEL)
    font.setupNameTable({"familyName": "Floppybox Pixel", "styleName": "Regular"})
    font.setupOS2(usWinAscent=ASCENT * PIXEL, usWinDescent=(HIGH - ASCENT) * PIXEL)
    font.setupPost(keepGlyphNames=False)
    font.save(FOLDER / "pixel.ttf")


if __name__ == "__main__":
    pygame.freetype.init()
    face = pygame.freetype.Font(sys.argv[1], HIGH)
    wanted = map(chr, parse_unicodes(f"{LATIN_GREEK_CYRILLIC},{MARKS_ARROWS_SHAPES}"))
    shapes = {c: runs(face, c) for c in wanted if c.isprintable() and face.get_metrics(c)[0]}
    shapes["0"] = shapes["O"]  # at a phone's sizes, a slashed zero reads as an 8
    write_font(shapes)
    metrics = json.loads((FOLDER / "metrics.json").read_text("utf-8"))
    metrics["pixel"] = {str(round(1000 * WIDE * PIXEL / EM)): "".join(shapes)}
    (FOLDER / "metrics.json").write_text(json.dumps(metrics, ensure_ascii=False) + "\n", "utf-8")
    paths = {
        letter: "".join(f"M{x} {y}h{length}v1h-{length}z" for y, x, length in shape)
        for letter, shape in shapes.items()
        if letter.isascii()
    }
    (FOLDER / "glyphs.json").write_text(json.dumps(paths, indent=0) + "\n", "utf-8")

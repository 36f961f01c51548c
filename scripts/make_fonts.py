"""Remake the bundled fonts and their metrics.

    python scripts/make_fonts.py Rubik-Regular.ttf Rubik-SemiBold.ttf JetBrainsMono-Medium.ttf

It needs `fonttools`. Kerning and ligatures are dropped, so that a line is exactly as wide as the
sum of its letters in every host.
"""

import json
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

FOLDER = Path(__file__).resolve().parent.parent / "src" / "floppybox" / "ui" / "fonts"
LATIN_GREEK_CYRILLIC = "20-17F,218-21B,370-45F,490-491,1E9E"
MARKS_ARROWS_SHAPES = "2010-203A,20AC,2122,2190-21FF,2212,2500-25FF,2713,2715,FFFD"


def make(name: str, source: str) -> dict[str, str]:
    """Write one font, and return its letters grouped by their width in thousandths of an em."""
    font = TTFont(source)
    cutter = subset.Subsetter(subset.Options(layout_features=[], hinting=False, name_IDs=["*"]))
    cutter.populate(unicodes=subset.parse_unicodes(f"{LATIN_GREEK_CYRILLIC},{MARKS_ARROWS_SHAPES}"))
    cutter.subset(font)
    font.save(FOLDER / f"{name}.ttf")
    letters: dict[str, str] = {}
    for code, glyph in sorted(font.getBestCmap().items()):
        width = str(round(font["hmtx"][glyph][0] * 1000 / font["head"].unitsPerEm))
        letters[width] = letters.get(width, "") + chr(code)
    return letters


if __name__ == "__main__":
    sources = zip(("regular", "bold", "mono"), sys.argv[1:], strict=True)
    metrics = json.loads((FOLDER / "metrics.json").read_text("utf-8"))
    metrics |= {name: make(name, source) for name, source in sources}
    (FOLDER / "metrics.json").write_text(json.dumps(metrics, ensure_ascii=False) + "\n", "utf-8")

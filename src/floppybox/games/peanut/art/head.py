"""A face to be drawn: the measures of its head, and its colors."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from floppybox.games.peanut.art.shapes import WHITE, darker, group
from floppybox.games.peanut.rules.traits import Traits

T = TypeVar("T")

# The nose is at x = 0. Hair and hats are drawn for a skull of this top and width, then fitted.
SKULL_TOP, SKULL_WIDTH = 56, 60
EYE_LINE, NOSE_LINE = 113, 137


class Head(NamedTuple):
    """The outline of one shape of head, and the places of its features."""

    half: str  # the outline from the crown to the chin
    top: int
    chin: int
    skull: int  # from the nose to the temple, and so on
    ear: int
    eye: int
    cheek: int
    mouth_line: int
    mouth_size: float


HEADS = {
    "round": Head("M0 57C38 57 68 86 68 128C68 168 38 198 0 198", 57, 198, 62, 66, 26, 45, 162, 1),
    "oval": Head("M0 54C34 54 55 82 55 122C55 164 30 200 0 200", 54, 200, 54, 53, 24, 35, 166, 1),
    "square": Head(
        "M0 58L40 58Q61 58 61 80L63 180Q63 202 42 202L0 202", 58, 202, 63, 61, 26, 44, 168, 1
    ),
    "long": Head(
        "M0 44C30 44 48 74 48 122C48 172 36 213 0 213", 47, 213, 48, 45, 21, 31, 177, 0.95
    ),
    "pointed": Head(
        "M0 56C40 56 63 76 63 110C63 152 38 180 11 199Q5 203 0 203",
        56,
        203,
        61,
        60,
        27,
        37,
        165,
        0.85,
    ),
    "pear": Head(
        "M0 54C28 54 44 70 48 100C51 126 74 140 74 168C74 194 36 203 0 203",
        *(54, 203, 47, 50, 22, 49, 168, 1.1),
    ),
}

SKINS = {
    "pink": "#ffb3ab",
    "pale": "#fdf1e4",
    "tan": "#e5a862",
    "brown": "#a26a42",
    "green": "#86cf4e",
    "blue": "#74b9f2",
    "purple": "#b487dd",
}
HAIRS = {
    "black": "#2f2a3a",
    "brown": "#74421f",
    "blond": "#ffd94a",
    "red": "#e2491f",
    "gray": "#c6cad2",
    "blue": "#2a72e8",
}
IRISES = {
    "blue": "#1f7df0",
    "brown": "#8a4a17",
    "green": "#1ba845",
    "red": "#ee1c25",
    "yellow": "#ffd00f",
}


@dataclass(frozen=True)
class Face:
    """The traits of one face. It has no name, so a portrait can be drawn only from traits."""

    looks: Mapping[str, Traits]
    bleached: bool = False  # skin is white, so that it can never turn as black as the ink

    def has(self, category: str, trait: str) -> bool:
        return trait in self.looks[category]

    def each(self, category: str, table: Mapping[str, T]) -> list[T]:
        """List the table's entries for this face's traits, in the table's order."""
        return [entry for trait, entry in table.items() if self.has(category, trait)]

    def one(self, category: str, table: Mapping[str, T]) -> T:
        return self.each(category, table)[0]

    def fitted(self, *parts: str) -> str:
        """Stretch hair or a hat to fit this skull."""
        stretch = self.head.skull / SKULL_WIDTH
        return group(f"translate(0 {self.head.top - SKULL_TOP}) scale({stretch:.3f} 1)", *parts)

    @property
    def head(self) -> Head:
        return self.one("head shape", HEADS)

    @property
    def mood(self) -> str:
        return self.looks["expression"][0]

    @property
    def skin(self) -> str:
        return WHITE if self.bleached else self.one("face color", SKINS)

    @property
    def shade(self) -> str:
        return darker(self.skin, 0.17)

    @property
    def crease(self) -> str:
        return darker(self.skin, 0.55)

    @property
    def hair(self) -> str:
        return self.one("hair", HAIRS)

    @property
    def brow(self) -> str:
        """The color of eyebrows, and of whiskers too."""
        return self.one("eyebrows", HAIRS)

"""The eleven points of identification, and every trait that a face can have.

Records spell guesses with these names and seeds draw hints from these lists, so neither may ever
change. New words for a trait go in `words/synonyms.toml`.
"""

from collections.abc import Iterable
from functools import lru_cache

Traits = tuple[str, ...]

JOIN = ", "


def split_list(text: str) -> Traits:
    """Split a list that is written with commas into its items."""
    return tuple(" ".join(item.split()) for item in text.split(",") if item.strip())


TRAITS: dict[str, Traits] = {
    "head shape": split_list("round, oval, square, long, pointed, pear, wide, thin"),
    "eyes": split_list(
        """round, narrow, blue, brown, green, red, yellow, bloodshot, crossed, glaring, lashes,
        glasses"""
    ),
    "mouth": split_list(
        """wide, small, open, closed, smile, frown, round, thin, red, teeth, buck teeth, fangs,
        tongue, zipper"""
    ),
    "nose": split_list("big, small, long, round, pointed, hooked, flat, red"),
    "ears": split_list("big, small, round, pointed, pierced, hairy"),
    "adornments": split_list(
        """hat, cap, beret, chef hat, cowboy hat, mortarboard, headphones, bow, glasses, monocle,
        jewelry, earrings, necklace, collar, scarf, bow tie, pipe, bandage, striped shirt"""
    ),
    "eyebrows": split_list(
        "bushy, thin, arched, slanted, straight, joined, dark, black, brown, red, gray"
    ),
    "expression": split_list("happy, crazy, angry, sly, sleepy, smiling"),
    "face features": split_list(
        """freckles, dimples, rosy cheeks, mole, wart, scar, wrinkles, cleft chin, whiskers,
        mustache, beard, stubble"""
    ),
    "face color": split_list("pink, pale, tan, brown, green, blue, purple, light, dark"),
    "hair": split_list(
        """bald, long, short, curly, wavy, straight, wiry, spiky, bob, pigtails, messy, dark,
        black, brown, blond, red, gray, blue"""
    ),
}
CATEGORIES = tuple(TRAITS)

# A broad trait is true of whoever has one of the narrow ones: a beret is a hat.
BROAD: dict[str, dict[str, Traits]] = {
    "head shape": {
        "oval": ("long",),
        "wide": ("round", "square", "pear"),
        "thin": ("long", "pointed", "oval"),
    },
    "mouth": {"teeth": ("buck teeth", "fangs")},
    "nose": {"big": ("long",), "pointed": ("hooked",)},
    "adornments": {
        "hat": ("cap", "beret", "chef hat", "cowboy hat", "mortarboard"),
        "glasses": ("monocle",),
        "jewelry": ("earrings", "necklace"),
    },
    "eyebrows": {"dark": ("black", "brown")},
    "expression": {"smiling": ("happy", "crazy", "sly")},
    "face features": {"mole": ("wart",), "whiskers": ("mustache", "beard", "stubble")},
    "face color": {"light": ("pink", "pale"), "dark": ("tan", "brown")},
    "hair": {
        "straight": ("bob", "pigtails"),
        "messy": ("wiry", "spiky"),
        "dark": ("black", "brown"),
    },
}

# Every mug shot shows it, so it is a true answer that tells nothing, and is never hinted at.
UNIFORM = "striped shirt"


@lru_cache(maxsize=1024)
def with_broad(category: str, traits: Traits) -> frozenset[str]:
    """Return all that is true of a face with these traits, the broad ones included."""
    true = set(traits)
    for broad, narrow in BROAD.get(category, {}).items():
        if not set(narrow).isdisjoint(traits):
            true.add(broad)
    if UNIFORM in TRAITS[category]:
        true.add(UNIFORM)
    return frozenset(true)


def telling(category: str) -> list[str]:
    """List a category's traits that are worth a guess."""
    return [trait for trait in TRAITS[category] if trait != UNIFORM]


def spell(category: str, traits: Iterable[str]) -> str:
    """Write traits in the one way that records, facts and misses keep them."""
    return JOIN.join(sorted(set(traits), key=TRAITS[category].index))


def spelt(category: str, text: str) -> Traits:
    """Read back the traits that `spell` wrote. Any other text gives none."""
    parts = tuple(text.split(JOIN))
    return parts if all(part in TRAITS[category] for part in parts) else ()

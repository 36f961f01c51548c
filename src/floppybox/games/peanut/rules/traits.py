"""The eleven points of identification, and every trait that a face can have.

Records spell guesses with these names and seeds draw hints from these lists, so neither may ever
change. New words for a trait go in `synonyms`.
"""

from collections.abc import Iterable

Traits = tuple[str, ...]

JOIN = ", "


def listed(text: str) -> Traits:
    """The items of a list that is written with commas."""
    return tuple(" ".join(item.split()) for item in text.split(",") if item.strip())


TRAITS: dict[str, Traits] = {
    "head shape": listed("round, oval, square, long, pointed, pear, wide, thin"),
    "eyes": listed(
        """round, narrow, blue, brown, green, red, yellow, bloodshot, crossed, glaring, lashes,
        glasses"""
    ),
    "mouth": listed(
        """wide, small, open, closed, smile, frown, round, thin, red, teeth, buck teeth, fangs,
        tongue, zipper"""
    ),
    "nose": listed("big, small, long, round, pointed, hooked, flat, red"),
    "ears": listed("big, small, round, pointed, pierced, hairy"),
    "adornments": listed(
        """hat, cap, beret, chef hat, cowboy hat, mortarboard, headphones, bow, glasses, monocle,
        jewelry, earrings, necklace, collar, scarf, bow tie, pipe, bandage, striped shirt"""
    ),
    "eyebrows": listed(
        "bushy, thin, arched, slanted, straight, joined, dark, black, brown, red, gray"
    ),
    "expression": listed("happy, crazy, angry, sly, sleepy, smiling"),
    "face features": listed(
        """freckles, dimples, rosy cheeks, mole, wart, scar, wrinkles, cleft chin, whiskers,
        mustache, beard, stubble"""
    ),
    "face color": listed("pink, pale, tan, brown, green, blue, purple, light, dark"),
    "hair": listed(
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


def with_broad(category: str, traits: Traits) -> frozenset[str]:
    """All that is true of a face with these traits."""
    broad = BROAD.get(category, {})
    true = {*traits, *(name for name, narrow in broad.items() if set(narrow) & set(traits))}
    return frozenset(true | {UNIFORM} if UNIFORM in TRAITS[category] else true)


def telling(category: str) -> list[str]:
    """The answers that are worth a guess."""
    return [trait for trait in TRAITS[category] if trait != UNIFORM]


def spell(category: str, traits: Iterable[str]) -> str:
    """The one way in which a record, a fact or a miss writes these traits."""
    return JOIN.join(sorted(set(traits), key=TRAITS[category].index))


def spelt(category: str, text: str) -> Traits:
    """The traits that `spell` wrote as this text; none if it is any other text."""
    parts = tuple(text.split(JOIN))
    return parts if all(part in TRAITS[category] for part in parts) else ()

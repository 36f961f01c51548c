"""Faces for new gangs, from the combinations of traits that can be drawn well.

A gang is fixed for good by its number, so no list here, nor the order of the draws, may change.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from floppybox.engine.chance import Chance
from floppybox.games.peanut.rules.traits import CATEGORIES, TRAITS, Traits, split_list

Looks = dict[str, Traits]


class Build(NamedTuple):
    """What strikes the eye first. It is dealt like cards, so that every gang is a mixed lot."""

    head: str
    skin: str
    mood: str
    hairdo: str

    @property
    def is_woman(self) -> bool:
        return self.hairdo in _WOMENS_HAIR


_HEADS = split_list("round, oval, square, long, pointed, pear")
_SKINS = split_list("pink, pale, tan, brown, green, blue, purple")
_MOODS = split_list(
    "happy, happy, happy, crazy, crazy, angry, angry, angry, sly, sly, sleepy, sleepy"
)
_WOMENS_HAIR = ("long, pigtails", "long, wavy", "long, wiry", "short, bob")
_BALD, _TUFTS, _TRIM, _CURLS = "bald", "bald, short, wiry", "short, straight", "short, curly"
_TALL_HAIR = ("short, wavy", "short, spiky")
_HAIRDOS = (*_WOMENS_HAIR, *_TALL_HAIR, "long, wavy", "short, bob", _BALD, _TUFTS, _TRIM, _CURLS)
_HAIR_COLORS = split_list("black, black, brown, brown, blond, blond, red, red, gray, blue")
_IRISES = split_list("blue, blue, brown, brown, green, green, yellow, red")

_GRIN, _SNARL = "wide, open, smile", "wide, open, frown"
_LIPS, _SMIRK = "small, closed, smile, red", "small, closed, smile, thin"
_ZIPPER = "wide, closed, smile, thin, zipper"
_MOUTHS = {
    "happy": (f"{_GRIN}, teeth", f"{_GRIN}, buck teeth", _LIPS),
    "crazy": (f"{_GRIN}, teeth, tongue", f"{_GRIN}, buck teeth", _ZIPPER),
    "angry": (f"{_SNARL}, teeth", f"{_SNARL}, fangs, tongue", f"{_SNARL}, red, fangs"),
    "sly": (_LIPS, _LIPS, _SMIRK, _SMIRK, f"{_GRIN}, teeth"),
    "sleepy": ("small, open, round",),
}
_NOSES = (
    *("small, round", "small, pointed") * 2,
    *("small, flat", "big, round", "big, round, red", "big, pointed"),
    *("long, pointed", "long, hooked"),
)
_HATS = split_list("cap, beret, chef hat, cowboy hat, mortarboard")
_MARKS = split_list("freckles, dimples, rosy cheeks, mole, wart, scar, wrinkles, cleft chin")
_WHISKERS = split_list("mustache, mustache, beard, beard, stubble, stubble")

# No face has a trait from both sides of a line: one would hide or spoil the other.
_CLASHES = (
    ("face color: brown", "hair: brown; eyebrows: brown; face features: freckles, wart, mole"),
    # These would recall racial caricatures.
    ("face color: brown", "mouth: red, fangs, buck teeth, zipper; nose: red; adornments: collar"),
    ("face color: brown", "expression: crazy"),
    ("face color: brown, tan", "nose: flat; eyes: yellow, red"),
    ("face color: pink, pale, tan, brown", "nose: hooked"),
    ("face color: blue", "hair: blue"),
    ("face color: tan", "hair: blond"),
    ("head shape: long, oval, pointed", "face features: wart"),
    ("head shape: long", "adornments: collar, necklace; face features: dimples"),
    ("head shape: pear", "hair: bob, pigtails; ears: small"),
    ("hair: bob", "ears: big"),
    ("ears: small, pointed, pierced, hairy", "adornments: headphones"),
    ("ears: small, pierced", "ears: hairy"),
    ("nose: hooked", "mouth: small, buck teeth, zipper"),
    ("nose: long", "adornments: glasses; face features: mustache"),
    ("mouth: wide", "adornments: pipe; face features: mole"),
    ("adornments: bandage", "mouth: zipper; face features: mustache; nose: hooked"),
    ("adornments: pipe", "face features: wart, mole, dimples"),
    ("adornments: cowboy hat", "hair: curly"),
    ("mouth: tongue", "face features: beard, cleft chin"),
    ("mouth: red", "face features: mustache, beard, stubble"),
    ("mouth: zipper, buck teeth, fangs", "face features: mustache"),
    ("mouth: frown, round", "face features: dimples"),
    ("eyebrows: joined", "adornments: glasses, monocle"),
    ("expression: crazy", "adornments: glasses, monocle"),
    ("eyes: lashes", "adornments: glasses, monocle"),
    ("face features: beard", "face features: cleft chin; adornments: collar, necklace"),
    ("face features: scar", "face features: freckles, rosy cheeks, mole, dimples, wrinkles"),
    ("face features: freckles", "face features: rosy cheeks, wrinkles, stubble"),
    ("face features: dimples", "face features: mustache, wrinkles, stubble, mole, wart"),
    ("face features: mole", "face features: wart, mustache, stubble, wrinkles"),
    ("face features: wart", "face features: mustache"),
)


# A portrait needs every trait of at least one entry from each of these lines.
_NEEDED = (
    ("head shape", _HEADS),
    ("face color", _SKINS),
    ("expression", _MOODS),
    ("eyes", _IRISES),
    ("mouth", ("round", "open", "zipper", "red", "thin")),
    ("nose", ("round", "pointed", "hooked", "flat")),
    ("eyebrows", ("black", "brown", "red", "gray")),
    (
        "eyebrows",
        ("thin, arched", "thin, slanted", "bushy, arched", "bushy, slanted", "bushy, straight"),
    ),
)
_NEEDED_WITH_HAIR = (
    ("hair", tuple(hairdo for hairdo in _HAIRDOS if hairdo != _BALD)),
    ("hair", _HAIR_COLORS),
)


def undrawable_part(looks: Looks) -> str | None:
    """Return a category that has too few traits for a portrait, if there is one."""
    needed = _NEEDED if looks["hair"] == (_BALD,) else _NEEDED + _NEEDED_WITH_HAIR
    for category, entries in needed:
        if not any(set(split_list(entry)) <= set(looks[category]) for entry in entries):
            return category
    return None


def builds(chance: Chance) -> Iterator[Build]:
    """Yield builds without end. No trait comes round again until the rest of its pack has."""
    packs = [dealt(pack, chance) for pack in (_HEADS, _SKINS, _MOODS, _HAIRDOS)]
    while True:
        build = Build(*map(next, packs))
        parts = ("head shape", "face color", "expression", "hair")
        outline = dict(zip(parts, map(split_list, build), strict=True))
        hidden = build.head == "pear" and build.hairdo == "long, wavy"
        if not (hidden or _clashes(outline)):
            yield build


def dealt(pack: Sequence[str], chance: Chance) -> Iterator[str]:
    """Yield a pack's cards without end, shuffling it each time that it runs out."""
    while True:
        cards = list(pack)
        chance.shuffle(cards)
        yield from cards


def _clashes(looks: Looks) -> bool:
    shown = {(category, trait) for category, traits in looks.items() for trait in traits}
    return any(shown & _side(one) and shown & _side(other) for one, other in _CLASHES)


@cache
def _side(text: str) -> set[tuple[str, str]]:
    """Read one side of a line of `_CLASHES` as pairs of a category and a trait."""
    parts = (part.split(": ") for part in text.split("; "))
    return {(category, trait) for category, traits in parts for trait in split_list(traits)}


def draw_looks(build: Build, chance: Chance) -> Looks:
    """Draw the rest of a face's traits, again and again until none of them clash."""
    while True:
        looks = _any_looks(build, chance)
        if looks["adornments"] and not _clashes(looks):
            return looks


def _any_looks(build: Build, chance: Chance) -> Looks:
    def maybe(percent: int, *choices: str) -> str:
        return chance.pick(choices) if chance.below(100) < percent else ""

    head, skin, mood, hairdo = build
    woman = build.is_woman
    color = "" if hairdo == _BALD else chance.pick(_HAIR_COLORS)
    mouth = chance.pick([m for m in _MOUTHS[mood] if woman or "red" not in split_list(m)])
    lens = maybe(30, "glasses", "glasses", "monocle")
    earrings = maybe(55 if woman else 20, "earrings")
    narrow = mood in ("sly", "sleepy") or (mood == "angry" and chance.below(3) > 0)
    marks = [chance.pick(_MARKS), maybe(50, *_MARKS), maybe(0 if woman else 85, *_WHISKERS)]
    if "wide" in split_list(mouth) and head not in ("round", "square", "pear"):
        marks = [mark.replace("dimples", "freckles") for mark in marks]  # there is no room
    traits = {
        "head shape": [head],
        "eyes": [
            "narrow" if narrow else "round",
            chance.pick(_IRISES),
            {"crazy": "crossed", "angry": "glaring"}.get(mood, ""),
            maybe(0 if mood == "happy" else 22, "bloodshot"),
            maybe(80 if woman else 0, "lashes"),
            "glasses" if lens else "",
        ],
        "mouth": [mouth],
        "nose": [chance.pick(_NOSES)],
        "ears": [
            chance.pick(("big", "small")),
            chance.pick(("round", "round", "pointed")),
            "pierced" if earrings else "",
            maybe(0 if woman else 25, "hairy"),
        ],
        "adornments": [
            maybe(75, *_headwear(build)),
            lens,
            earrings,
            maybe(65, "necklace" if woman else "bow tie", "collar", "scarf"),
            maybe(0 if woman else 35, "pipe"),
            maybe(40 if hairdo == _BALD else 8, "bandage"),
        ],
        "eyebrows": [_eyebrows(build, color, chance)],
        "expression": [mood, "happy" if mouth.startswith(_GRIN) and mood != "happy" else ""],
        "face features": marks,
        "face color": [skin],
        "hair": [hairdo, color],
    }
    looks = {category: split_list(",".join(traits[category])) for category in CATEGORIES}
    # The first expression is the one that is drawn.
    return {
        c: own if c == "expression" else tuple(t for t in TRAITS[c] if t in own)
        for c, own in looks.items()
    }


def _headwear(build: Build) -> Traits:
    """List what may be worn on a head. Nothing may hide a bald crown or tall hair."""
    if build.hairdo in (_BALD, *_TALL_HAIR):
        return ("headphones", "")
    if build.hairdo == _TUFTS:
        return ("",)
    if build.hairdo == "long, pigtails":
        return ("bow",)
    return (*_HATS, "bow", "bow") if build.is_woman else _HATS


def _eyebrows(build: Build, hair_color: str, chance: Chance) -> str:
    color = hair_color if hair_color in TRAITS["eyebrows"] else chance.pick(("black", "brown"))
    # A thin line must stand out from the skin.
    faint = color == "gray" or (color == "red" and build.skin not in ("pink", "pale", "green"))
    bushy = faint or chance.below(100) < (15 if build.is_woman else 70)
    if build.mood == "angry":
        joined = "joined" if bushy and not chance.below(3) else ""
        return f"{'bushy' if bushy else 'thin'}, slanted, {joined}, {color}"
    shape = chance.pick(("arched", "straight")) if bushy else "arched"
    return f"{'bushy' if bushy else 'thin'}, {shape}, {color}"

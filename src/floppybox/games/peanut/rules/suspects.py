"""The Most Wanted list. Portraits and descriptions are made from the traits given here."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from floppybox.games.peanut.rules.traits import CATEGORIES, TRAITS, Traits, split_list, with_broad


@dataclass(frozen=True)
class Suspect:
    """One crook. `looks` holds the traits that are drawn, without the broad ones that follow."""

    name: str
    # A position holds only a name and looks, so only they decide whether two suspects are equal.
    aliases: tuple[str, ...] = field(compare=False)
    age: int = field(compare=False)
    pounds: int = field(compare=False)
    story: str = field(compare=False)
    looks: dict[str, Traits] = field(hash=False)

    @cached_property
    def _true(self) -> dict[str, frozenset[str]]:
        return {category: with_broad(category, self.looks[category]) for category in CATEGORIES}

    @cached_property
    def answers(self) -> dict[str, Traits]:
        """Every answer that is true of this face, by category."""
        return {c: tuple(t for t in TRAITS[c] if t in self._true[c]) for c in CATEGORIES}

    def has(self, category: str, traits: Iterable[str]) -> bool:
        """Return whether every one of these traits is true of this face."""
        return self._true[category].issuperset(traits)


def _looks(**traits: str) -> dict[str, Traits]:
    return {category: split_list(traits[category.replace(" ", "_")]) for category in CATEGORIES}


SUSPECTS = (
    Suspect(
        "Roller",
        ("Baby Face", "The Lunchbox Kid"),
        19,
        128,
        "Looks as if he has come to mow your lawn. Nobody has lifted more jars in seven days, "
        "and he was given a cookie at most of the houses.",
        _looks(
            head_shape="round",
            eyes="round, blue",
            mouth="wide, open, smile, buck teeth",
            nose="small, round",
            ears="big, round",
            adornments="cap, bandage",
            eyebrows="thin, arched, red",
            expression="happy",
            face_features="freckles, dimples",
            face_color="pink",
            hair="short, curly, red",
        ),
    ),
    Suspect(
        "Zipper",
        ("Zip the Lip", "Mr. Mmmph"),
        33,
        141,
        "Every bit as unhinged as he looks, and second only to Roller in jars per week. "
        "Has never talked under questioning. The zipper sticks.",
        _looks(
            head_shape="long",
            eyes="round, yellow, bloodshot, crossed",
            mouth="wide, closed, smile, thin, zipper",
            nose="long, pointed",
            ears="big, pointed, pierced",
            adornments="earrings, collar",
            eyebrows="bushy, arched, black",
            expression="crazy",
            face_features="scar, stubble",
            face_color="blue",
            hair="short, spiky, blond",
        ),
    ),
    Suspect(
        "Clio",
        ("Goldilocks", "Miss Goober"),
        24,
        104,
        "Small, charming and never full. Was asked to leave the circus when the elephants "
        "complained that there was nothing left for them.",
        _looks(
            head_shape="pointed",
            eyes="round, blue, lashes",
            mouth="small, closed, smile, red",
            nose="small, round",
            ears="small, round, pierced",
            adornments="bow, earrings, necklace",
            eyebrows="thin, arched, brown",
            expression="happy",
            face_features="dimples, rosy cheeks",
            face_color="pink",
            hair="long, wavy, blond",
        ),
    ),
    Suspect(
        "Viper",
        ("Test Subject 9", "Old Red-Eye"),
        41,
        156,
        "Slithered out of a government lab, where trials of peanut oil ruined his eyes and his "
        "temper. Will not rest until the last jar is off the streets.",
        _looks(
            head_shape="pointed",
            eyes="narrow, red, bloodshot, glaring",
            mouth="wide, open, frown, fangs, tongue",
            nose="small, flat",
            ears="small, pointed",
            adornments="collar, bandage",
            eyebrows="thin, slanted, black",
            expression="angry",
            face_features="scar",
            face_color="green",
            hair="bald",
        ),
    ),
    Suspect(
        "Wave",
        ("Long-Wave Dave", "Kid Kilohertz"),
        27,
        172,
        "Lives by the radio and sits through the songs to get to the peanut butter jingles. "
        "Nobody knows why. He has not yet heard the question.",
        _looks(
            head_shape="square",
            eyes="narrow, brown",
            mouth="small, open, round",
            nose="big, pointed",
            ears="big, round",
            adornments="headphones",
            eyebrows="bushy, straight, black",
            expression="sleepy",
            face_features="beard",
            face_color="brown",
            hair="short, wavy, blue",
        ),
    ),
    Suspect(
        "Coco",
        ("The Liver Queen", "Chef Shudder"),
        52,
        203,
        "Won a blue ribbon for liver with peanut butter, the other judges having fled. "
        "Now needs a steady supply for her cookbook.",
        _looks(
            head_shape="pear",
            eyes="round, yellow, glaring",
            mouth="wide, open, frown, red, fangs",
            nose="long, hooked",
            ears="big, pointed, pierced",
            adornments="chef hat, earrings, scarf",
            eyebrows="bushy, slanted, joined, black",
            expression="angry",
            face_features="wart, wrinkles",
            face_color="purple",
            hair="long, wiry, black",
        ),
    ),
    Suspect(
        "Tex",
        ("Ten-Gallon Jar", "The Lone Spreader"),
        46,
        248,
        "Was raised to believe that a Texan has the most of everything, and takes it personally. "
        "Hikers report that Guadalupe Peak smells of sandwiches.",
        _looks(
            head_shape="square",
            eyes="narrow, brown, glaring",
            mouth="wide, open, frown, teeth",
            nose="big, round, red",
            ears="big, round",
            adornments="cowboy hat, scarf",
            eyebrows="bushy, slanted, brown",
            expression="angry",
            face_features="cleft chin, mustache, stubble",
            face_color="tan",
            hair="short, straight, brown",
        ),
    ),
    Suspect(
        "Lime",
        ("Envy Annie", "Sourpuss Sal"),
        21,
        112,
        "Went green at the sight of someone else's jar, and has stayed that way. "
        "If she says 'look behind you', hold on with both hands.",
        _looks(
            head_shape="round",
            eyes="round, green, crossed, lashes",
            mouth="wide, open, smile, teeth, tongue",
            nose="small, pointed",
            ears="small, pointed",
            adornments="bow",
            eyebrows="thin, arched, red",
            expression="crazy, happy",
            face_features="freckles",
            face_color="green",
            hair="long, pigtails, red",
        ),
    ),
    Suspect(
        "FeeFee",
        ("The French Confection", "Madame Praline"),
        29,
        98,
        "Five feet of smolder. Turns her takings into bonbons and ships them abroad, "
        "where customs officers keep eating the evidence.",
        _looks(
            head_shape="oval",
            eyes="narrow, green, lashes",
            mouth="small, closed, smile, red",
            nose="small, pointed",
            ears="small, round, pierced",
            adornments="beret, earrings, necklace",
            eyebrows="thin, arched, black",
            expression="sly",
            face_features="rosy cheeks, mole",
            face_color="pale",
            hair="short, bob, black",
        ),
    ),
    Suspect(
        "Uncle",
        ("Robin Food", "Gramps"),
        83,
        187,
        "Has been at it since the jars had tin lids. Robs from the young and gives to the "
        "over-sixties, who would rather he took the smooth kind.",
        _looks(
            head_shape="pear",
            eyes="round, brown, glasses",
            mouth="wide, open, smile, teeth",
            nose="big, round, red",
            ears="big, round, hairy",
            adornments="glasses, bow tie",
            eyebrows="bushy, arched, gray",
            expression="happy",
            face_features="rosy cheeks, wrinkles, beard",
            face_color="pink",
            hair="bald, short, wiry, gray",
        ),
    ),
    Suspect(
        "Professor",
        ("The Don", "Lord Legume"),
        67,
        149,
        "Runs the peanut underworld from an English armchair. After one of his lectures on diet, "
        "victims hand over the jar and go home to litchis and barley.",
        _looks(
            head_shape="long",
            eyes="narrow, blue, glasses",
            mouth="small, closed, smile, thin",
            nose="long, pointed",
            ears="small, round",
            adornments="mortarboard, monocle, bow tie, pipe",
            eyebrows="bushy, straight, gray",
            expression="sly",
            face_features="wrinkles, cleft chin, mustache",
            face_color="pale",
            hair="short, curly, gray",
        ),
    ),
)
BY_NAME = {suspect.name: suspect for suspect in SUSPECTS}
NAMES = tuple(BY_NAME)

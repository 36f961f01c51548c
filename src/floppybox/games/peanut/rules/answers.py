"""Understands what a player types: forgiving about spelling, strict about meaning."""

import difflib
import re
from collections.abc import Sequence

from floppybox.games.peanut.rules import vocabulary
from floppybox.games.peanut.rules.spelling import Words, is_opposite, words
from floppybox.games.peanut.rules.traits import CATEGORIES, TRAITS, Traits, spell
from floppybox.games.peanut.rules.word_lists import word_lists

_LEAST_LIKENESS = 0.72  # of a stray word to a known one, for the known one to be offered
_SHORTEST_PREFIX = 4  # letters of a known word, for it to be offered when a stray begins with it
_LIKENING = ("as", "like")
_ADDING = ("and", "or", "with", "well")
_THINGS = ("adornments", "face features")


def understand(category: str, text: str) -> Traits | None:
    """Return the traits that an answer names, or None if it names none or has an unknown word."""
    traits, strays = gist(category, text)
    return traits if traits and not strays else None


def gist(category: str, text: str) -> tuple[Traits, Words]:
    """Return the traits in an answer, and the words that keep it from being understood."""
    said = words(text)
    known = vocabulary.of_category(category)
    if not denies(text):
        said = _without_likeness(known, said)
    found, strays = known.read(said)
    return tuple(trait for trait in TRAITS[category] if trait in found), strays


def _without_likeness(known: vocabulary.Vocabulary, said: Words) -> Words:
    """Drop a comparison that adds nothing to the trait before it.

    "Black as night" is black, and "round like a button" is round, whatever a button's size.
    """
    for start, word in enumerate(said):
        if word not in _LIKENING:
            continue
        before, _ = known.read(said[:start])
        if not before:
            continue
        end = next((n for n in range(start, len(said)) if said[n] in _ADDING), len(said))
        likeness, strays = known.read(said[start:end])
        whole, _ = known.read(said)
        adds_nothing = word == "as" or strays or likeness & before
        if adds_nothing and before <= whole:
            return said[:start] + said[end:]
        break
    return said


def denies(text: str) -> bool:
    """Return whether a text has a word such as "not"."""
    return not word_lists().denials.isdisjoint(words(text))


def alternatives(category: str, text: str) -> list[str]:
    """List the different answers on either side of each "or"."""
    sides = (understand(category, side) for side in re.split(r"(?i)\bor\b|/", text))
    return list(dict.fromkeys(spell(category, traits) for traits in sides if traits))


def nearest(category: str, strays: Words) -> list[str]:
    """List the answers that are spelt most like these words, likeliest first."""
    phrases = vocabulary.of_category(category).phrases
    known = {" ".join(phrase): traits for phrase, traits in phrases.items() if traits}
    alike = []
    for word in strays:
        if not is_opposite(word):
            alike += difflib.get_close_matches(word, known, cutoff=_LEAST_LIKENESS)
            alike += [p for p in known if len(p) >= _SHORTEST_PREFIX and word.startswith(p)]
    return list(dict.fromkeys(spell(category, known[phrase]) for phrase in alike))


def home_of(text: str) -> str | None:
    """Return the one category in which a text names a thing or a trait outright, if there is one.

    A mere quality, such as "human", may be meant of any part, whichever part has it as a synonym.
    """
    homes = [category for category in CATEGORIES if understand(category, text)]
    if len(homes) != 1:
        return None
    home = homes[0]
    if home in _THINGS or " ".join(words(text)) in TRAITS[home]:
        return home
    return None


def is_only_a_name(category: str, text: str, names: Sequence[str]) -> bool:
    """Return whether a text is exactly a suspect's name, and not exactly a word for a trait.

    "Greta" is a name and no typo of "great", but "Lime" is also a word for green.
    """
    said = words(text)
    is_name = any(said == words(name) for name in names)
    return is_name and not vocabulary.of_category(category).phrases.get(said)


def suspects_named(text: str, names: Sequence[str]) -> list[str]:
    """List the suspects whom a text names. A text that says anything else names nobody."""
    found, strays = vocabulary.of_names(tuple(names)).read(words(text))
    if strays:
        return []
    return [name for name in names if name in found]


def suspect_named(text: str, names: Sequence[str]) -> str | None:
    """Return the suspect whom a text names, if it names exactly one."""
    found = suspects_named(text, names)
    return found[0] if len(found) == 1 else None

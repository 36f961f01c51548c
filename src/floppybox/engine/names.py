"""Gives a person's name the one form in which it is shown, compared and stored."""

import unicodedata
from collections.abc import Iterable

NAME_LIMIT = 20  # characters

# Unicode calls these letters or symbols, but they draw nothing: four Hangul fillers, the empty
# Braille cell and a musical note with no head.
_DRAWN_BLANK = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"
# Invisible characters that shape their neighbours: two joiners, and the tags that spell a flag.
_SHAPING = {"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))}


def tidy_name(text: str) -> str:
    """Return a name in its standard form, which is empty if the name would look blank.

    Accents are composed (NFC), invisible characters are dropped, and each run of spaces becomes
    one space. Call it wherever a name comes in, and treat an empty result as no name at all.

    >>> tidy_name("  Zoe\\u0308   Lee ")
    'Zoë Lee'
    >>> tidy_name("\\u3164")
    ''
    """
    words = "".join(map(_as_seen, text)).split()
    name = " ".join(word for word in words if any(map(_stands_alone, word)))
    return unicodedata.normalize("NFC", name)


def name_key(name: str) -> str:
    """Return what two spellings of one name have in common, for telling people apart."""
    return tidy_name(name).casefold()


def spare_name(name: str, taken: Iterable[str], longest: int = NAME_LIMIT) -> str:
    """Return the name, with a number after it if someone else has it already.

    >>> spare_name("Ann", ["ann", "Ann 2"])
    'Ann 3'
    """
    keys = set(map(name_key, taken))
    spare = name
    number = 1
    while name_key(spare) in keys:
        number += 1
        ending = f" {number}"
        spare = name[: longest - len(ending)].rstrip() + ending
    return spare


def _as_seen(character: str) -> str:
    """Return a space for a character that draws a gap, and nothing for an invisible one."""
    if character.isspace() or character in _DRAWN_BLANK:
        return " "
    if unicodedata.category(character) in ("Cc", "Cf", "Cs") and character not in _SHAPING:
        return ""
    return character


def _stands_alone(character: str) -> bool:
    """Return whether a character is visible by itself, as an accent or a joiner is not."""
    return unicodedata.category(character) not in ("Mn", "Me", "Cf")

"""Splits a line into words, and works out which word a typed one may stand for."""

import re
import unicodedata
from collections.abc import Iterator

Words = tuple[str, ...]

SHORTEST_FORGIVEN = 5  # the letters that a word must have before a typo in it is forgiven

_WORD = re.compile(r"[^\W_]+")
_APOSTROPHE = re.compile("['’`]")
_SHORTEST_STEM = 3
# Each ending, and how the word may have ended without it.
_ENDINGS = {
    "s": ("",),
    "es": ("",),
    "": ("s", "ing", "ed"),
    **dict.fromkeys(("dish", "like", "ly", "ness", "ful", "some", "esque", "ened"), ("",)),
    **dict.fromkeys(("head", "headed", "mouthed", "lipped", "eyed", "nosed", "eared"), ("",)),
    **dict.fromkeys(("faced", "skinned", "haired", "shaped", "looking", "ward", "wards"), ("",)),
    **dict.fromkeys(("ish", "ed", "ing", "er", "est", "y", "ey"), ("", "e")),
    **dict.fromkeys(("ies", "ied", "ier", "iest", "ily", "iness"), ("y",)),
}
_STRENGTHENING = ("super", "ultra", "extra", "mega")


def words(text: str) -> Words:
    """Split a line into words, without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", _APOSTROPHE.sub("", text)).casefold()
    if not letters.isascii():
        letters = "".join(c for c in letters if not unicodedata.combining(c))
    return tuple(_WORD.findall(letters))


def forms(word: str) -> Iterator[str]:
    """Yield the word, and then each word that it may be made from, as "red" for "reddest"."""
    yield word
    for ending, stem_endings in _ENDINGS.items():
        stem = word.removesuffix(ending)
        if not word.endswith(ending) or len(stem) < _SHORTEST_STEM:
            continue
        for stem_ending in stem_endings:
            yield stem + stem_ending
        doubled = stem[-1] == stem[-2] and stem[-1] not in "ls"
        if doubled and ending.startswith(("e", "i", "y")):
            yield stem[:-1]
    for prefix in _STRENGTHENING:
        if word.startswith(prefix):
            yield word.removeprefix(prefix)


def one_slip(typed: str, word: str) -> bool:
    """Return whether one letter was added, dropped, changed, or swapped with its neighbour."""
    if typed == word or abs(len(typed) - len(word)) > 1:
        return False
    same = 0
    while typed[same : same + 1] == word[same : same + 1]:
        same += 1
    typed_rest, word_rest = typed[same:], word[same:]
    added = typed_rest[1:] == word_rest
    dropped = typed_rest == word_rest[1:]
    changed = typed_rest[1:] == word_rest[1:]
    swapped = typed_rest[:2] == word_rest[:2][::-1] and typed_rest[2:] == word_rest[2:]
    return added or dropped or changed or swapped


def is_typo_of(typed: str, word: str) -> bool:
    """Return whether a typed word is near enough to a word, or its plural, to be forgiven."""
    if len(word) < SHORTEST_FORGIVEN:
        return False
    # A word that begins otherwise is nearly always another word: "dollar", "collar".
    begins_alike = word[0] == typed[0] or word[:2] == typed[:2][::-1]
    return begins_alike and (one_slip(typed, word) or one_slip(typed, word + "s"))


def is_opposite(word: str) -> bool:
    """Return whether a word denies the one that it is spelt like, as "beardless" does."""
    return word.startswith("un") or word.endswith("less")

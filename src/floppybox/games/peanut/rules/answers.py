"""Understands what a player types: forgiving about spelling, strict about meaning."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache

from floppybox.games.peanut.rules import synonyms
from floppybox.games.peanut.rules.suspects import NAMES
from floppybox.games.peanut.rules.traits import CATEGORIES, TRAITS, Traits, listed

Words = tuple[str, ...]

SHORTEST_FORGIVEN = 5  # letters in a word before a slip in it is forgiven
_WORD = re.compile(r"[^\W_]+")
_APOSTROPHE = re.compile("['’`]")
_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("", "s"), ("ish", ""), ("ish", "e"), ("dish", ""))


def words(text: str) -> Words:
    """The words of a line, without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", _APOSTROPHE.sub("", text)).casefold()
    return tuple(_WORD.findall("".join(c for c in letters if not unicodedata.combining(c))))


def one_slip(typed: str, word: str) -> bool:
    """Whether one letter was added, dropped, changed, or swapped with its neighbour."""
    if typed == word or abs(len(typed) - len(word)) > 1:
        return False
    same = 0
    while typed[same : same + 1] == word[same : same + 1]:
        same += 1
    a, b = typed[same:], word[same:]
    return a[1:] in (b, b[1:]) or a == b[1:] or (a[:2] == b[1::-1] and a[2:] == b[2:])


def _forms(word: str) -> Iterator[str]:
    """The word, then what it may be the plural or the "-ish" of."""
    yield word
    for ending, stem_ending in _ENDINGS:
        if word.endswith(ending):
            yield word.removesuffix(ending) + stem_ending


class Vocabulary:
    """Phrases and what each means. A phrase that means nothing is passed over."""

    def __init__(self, meanings: Iterable[tuple[str, str]], filler: Iterable[str]) -> None:
        self.phrases: dict[Words, set[str]] = {}
        for phrase, meaning in meanings:
            self.phrases.setdefault(words(phrase), set()).add(meaning)
        for phrase in filler:
            self.phrases.setdefault(words(phrase), set())
        self.words = dict.fromkeys(word for phrase in self.phrases for word in phrase)
        self.longest = max(map(len, self.phrases))

    def read(self, typed: Words) -> tuple[set[str], Words]:
        """All that the words name, and those of them that are not understood."""
        found: set[str] = set()
        strays: Words = ()
        at = 0
        while at < len(typed):
            phrase = self._phrase_at(typed[at : at + self.longest])
            if len(phrase) < 2 and _is_shade(typed[at : at + 2]):
                at += 1
            elif phrase:
                found |= self.phrases[phrase]
                at += len(phrase)
            else:
                strays += (typed[at],)
                at += 1
        return found, strays

    def _phrase_at(self, typed: Words) -> Words:
        """The longest phrase that these words begin with."""
        begun: list[Words] = [()]
        longest: Words = ()
        for word in typed:
            begun = [(*start, reading) for start in begun for reading in self._readings(word)]
            longest = next((phrase for phrase in begun if phrase in self.phrases), longest)
        return longest

    def _readings(self, typed: str) -> list[str]:
        """The words of this vocabulary that a typed word may stand for, likeliest first."""
        if forms := [form for form in _forms(typed) if form in self.words]:
            return forms
        if not _known_words().isdisjoint(_forms(typed)):
            return []
        return [
            word
            for word in self.words
            if len(word) >= SHORTEST_FORGIVEN
            and (one_slip(typed, word) or one_slip(typed, word + "s"))
        ]


def _is_shade(pair: Words) -> bool:
    """ "Dark blue" is blue, whatever "dark" means alone."""
    return (
        len(pair) == 2 and pair[0] in listed(synonyms.SHADES) and pair[1] in listed(synonyms.COLORS)
    )


@cache
def _vocabulary(category: str) -> Vocabulary:
    names = [(trait, trait) for trait in TRAITS[category]]
    others = [
        (phrase, trait)
        for trait, phrases in synonyms.SYNONYMS[category].items()
        for phrase in listed(phrases)
    ]
    filler = (synonyms.OWN_WORDS[category], synonyms.DETAILS.get(category, ""), synonyms.FILLER)
    return Vocabulary(names + others, listed(", ".join(filler)))


@cache
def _names() -> Vocabulary:
    meanings = [
        (phrase, name)
        for name in NAMES
        for phrase in (name, *listed(synonyms.NICKNAMES.get(name, "")))
    ]
    return Vocabulary(meanings, listed(f"{synonyms.FILLER}, was, did"))


@cache
def _known_words() -> frozenset[str]:
    everywhere = (word for category in CATEGORIES for word in _vocabulary(category).words)
    return frozenset((*everywhere, *listed(f"{synonyms.OTHER_WORDS}, {synonyms.DENIALS}")))


def understand(category: str, text: str) -> Traits | None:
    """The traits that an answer names; None if it names none, or is not all understood."""
    traits, strays = gist(category, text)
    return traits if traits and not strays else None


def gist(category: str, text: str) -> tuple[Traits, Words]:
    """The traits in an answer, and the words that keep it from being understood."""
    found, strays = _vocabulary(category).read(words(text))
    return tuple(trait for trait in TRAITS[category] if trait in found), strays


def denies(text: str) -> bool:
    return not set(words(text)).isdisjoint(listed(synonyms.DENIALS))


def home_of(text: str) -> str | None:
    """The one category under which this is an answer, if there is just one."""
    homes = [category for category in CATEGORIES if understand(category, text)]
    return homes[0] if len(homes) == 1 else None


def suspect_named(text: str) -> str | None:
    """The one suspect whom the text names, if there is one."""
    found, strays = _names().read(words(text))
    return found.pop() if len(found) == 1 and not strays else None

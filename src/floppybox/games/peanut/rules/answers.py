"""Understands what a player types: forgiving about spelling, strict about meaning."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain, filterfalse

from floppybox.engine.thought import Thought, drain
from floppybox.games.peanut.rules import filler, synonyms
from floppybox.games.peanut.rules.traits import CATEGORIES, TRAITS, Traits, listed, spell

Words = tuple[str, ...]

SHORTEST_FORGIVEN = 5  # letters in a word before a slip in it is forgiven
_WORD = re.compile(r"[^\W_]+")
_APOSTROPHE = re.compile("['’`]")
_LEAST_LIKENESS = 0.72  # of a stray word to a known one, for it to be offered
_SHORTEST_STEM = 3
_LIKENING = ("as", "like")
_ADDING = ("and", "or", "with", "well")
_THINGS = ("adornments", "face features")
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
_ADVERB_ENDINGS = (
    "ously",
    "ingly",
    "edly",
    "ally",
    "ably",
    "ibly",
    "ively",
    "fully",
    "ntly",
    "ely",
)
_STRENGTHENING = ("super", "ultra", "extra", "mega")
_GLUE = frozenset(listed(filler.GLUE))


def words(text: str) -> Words:
    """The words of a line, without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", _APOSTROPHE.sub("", text)).casefold()
    if not letters.isascii():
        letters = "".join(c for c in letters if not unicodedata.combining(c))
    return tuple(_WORD.findall(letters))


def _telling(said: Words) -> Words:
    return tuple(word for word in said if word not in _GLUE)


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
    """The word, then those that it may be made from."""
    yield word
    for ending, stem_endings in _ENDINGS.items():
        if word.endswith(ending) and len(stem := word.removesuffix(ending)) >= _SHORTEST_STEM:
            yield from (stem + stem_ending for stem_ending in stem_endings)
            if ending.startswith(("e", "i", "y")) and stem[-1] == stem[-2] and stem[-1] not in "ls":
                yield stem[:-1]  # as in "reddest"
    yield from (word.removeprefix(start) for start in _STRENGTHENING if word.startswith(start))


class Vocabulary:
    """Phrases and what each means. A phrase that means nothing is passed over."""

    def __init__(self) -> None:
        self.phrases: dict[Words, set[str]] = {}
        self.words: dict[str, None] = {}
        self.beginnings: set[Words] = set()

    def learn(self, meanings: Iterable[tuple[str, str]]) -> Thought["Vocabulary"]:
        for text, meaning in meanings:
            phrase = _telling(words(text))
            self.phrases.setdefault(phrase, set()).update([meaning] * bool(meaning))
            self.words |= dict.fromkeys(phrase)
            self.beginnings.update(phrase[: n + 1] for n in range(len(phrase)))
            yield
        return self

    def read(self, typed: Words) -> tuple[set[str], Words]:
        """All that the words name, and those of them that are not understood."""
        found: set[str] = set()
        strays: Words = ()
        typed, at = _telling(typed), 0
        while at < len(typed):
            phrase = self._phrase_at(typed[at:])
            if len(phrase) < 2 and _is_shade(typed[at : at + 2]):
                at += 1
            elif phrase:
                found |= self.phrases[phrase]
                at += len(phrase)
            else:
                if at + 1 == len(typed) or not _is_adverb(typed[at]):
                    strays += (typed[at],)
                at += 1
        return found, strays

    def _phrase_at(self, typed: Words) -> Words:
        """The longest phrase that these words begin with."""
        begun: list[Words] = [()]
        longest: Words = ()
        for word in typed:
            longer = ((*start, reading) for start in begun for reading in self._readings(word))
            begun = [phrase for phrase in longer if phrase in self.beginnings]
            if not begun:
                break
            longest = next((phrase for phrase in begun if phrase in self.phrases), longest)
        return longest

    def _readings(self, typed: str) -> list[str]:
        """The words of this vocabulary that a typed word may stand for, likeliest first."""
        if typed not in self.words and typed in _other_words():
            return []
        if forms := [form for form in _forms(typed) if form in self.words]:
            return forms
        if _is_opposite(typed) or not _known_words().isdisjoint(_forms(typed)):
            return []
        # A word that begins otherwise is nearly always another word: "dollar", "collar".
        return [
            word
            for word in self.words
            if len(word) >= SHORTEST_FORGIVEN
            and (word[0] == typed[0] or word[:2] == typed[1::-1])
            and (one_slip(typed, word) or one_slip(typed, word + "s"))
        ]


def _is_opposite(word: str) -> bool:
    """Such as "untanned" and "beardless", which are spelt most like what they deny."""
    return word.startswith("un") or word.endswith("less")


def _is_adverb(word: str) -> bool:
    """Such as "suspiciously", which only says how much. "Scarcely" says more."""
    return word.endswith(_ADVERB_ENDINGS) and word not in _known_words() and not _is_opposite(word)


def _is_shade(pair: Words) -> bool:
    """ "Dark blue" is blue, whatever "dark" means alone."""
    return len(pair) == 2 and pair[0] in listed(filler.SHADES) and pair[1] in listed(filler.COLORS)


def _meanings(*lists: tuple[str, str]) -> Iterator[tuple[str, str]]:
    """Each phrase of these lists, with what its list means."""
    return ((phrase, meaning) for meaning, phrases in lists for phrase in listed(phrases))


_learnt: dict[str, Vocabulary] = {}  # by category; only whole ones


def _learn(category: str) -> Thought[Vocabulary]:
    if category in _learnt:
        return _learnt[category]
    empty = (filler.OWN_WORDS[category], filler.DETAILS.get(category, ""), filler.FILLER)
    names = ((trait, trait) for trait in TRAITS[category])
    others = synonyms.SYNONYMS[category].items()
    meanings = _meanings(*names, *others, *(("", phrases) for phrases in empty))
    vocabulary = yield from Vocabulary().learn(meanings)
    return _learnt.setdefault(category, vocabulary)


def _vocabulary(category: str) -> Vocabulary:
    return drain(_learn(category))


@lru_cache(maxsize=8)
def _names(names: tuple[str, ...]) -> Vocabulary:
    lists = ((name, f"{name}, {synonyms.NICKNAMES.get(name, '')}") for name in names)
    return drain(Vocabulary().learn(_meanings(*lists, ("", filler.FILLER))))


@cache
def _other_words() -> frozenset[str]:
    return frozenset(listed(f"{filler.OTHER_WORDS}, {filler.DENIALS}"))


def _all_lists() -> list[str]:
    tables = (*synonyms.SYNONYMS.values(), filler.OWN_WORDS, filler.DETAILS)
    return [*chain(*TRAITS.values(), *(table.values() for table in tables)), filler.FILLER]


_words_in_list = cache(words)


@cache
def _known_words() -> frozenset[str]:
    return _other_words().union(*map(_words_in_list, _all_lists()))


def read_ahead() -> Thought[None]:
    """Build the vocabularies in idle time: a word that is not known is looked for in them all."""
    for category in CATEGORIES:
        yield from _learn(category)
    for phrases in _all_lists():
        _words_in_list(phrases)
        yield
    _other_words()
    yield
    _known_words()


def understand(category: str, text: str) -> Traits | None:
    """The traits that an answer names; None if it names none, or is not all understood."""
    traits, strays = gist(category, text)
    return traits if traits and not strays else None


def gist(category: str, text: str) -> tuple[Traits, Words]:
    """The traits in an answer, and the words that keep it from being understood."""
    said, vocabulary = words(text), _vocabulary(category)
    found, strays = vocabulary.read(said)
    # "Black as night" is black, and "round like a button" is round, whatever the size of a button.
    for at, word in enumerate(said):
        if word in _LIKENING and (lead := vocabulary.read(said[:at]))[0]:
            end = next((n for n in range(at, len(said)) if said[n] in _ADDING), len(said))
            likeness, unknown = vocabulary.read(said[at:end])
            idle = word == "as" or unknown or likeness & lead[0]
            if idle and lead[0] <= found and not denies(text):
                found, strays = vocabulary.read(said[:at] + said[end:])
            break
    return tuple(trait for trait in TRAITS[category] if trait in found), strays


def denies(text: str) -> bool:
    return not set(words(text)).isdisjoint(listed(filler.DENIALS))


def alternatives(category: str, text: str) -> list[str]:
    """The different answers on either side of each "or"."""
    sides = (understand(category, side) for side in re.split(r"(?i)\bor\b|/", text))
    return list(dict.fromkeys(spell(category, traits) for traits in sides if traits))


def nearest(category: str, strays: Words) -> list[str]:
    """The answers that are spelt most like these words, likeliest first."""
    known = {" ".join(p): traits for p, traits in _vocabulary(category).phrases.items() if traits}
    alike = []
    for word in filterfalse(_is_opposite, strays):
        alike += difflib.get_close_matches(word, known, cutoff=_LEAST_LIKENESS)
        alike += [phrase for phrase in known if len(phrase) >= 4 and word.startswith(phrase)]
    return list(dict.fromkeys(spell(category, known[phrase]) for phrase in alike))


def home_of(text: str) -> str | None:
    """The one category under which this is an answer, if it names a thing or a trait outright.

    A mere quality, such as "human", may be meant of any part, whichever part has it as a synonym.
    """
    homes = [category for category in CATEGORIES if understand(category, text)]
    if len(homes) == 1 and (homes[0] in _THINGS or " ".join(words(text)) in TRAITS[homes[0]]):
        return homes[0]
    return None


def suspects_named(text: str, names: Sequence[str]) -> list[str]:
    """Those of these suspects whom the text names, if that is all that it does."""
    found, strays = _names(tuple(names)).read(words(text))
    return [name for name in names if name in found and not strays]


def suspect_named(text: str, names: Sequence[str]) -> str | None:
    found = suspects_named(text, names)
    return found[0] if len(found) == 1 else None

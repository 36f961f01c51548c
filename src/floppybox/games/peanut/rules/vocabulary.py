"""Finds the known phrases in a line of words. There is one vocabulary for each category."""

from collections.abc import Iterable
from functools import cache, lru_cache

from floppybox.engine.thought import Thought, drain
from floppybox.games.peanut.rules import spelling
from floppybox.games.peanut.rules.spelling import Words
from floppybox.games.peanut.rules.traits import CATEGORIES, TRAITS
from floppybox.games.peanut.rules.word_lists import Phrases, word_lists

_ADVERB_ENDINGS = (
    *("ously", "ingly", "edly", "ally", "ably"),
    *("ibly", "ively", "fully", "ntly", "ely"),
)


class Vocabulary:
    """A set of phrases, each with the traits or names that it means. Filler means none."""

    def __init__(self) -> None:
        self.phrases: dict[Words, set[str]] = {}
        self._words: dict[str, None] = {}  # a set that keeps its order
        self._beginnings: set[Words] = set()

    def learn(self, phrases: Iterable[str], meaning: str | None = None) -> Thought[None]:
        """Add phrases that all have one meaning, or that are filler if it is None."""
        for text in phrases:
            phrase = _without_glue(spelling.words(text))
            meanings = self.phrases.setdefault(phrase, set())
            if meaning is not None:
                meanings.add(meaning)
            self._words |= dict.fromkeys(phrase)
            self._beginnings.update(phrase[: n + 1] for n in range(len(phrase)))
            yield

    def read(self, typed: Words) -> tuple[set[str], Words]:
        """Return all that some words mean, and those of the words that are not understood."""
        found: set[str] = set()
        strays: list[str] = []
        rest = _without_glue(typed)
        while rest:
            phrase = self._longest_phrase(rest)
            if len(phrase) < 2 and _begins_with_shade(rest):
                rest = rest[1:]
            elif phrase:
                found |= self.phrases[phrase]
                rest = rest[len(phrase) :]
            else:
                if len(rest) == 1 or not _is_adverb(rest[0]):
                    strays.append(rest[0])
                rest = rest[1:]
        return found, tuple(strays)

    def _longest_phrase(self, typed: Words) -> Words:
        """Return the longest known phrase that these words begin with, which may be empty."""
        begun: list[Words] = [()]
        longest: Words = ()
        for word in typed:
            readings = self._readings(word)
            longer = [(*start, reading) for start in begun for reading in readings]
            begun = [phrase for phrase in longer if phrase in self._beginnings]
            if not begun:
                break
            whole = [phrase for phrase in begun if phrase in self.phrases]
            if whole:
                longest = whole[0]
        return longest

    def _readings(self, typed: str) -> list[str]:
        """List the words of this vocabulary that a typed word may stand for, likeliest first."""
        if typed not in self._words and typed in _never_typos():
            return []
        forms = list(spelling.forms(typed))
        known_here = [form for form in forms if form in self._words]
        if known_here:
            return known_here
        if spelling.is_opposite(typed) or not _known_words().isdisjoint(forms):
            return []
        return [word for word in self._words if spelling.is_typo_of(typed, word)]


def _without_glue(said: Words) -> Words:
    glue = word_lists().glue
    return tuple(word for word in said if word not in glue)


def _is_adverb(word: str) -> bool:
    """Return whether a word only says how much, as "suspiciously" does but "scarcely" does not."""
    if not word.endswith(_ADVERB_ENDINGS):
        return False
    return word not in _known_words() and not spelling.is_opposite(word)


def _begins_with_shade(said: Words) -> bool:
    """Return whether the first word only shades a color, as "dark" does in "dark blue"."""
    lists = word_lists()
    return len(said) >= 2 and said[0] in lists.shades and said[1] in lists.colors


_learnt: dict[str, Vocabulary] = {}  # by category; one is put here only when it is whole


def _learn(category: str) -> Thought[Vocabulary]:
    """Return the words that are understood for one part of the face, built on first use."""
    if category not in _learnt:
        lists, vocabulary = word_lists(), Vocabulary()
        for trait in TRAITS[category]:
            yield from vocabulary.learn([trait], trait)
        for trait, synonyms in lists.synonyms[category].items():
            yield from vocabulary.learn(synonyms, trait)
        yield from vocabulary.learn(lists.parts[category])
        yield from vocabulary.learn(lists.details.get(category, ()))
        yield from vocabulary.learn(lists.filler)
        _learnt[category] = vocabulary
    return _learnt[category]


def of_category(category: str) -> Vocabulary:
    """Return the vocabulary whose meanings are one category's traits."""
    return drain(_learn(category))


@lru_cache(maxsize=8)
def of_names(names: tuple[str, ...]) -> Vocabulary:
    """Return the vocabulary whose meanings are these suspects' names."""
    lists, vocabulary = word_lists(), Vocabulary()
    for name in names:
        drain(vocabulary.learn([name, *lists.nicknames.get(name, ())], name))
    drain(vocabulary.learn(lists.filler))
    return vocabulary


@cache
def _never_typos() -> frozenset[str]:
    return word_lists().lookalikes | word_lists().denials


def _all_lists() -> list[Phrases]:
    lists = word_lists()
    every = [*TRAITS.values(), *lists.parts.values(), *lists.details.values(), lists.filler]
    for by_trait in lists.synonyms.values():
        every += by_trait.values()
    return every


@cache
def _words_in(phrases: Phrases) -> Words:
    return spelling.words(" ".join(phrases))


@cache
def _known_words() -> frozenset[str]:
    """Return the words of every list. None of them is ever taken for a typo of another."""
    return _never_typos().union(*map(_words_in, _all_lists()))


def read_ahead() -> Thought[None]:
    """Build every vocabulary in idle time, since an unknown word is looked for in them all."""
    for category in CATEGORIES:
        yield from _learn(category)
    for phrases in _all_lists():
        _words_in(phrases)
        yield
    _known_words()

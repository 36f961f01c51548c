"""Loads the lists of words in the folder `words`, the first time that one is needed."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from floppybox.games.peanut.rules.traits import split_list

Phrases = tuple[str, ...]

_FOLDER = Path(__file__).parent / "words"
_INCLUDE = "@"  # "@big" stands for the whole list `big` in shared.toml


class WordLists(NamedTuple):
    """Every list of words. The files say what each is for."""

    synonyms: dict[str, dict[str, Phrases]]  # by category, then by trait
    parts: dict[str, Phrases]  # by category
    details: dict[str, Phrases]  # by category
    nicknames: dict[str, Phrases]  # by suspect
    glue: frozenset[str]
    filler: Phrases
    denials: frozenset[str]
    lookalikes: frozenset[str]
    colors: frozenset[str]
    shades: frozenset[str]


@cache
def word_lists() -> WordLists:
    """Read the three files."""
    other = _read("other")
    return WordLists(
        synonyms={category: _table(traits) for category, traits in _read("synonyms").items()},
        parts=_table(other["parts"]),
        details=_table(other["details"]),
        nicknames=_table(other["nicknames"]),
        glue=frozenset(_phrases(other["glue"])),
        filler=_phrases(other["filler"]),
        denials=frozenset(_phrases(other["denials"])),
        lookalikes=frozenset(_phrases(other["lookalikes"])),
        colors=frozenset(_shared("colors")),
        shades=frozenset(_shared("shades")),
    )


@cache
def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((_FOLDER / f"{name}.toml").read_text("utf-8"))


@cache
def _shared(name: str) -> Phrases:
    return _phrases(_read("shared")[name])


def _table(lists: dict[str, str]) -> dict[str, Phrases]:
    return {name: _phrases(text) for name, text in lists.items()}


def _phrases(text: str) -> Phrases:
    """Split a list at its commas, and write out each shared list that it includes."""
    phrases: list[str] = []
    for item in split_list(text):
        if item.startswith(_INCLUDE):
            phrases += _shared(item.removeprefix(_INCLUDE))
        else:
            phrases.append(item)
    return tuple(phrases)

"""Guesses that the screen hands back uncharged, because no player would mean to pay for them."""

from typing import NamedTuple

from floppybox.games.peanut.rules import answers
from floppybox.games.peanut.rules.moves import ACCUSE, UNKNOWN
from floppybox.games.peanut.rules.state import State
from floppybox.games.peanut.rules.traits import spell, spelt
from floppybox.games.peanut.screens import words

# A bandage or a pipe is seen on a face, and only the file knows under which heading it goes.
_THINGS = ("adornments", "face features")


class Objection(NamedTuple):
    message: str
    instead: str = ""  # a line to offer


def about(state: State, text: str, move: str) -> Objection | None:
    """Why a typed line, which reads as this move, should be thought over."""
    category = state.prompt
    if category is None:
        return None
    if move.startswith(UNKNOWN):
        return _not_understood(category, text)
    for miss in state.misses.get(category, ()):
        if (traits := spelt(category, miss)) and set(traits) <= set(spelt(category, move)):
            return Objection(
                f"That is on file already. {category.capitalize()}: {words.denied(miss)}."
            )
    return None


def _not_understood(category: str, text: str) -> Objection | None:
    if name := answers.suspect_named(text):
        return Objection(f"To name {name} as the thief, enter: {ACCUSE}{name}", ACCUSE + name)
    if answers.denies(text):
        return None
    traits, strays = answers.gist(category, text)
    if not strays:
        return Objection(f"That says too little about the {category}. Try another word.")
    if traits:
        rest = spell(category, traits)
        return Objection(
            f"“{strays[0]}” means nothing here. To guess the rest, enter: {rest}", rest
        )
    if (home := answers.home_of(text)) in _THINGS:
        return Objection(f"The file keeps that under {home}. Try another word for the {category}.")
    return None

"""Finds guesses to hand back uncharged, since nobody should pay for being misread."""

from collections.abc import Sequence
from typing import NamedTuple

from floppybox.games.peanut.rules import answers, moves, spelling
from floppybox.games.peanut.rules.moves import ACCUSE, UNKNOWN
from floppybox.games.peanut.rules.state import State
from floppybox.games.peanut.rules.traits import spell, spelt, split_list
from floppybox.games.peanut.screens import words

_PASSES = split_list(
    "skip, pass, next, no idea, no clue, dunno, dont know, i dont know, idk, not sure"
)
_NOTHING = split_list(
    "clean, cleanshaven, none, nothing, normal, ordinary, plain, average, regular"
)


class Objection(NamedTuple):
    """The reason why a guess is handed back, and what the player might enter instead."""

    message: str
    nearest: Sequence[str] = ()  # answers that may have been meant
    instead: str = ""  # a line to offer
    final: bool = False  # it is no guess at all, however often it is entered


def about(state: State, text: str, move: str) -> Objection | None:
    """Return why a typed line, which reads as this move, should be thought over, if it should."""
    category = state.prompt
    if category is None:
        return None
    if move.startswith(UNKNOWN):
        return _not_understood(state, category, text)
    either = answers.alternatives(category, text)
    if len(either) > 1:
        return Objection(f"One guess at a time. Which one: {' or '.join(either)}?", either)
    for miss in state.misses.get(category, ()):
        traits = spelt(category, miss)
        if traits and set(traits) <= set(spelt(category, move)):
            noted = f"{category.capitalize()}: {words.denied(miss)}."
            return Objection(f"That is on file already. {noted}")
    return None


def _not_understood(state: State, category: str, text: str) -> Objection:
    said = spelling.words(text[: moves.LONGEST_LINE])
    name = answers.suspect_named(" ".join(said), state.gang.names)
    if name:
        advice = f"To name {name} as the thief, enter: {ACCUSE}{name}"
        return Objection(advice, instead=ACCUSE + name, final=True)
    if " ".join(said) in _PASSES:
        return Objection("Passing costs as much as a wrong guess, and gives no clue.")
    if answers.denies(text) or not set(said).isdisjoint(_NOTHING):
        return Objection("The file lists only what stands out. Guess something that is there.")
    traits, strays = answers.gist(category, " ".join(said))
    if not strays:
        return Objection(f"That says too little about the {category}.")
    if traits:
        rest = spell(category, traits)
        stray = moves.note(strays[0])
        return Objection(
            f"“{stray}” means nothing here. To guess the rest, enter: {rest}", [rest], rest
        )
    home = answers.home_of(text)
    if home:
        return Objection(f"The file keeps that under {home}, not {category}.")
    unknown = f"“{moves.note(text)}” is no known answer for the {category}."
    return Objection(unknown, answers.nearest(category, strays))

"""Works out which question a typed line asks, by reading it under every category."""

import re
from typing import NamedTuple

from floppybox.engine.errors import IllegalMove
from floppybox.games.peanut.detective.rules.line_up import LineUp
from floppybox.games.peanut.detective.rules.questions import BY_MOVE, Question
from floppybox.games.peanut.rules import answers, moves
from floppybox.games.peanut.rules.spelling import Words, forms, words
from floppybox.games.peanut.rules.traits import CATEGORIES, UNIFORM, Traits

# The words that name each category. Of two readings that are equally likely, the earlier is first.
_CATEGORY_WORDS = {
    "adornments": {"adornment", "adornments", "wearing", "wears", "wear"},
    "face features": {"feature", "features", "marks"},
    "hair": {"hair", "haired"},
    "head shape": {"head", "headed", "face", "faced"},
    "face color": {"face", "faced", "skin", "skinned", "complexion"},
    "mouth": {"mouth", "mouthed", "lip", "lips"},
    "expression": {"expression", "mood"},
    "eyes": {"eye", "eyes", "eyed"},
    "nose": {"nose", "noses", "nosed"},
    "ears": {"ear", "ears", "eared"},
    "eyebrows": {"eyebrow", "eyebrows", "brow", "brows"},
}
_SEXES = {"man", "men", "woman", "women", "male", "female", "lady", "guy", "girl", "boy"}
_JOINING = re.compile(r"(?i)\b(?:and|or|with)\b|[,/&+]")


class Understood(NamedTuple):
    """What a line asks. If it cannot be asked, `objection` says why, and it costs nothing."""

    questions: list[Question]  # the likeliest first; after an objection, some that may be meant
    objection: str = ""
    rivals: int = 0  # how many of the others are as likely as the first, and split differently


class _Reading(NamedTuple):
    """What a line means under one category."""

    category: str
    traits: Traits
    names_category: bool
    names_trait: bool

    @property
    def likelihood(self) -> tuple[bool, bool]:
        return self.names_category, self.names_trait

    @property
    def questions(self) -> list[Question]:
        return [Question(self.category, trait) for trait in self.traits]


def read(line_up: LineUp, text: str) -> Question:
    """Return the one question that a line asks, or raise `IllegalMove` to say why there is none."""
    understood = understand(line_up, text)
    if understood.objection:
        raise IllegalMove(understood.objection)
    if understood.rivals:
        either = " or ".join(f"“{question.move}”" for question in understood.questions)
        raise IllegalMove(f"that has several meanings: ask {either}")
    return understood.questions[0]


def understand(line_up: LineUp, text: str) -> Understood:
    """Read a line as a question about those who are standing."""
    exact = BY_MOVE.get(text.strip().lower().removesuffix("?"))
    if exact:
        return _among(line_up, [exact], [])
    if len(text) > moves.LONGEST_LINE:
        return Understood([], "that is too long: ask about one trait, such as “big nose”")
    said = words(text)
    if _SEXES.intersection(said):
        return Understood([], "looks do not tell a man from a woman: ask about a trait")
    readings = _readings(text)
    if not readings:
        return _not_understood(text, said)
    likeliest = [each for each in readings if each.likelihood == readings[0].likelihood]
    if any(each.traits == (UNIFORM,) for each in likeliest):
        return Understood([], "they all wear that, so it tells nobody apart")
    first = _single_questions(likeliest)
    if not first:
        return _several(readings[0].questions)
    return _among(line_up, first, _single_questions(readings[len(likeliest) :]))


def category_named(text: str) -> str | None:
    """Return the category that a line names, if that is all that it does."""
    said = " ".join(words(text)).replace("colour", "color")
    for category in CATEGORIES:
        if said == category or said in _CATEGORY_WORDS[category]:
            return category
    return None


def _readings(text: str) -> list[_Reading]:
    """Read a line under every category, the likeliest first."""
    said = set(words(text))
    said_or_meant = {form for word in said for form in forms(word)}
    readings = []
    for category in _CATEGORY_WORDS:
        traits = answers.understand(category, text)
        if traits:
            names_category = not said.isdisjoint(_CATEGORY_WORDS[category])
            names_trait = all(said_or_meant.issuperset(words(trait)) for trait in traits)
            readings.append(_Reading(category, traits, names_category, names_trait))
    return sorted(readings, key=lambda reading: reading.likelihood, reverse=True)


def _single_questions(readings: list[_Reading]) -> list[Question]:
    """List the questions of those readings that name just one trait."""
    single = [reading.questions[0] for reading in readings if len(reading.traits) == 1]
    return [question for question in single if question.trait != UNIFORM]


def _among(line_up: LineUp, likeliest: list[Question], others: list[Question]) -> Understood:
    """Keep the questions that split the faces. One of `others` never stands in unasked."""
    useful = [question for question in likeliest if line_up.is_split_by(question)]
    useful_others = [question for question in others if line_up.is_split_by(question)]
    if not useful:
        question = likeliest[0]
        who = "everyone" if line_up.fitting(question) else "nobody"
        return Understood(useful_others, f"“{question.move}” is true of {who} who is standing")
    splits = {line_up.fitting(question) for question in useful}
    return Understood(useful + useful_others, rivals=len(splits) - 1)


def _several(questions: list[Question]) -> Understood:
    real = [question for question in questions if question.trait != UNIFORM]
    return Understood(real, "that is several traits: ask about one at a time")


def _not_understood(text: str, said: Words) -> Understood:
    if not said:
        return Understood([], "ask about one trait, such as “hat” or “big nose”")
    parts = [_readings(part) for part in _JOINING.split(text)]
    known = [readings[0] for readings in parts if readings]
    if len(known) > 1:
        return _several([question for reading in known for question in reading.questions])
    if answers.denies(text):
        return Understood([], "ask about something that is there: No is as good an answer as Yes")
    return Understood([], f"“{moves.note(text)}” is no trait that the file knows")

"""Holds one case's suspects and who is still standing, and answers a question about them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from floppybox.games.peanut.detective.rules.questions import QUESTIONS, Question
from floppybox.games.peanut.rules.suspects import Suspect

Group = int  # a set of one case's suspects, with a bit for each

MOST_SUSPECTS = 16


@dataclass(frozen=True)
class Cast:
    """The suspects of one case, in the order in which they stand."""

    suspects: tuple[Suspect, ...]

    @property
    def everyone(self) -> Group:
        return (1 << len(self.suspects)) - 1

    @cached_property
    def owners(self) -> dict[Question, Group]:
        """For each question, the suspects who have its trait."""
        owners = dict.fromkeys(QUESTIONS, 0)
        for number, suspect in enumerate(self.suspects):
            for category, traits in suspect.answers.items():
                for trait in traits:
                    question = Question(category, trait)
                    if question in owners:
                        owners[question] |= 1 << number
        return owners

    def members(self, group: Group) -> list[Suspect]:
        """List the suspects in a group."""
        return [suspect for number, suspect in enumerate(self.suspects) if group >> number & 1]

    def names(self, group: Group) -> list[str]:
        """List the names of the suspects in a group."""
        return [suspect.name for suspect in self.members(group)]

    def group(self, names: Iterable[str]) -> Group:
        """Return the group of the suspects who have these names."""
        wanted = set(names)
        return sum(1 << n for n, suspect in enumerate(self.suspects) if suspect.name in wanted)


def left_standing(standing: Group, owners: Group) -> Group:
    """Return who stays standing after a question: the larger side, or in a tie those who fit."""
    fit = standing & owners
    others = standing & ~owners
    return fit if fit.bit_count() >= others.bit_count() else others


class Answer(NamedTuple):
    """What a question comes to."""

    yes: bool
    left: Group  # those who stay standing
    down: Group  # those who turn face down


class LineUp(NamedTuple):
    """A case's suspects, and which of them are still face up."""

    cast: Cast
    standing: Group

    @classmethod
    def of(cls, cast: Cast) -> "LineUp":
        """Return the line-up at the start of a case, when everyone is standing."""
        return cls(cast, cast.everyone)

    @property
    def size(self) -> int:
        """The number of suspects who are standing."""
        return self.standing.bit_count()

    @property
    def faces(self) -> list[Suspect]:
        """The suspects who are standing."""
        return self.cast.members(self.standing)

    @property
    def solved(self) -> bool:
        """Whether only the thief is left."""
        return self.size == 1

    def fitting(self, question: Question) -> Group:
        """Return those standing who have a question's trait."""
        return self.standing & self.cast.owners[question]

    def is_split_by(self, question: Question) -> bool:
        """Return whether some of those standing have a question's trait, and some do not."""
        return self.fitting(question) not in (0, self.standing)

    def questions(self) -> list[Question]:
        """List the questions that may be asked, which are those that split the faces."""
        standing, owners = self.standing, self.cast.owners
        return [question for question in owners if 0 < standing & owners[question] < standing]

    def answer(self, question: Question) -> Answer:
        """Answer a question as the slippery thief does."""
        left = left_standing(self.standing, self.cast.owners[question])
        return Answer(left == self.fitting(question), left, self.standing & ~left)

    def after(self, question: Question) -> "LineUp":
        """Return the line-up once a question has been answered."""
        return LineUp(self.cast, self.answer(question).left)

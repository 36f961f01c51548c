"""Peanut Butter in numbers: the notebook, the mug file and the case. The thief is not in it."""

from collections.abc import Sequence

from floppybox.engine.encoding import Encoding, Part
from floppybox.engine.rules import Rules
from floppybox.games.peanut.rules.moves import ACCUSE, BANK, MUG, RESTART
from floppybox.games.peanut.rules.state import (
    FORTUNE,
    FULL_TIME,
    LAST_ROUND,
    ROUNDS,
    State,
)
from floppybox.games.peanut.rules.traits import CATEGORIES, TRAITS, spelt

_TRAITS = [(category, trait) for category, traits in TRAITS.items() for trait in traits]
_NUMBERS = {trait: number for number, trait in enumerate(_TRAITS)}
# The same word may be a trait of several categories, but is a move only under its own prompt.
_GUESSES = {
    prompt: [trait if category == prompt else "" for category, trait in _TRAITS]
    for prompt in (None, *CATEGORIES)
}
_SUSPECTS = 11
_DOLLARS = 10_000  # in a reward of 1


class PeanutEncoding(Encoding[State]):
    """Peanut Butter's actions and observations, for the learning environments."""

    highs = bytes(
        [1] * (_SUSPECTS + len(CATEGORIES) + (2 + _SUSPECTS) * len(_TRAITS))
        + [FULL_TIME, LAST_ROUND, 1, 100, 100]
    )

    parts = (
        Part(_SUSPECTS, "1 for each suspect who fits the notebook"),
        Part(len(CATEGORIES), "1 for the category that is being asked"),
        Part(len(_TRAITS), "1 for each trait that is a fact"),
        Part(len(_TRAITS), "1 for each trait that has missed"),
        Part(_SUSPECTS * len(_TRAITS), "for each suspect in turn, 1 for each of their traits"),
        Part(1, "the time left"),
        Part(1, "the round"),
        Part(1, "1 if the mug file has been used"),
        Part(1, "the reward, as a percentage of the largest"),
        Part(1, "the wealth, as a percentage of the fortune"),
    )

    def __init__(self, rules: Rules[State]) -> None:
        super().__init__(rules)
        self._mug_file = b""

    def moves(self, state: State, seat: int) -> Sequence[str]:
        accusations = [ACCUSE + name for name in state.gang.names]
        return [*accusations, *_GUESSES[state.prompt], MUG, BANK, RESTART]

    def observe(self, state: State, seat: int) -> bytearray:
        suspects, fit = state.gang.suspects, state.fitting
        self._mug_file = self._mug_file or bytes(
            suspect.has(category, (trait,)) for suspect in suspects for category, trait in _TRAITS
        )
        facts, misses = bytearray(len(_TRAITS)), bytearray(len(_TRAITS))
        for category, fact in state.facts.items():
            for trait in spelt(category, fact):
                facts[_NUMBERS[category, trait]] = 1
        for category, missed in state.misses.items():
            for trait in set(missed) & set(TRAITS[category]):
                misses[_NUMBERS[category, trait]] = 1
        reward = min(100 * state.reward // ROUNDS[LAST_ROUND].top_reward, 100)
        wealth = min(100 * state.ledger.money // FORTUNE, 100)
        seen = bytearray(suspect in fit for suspect in suspects)
        seen.extend(category == state.prompt for category in CATEGORIES)
        case = bytes([state.time, state.round, state.mug_used, reward, wealth])
        return seen + facts + misses + self._mug_file + case

    def worth(self, state: State, seat: int) -> float:
        return state.ledger.money / _DOLLARS


ENCODING = PeanutEncoding

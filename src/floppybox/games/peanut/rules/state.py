"""A game as it stands, and the numbers on the rule sheet."""

from collections.abc import Mapping
from typing import NamedTuple

from floppybox.engine.chance import Chance
from floppybox.games.peanut.rules.gangs import Gang, gang
from floppybox.games.peanut.rules.suspects import Suspect
from floppybox.games.peanut.rules.traits import CATEGORIES, Traits, spelt, telling


class Round(NamedTuple):
    """What a wrong guess costs in one round, and the most that a capture pays there."""

    offset: int
    top_reward: int


ROUNDS = {
    1: Round(10, 20_000),
    2: Round(15, 25_000),
    3: Round(20, 30_000),
    4: Round(25, 35_000),
    5: Round(50, 60_000),
}
FIRST_ROUND, LAST_ROUND = min(ROUNDS), max(ROUNDS)
LEAST_REWARD = 10
FULL_TIME = 100
FORTUNE = 200_000
HINT_LENGTH = 3
RAID_ODDS = 12
LEAST_RAID, MOST_RAID = 5, 20


class Account(NamedTuple):
    """One suspect's line in the bank book."""

    captures: int = 0
    paid: int = 0


class Tally(NamedTuple):
    """The cases that were closed in one round."""

    caught: int = 0
    cases: int = 0


class Ledger(NamedTuple):
    """What lasts from case to case."""

    money: int = 0
    bank: Mapping[str, Account] = {}
    tallies: tuple[Tally, ...] = (Tally(),) * len(ROUNDS)

    @property
    def cases(self) -> int:
        return sum(tally.cases for tally in self.tallies)

    @property
    def captures(self) -> int:
        return sum(account.captures for account in self.bank.values())


class State(NamedTuple):
    """The open case and the ledger. Its mappings are never changed, only replaced."""

    gang_number: int | None  # None for the manual's eleven
    thief: str
    round: int
    reward: int
    ledger: Ledger
    time: int = FULL_TIME
    prompt: str | None = None  # None when a name is due
    hint: Traits = ()
    facts: Mapping[str, str] = {}
    misses: Mapping[str, tuple[str, ...]] = {}
    mug_used: bool = False

    @property
    def gang(self) -> Gang:
        return gang(self.gang_number)

    @property
    def fitting(self) -> list[Suspect]:
        return fitting(self.gang, self.facts, self.misses)

    @property
    def offset(self) -> int:
        return ROUNDS[self.round].offset

    @property
    def rich(self) -> bool:
        return self.ledger.money >= FORTUNE

    @property
    def open_categories(self) -> list[str]:
        return [category for category in CATEGORIES if category not in self.facts]


def fitting(
    cast: Gang, facts: Mapping[str, str], misses: Mapping[str, tuple[str, ...]]
) -> list[Suspect]:
    """List the suspects who have every fact and none of the misses.

    A position may hold clues that fit nobody. One that would leave no suspect is passed over.
    """
    clues = [(category, spelt(category, fact), True) for category, fact in facts.items()]
    for category, missed in misses.items():
        for miss in missed:
            traits = spelt(category, miss)
            if traits:
                clues.append((category, traits, False))
    suspects = list(cast.suspects)
    for category, traits, true in clues:
        suspects = [s for s in suspects if s.has(category, traits) == true] or suspects
    return suspects


def draw_reward(round_: int, chance: Chance) -> int:
    """Pick at random the reward for a case in this round."""
    return chance.between(LEAST_REWARD, ROUNDS[round_].top_reward)


def draw_hint(category: str, chance: Chance) -> Traits:
    """Pick at random the example answers that are shown with a prompt."""
    answers = telling(category)
    return tuple(answers.pop(chance.below(len(answers))) for _ in range(HINT_LENGTH))


def ask(state: State, chance: Chance) -> State:
    """Prompt with a category that is still unmatched, or for a name when there is no going on."""
    categories = state.open_categories
    if not state.time or not categories or state.rich:
        return state._replace(prompt=None, hint=())
    prompt = chance.pick(categories)
    return state._replace(prompt=prompt, hint=draw_hint(prompt, chance))

"""The rules: guess at the thief's looks while time lasts, name the thief, bank the reward."""

from floppybox.engine.chance import Chance
from floppybox.engine.checks import Json
from floppybox.engine.options import Option
from floppybox.engine.rules import Rules
from floppybox.games.peanut.rules import gangs, moves, position
from floppybox.games.peanut.rules.moves import ACCUSE, BANK, MUG, RESTART, UNKNOWN, WAIT
from floppybox.games.peanut.rules.state import (
    FIRST_ROUND,
    LAST_ROUND,
    LEAST_RAID,
    MOST_RAID,
    RAID_ODDS,
    Account,
    Ledger,
    State,
    ask,
    draw_reward,
)
from floppybox.games.peanut.rules.traits import TRAITS, spelt


def open_case(gang: int | None, round_: int, ledger: Ledger, chance: Chance) -> State:
    """Return a new case, with its thief, its reward and its first prompt."""
    thief = chance.pick(gangs.gang(gang).names)
    return ask(State(gang, thief, round_, draw_reward(round_, chance), ledger), chance)


def guess(state: State, category: str, move: str) -> State:
    """File a true description as a fact, or charge the offset and file it among the misses."""
    traits = spelt(category, move)
    if traits and state.gang.named(state.thief).has(category, traits):
        return state._replace(facts={**state.facts, category: move})
    missed = (*state.misses.get(category, ()), move.removeprefix(UNKNOWN))
    return spend(state, state.offset)._replace(misses={**state.misses, category: missed})


def spend(state: State, points: int) -> State:
    """Take time points away, down to no fewer than 0."""
    return state._replace(time=max(state.time - points, 0))


def raid(state: State, chance: Chance) -> State:
    """Let the thief steal some time, once in `RAID_ODDS` guesses."""
    if chance.below(RAID_ODDS):
        return state
    return spend(state, chance.between(LEAST_RAID, MOST_RAID))


def accuse(state: State, name: str, chance: Chance) -> State:
    """Close the case. The next is one round on whatever the outcome, until the fortune is made."""
    closed = state._replace(ledger=settle(state, caught=name == state.thief))
    if closed.rich:
        return ask(closed, chance)
    return open_case(state.gang_number, min(state.round + 1, LAST_ROUND), closed.ledger, chance)


def settle(state: State, caught: bool) -> Ledger:
    """Count a closed case in the ledger, and bank its reward if the thief was caught."""
    money, bank, tallies = state.ledger
    at = state.round - FIRST_ROUND
    tally = tallies[at]._replace(cases=tallies[at].cases + 1)
    if caught:
        captures, paid = bank.get(state.thief, Account())
        bank = {**bank, state.thief: Account(captures + 1, paid + state.reward)}
        money += state.reward
        tally = tally._replace(caught=tally.caught + 1)
    return Ledger(money, bank, (*tallies[:at], tally, *tallies[at + 1 :]))


def restart(state: State, chance: Chance) -> State:
    """Go on with the same case as round 1, with a reward that suits that round."""
    return state._replace(round=FIRST_ROUND, reward=draw_reward(FIRST_ROUND, chance))


class PeanutRules(Rules[State]):
    """The rules of Who Stole the Peanut Butter?"""

    name = "peanut"
    declared = (
        Option("easy", bool, False, "Offer answers to pick from; an unknown word costs nothing."),
        Option("gang", int, None, "Eleven new suspects, fixed by this number.", gangs.NUMBERS),
    )

    def start(self, chance: Chance) -> State:
        return open_case(self.options.get("gang"), FIRST_ROUND, Ledger(), chance)

    def restore(self, shown: Json, chance: Chance) -> State:
        return position.restore(self.options.get("gang"), shown, chance)

    def position(self, state: State) -> Json:
        return position.show(state)

    def moves(self, state: State) -> list[str]:
        if state.rich:
            return []
        legal = list(TRAITS[state.prompt]) if state.prompt else []
        legal += [ACCUSE + name for name in state.gang.names]
        legal += [BANK] if state.mug_used else [MUG, BANK]
        return [*legal, RESTART] if state.prompt and state.round == LAST_ROUND else legal

    def read(self, state: State, text: str) -> str:
        return moves.read(state, text)

    def play(self, state: State, move: str, chance: Chance) -> State:
        if move.startswith(ACCUSE):
            return accuse(state, move.removeprefix(ACCUSE), chance)
        if move == MUG:
            return state._replace(mug_used=True)
        if move == RESTART:
            return restart(state, chance)
        forgiven = self.options["easy"] and move.startswith(UNKNOWN)
        if move in (BANK, WAIT) or forgiven or state.prompt is None:
            return state
        return ask(raid(guess(state, state.prompt, move), chance), chance)

    def mask(self, state: State, seat: int | None) -> State:
        return state._replace(thief="")

    def shown(self, state: State, move: str, chance: Chance) -> str | None:
        """Return the thief's name after an accusation, which shows it to the player."""
        return state.thief if move.startswith(ACCUSE) else None

    def is_choice(self, state: State, move: str) -> bool:
        return move not in (WAIT, BANK)

    def over(self, state: State) -> bool:
        return state.rich

    def result(self, state: State) -> Json:
        ledger = state.ledger
        return {
            "won": state.rich,
            "score": ledger.money,
            "money": ledger.money,
            "cases": ledger.cases,
            "captures": ledger.captures,
        }

    def measures(self, state: State) -> dict[str, float | bool | tuple[int, int]]:
        *early, last = state.ledger.tallies
        return {
            "cases": state.ledger.cases,
            "caught in rounds 1 to 4": (sum(t.caught for t in early), sum(t.cases for t in early)),
            "caught in round 5": (last.caught, last.cases),
        }


RULES = PeanutRules

"""Computer players. They read the notebook and know the mug file, and never see the thief."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cache, lru_cache
from math import ceil, fsum

from floppybox.engine.bots import Bot, RandomBot
from floppybox.engine.game import Game
from floppybox.engine.thought import Thought
from floppybox.games.peanut.rules.gangs import gang
from floppybox.games.peanut.rules.moves import ACCUSE
from floppybox.games.peanut.rules.state import State, fitting
from floppybox.games.peanut.rules.suspects import Suspect
from floppybox.games.peanut.rules.traits import TRAITS, spelt, telling

Lineup = int  # a set of suspects, one bit for each

# What share of a line-up a well-chosen guess usually leaves out.
_USUAL_MISS = 0.3
# How often the prompt allows such a guess.
_USUAL_LUCK = 0.97
# With this many wrong guesses in hand, more would change no choice.
_PLENTY = 6


def _lineup(number: int | None, suspects: Sequence[Suspect]) -> Lineup:
    names = gang(number).names
    return sum(1 << names.index(suspect.name) for suspect in suspects)


@lru_cache(maxsize=256)
def _owners(number: int | None, category: str) -> dict[str, Lineup]:
    suspects = gang(number).suspects
    return {
        t: _lineup(number, [s for s in suspects if s.has(category, [t])]) for t in TRAITS[category]
    }


class Guesser(Bot[State]):
    """Guesses until one suspect is left or a name is due, then accuses one who fits."""

    def think(self, game: Game[State]) -> Thought[str]:
        yield
        state = game.state
        suspects = self.suspects(state)
        if state.prompt is None or len(suspects) == 1:
            return ACCUSE + self.chance.pick(suspects).name
        return self.guess(state, state.prompt, _lineup(state.gang_number, suspects))

    def suspects(self, state: State) -> list[Suspect]:
        return state.fitting

    @abstractmethod
    def guess(self, state: State, category: str, lineup: Lineup) -> str: ...

    def explain(self, game: Game[State], move: str) -> str:
        state = game.state
        left = state.fitting
        if state.prompt is None or move.startswith(ACCUSE):
            name = move.removeprefix(ACCUSE)
            if len(left) == 1:
                return f"Accuse {name}: nobody else fits the clues."
            return f"Accuse {name}: {len(left)} suspects fit the clues, so it is a gamble."
        fit = sum(suspect.has(state.prompt, spelt(state.prompt, move)) for suspect in left)
        if fit == len(left):
            return f"Try '{move}': true of all {fit} suspects left, so it is free."
        return f"Try '{move}': true of {fit} of the {len(left)} suspects left."


class HintPicker(Guesser):
    """Picks from the examples, and learns from facts but not from misses."""

    def suspects(self, state: State) -> list[Suspect]:
        return fitting(state.gang, state.facts, {})

    def guess(self, state: State, category: str, lineup: Lineup) -> str:
        return self.chance.pick(state.hint)


class Halver(Guesser):
    """Halves the line-up with each guess, whatever a miss would cost."""

    def guess(self, state: State, category: str, lineup: Lineup) -> str:
        owners = _owners(state.gang_number, category)
        # The quarter breaks a tie in favour of the likelier match.
        ideal = lineup.bit_count() / 2 + 0.25

        def distance_from_half(trait: str) -> float:
            return abs((lineup & owners[trait]).bit_count() - ideal)

        return min(telling(category), key=distance_from_half)


class LookAhead(Guesser):
    """Looks two guesses ahead, for the best chance of one suspect left before time runs out."""

    def guess(self, state: State, category: str, lineup: Lineup) -> str:
        chances = min(ceil(state.time / state.offset), _PLENTY)
        before = state.open_categories
        after = [other for other in before if other != category]

        def merit(trait: str) -> tuple[float, int]:
            match = lineup & _owners(state.gang_number, category)[trait]
            miss = lineup ^ match
            catches = _expected_catches(state.gang_number, match, after, chances)
            catches += _expected_catches(state.gang_number, miss, before, chances - 1)
            return round(catches, 6), match.bit_count() * miss.bit_count()

        return max(TRAITS[category], key=merit)


def _expected_catches(
    number: int | None, lineup: Lineup, categories: list[str], chances: int
) -> float:
    """Estimate how many of a line-up would be caught, if each in turn were the thief."""
    size = lineup.bit_count()
    if size <= 1 or not chances or not categories:
        return min(size, 1)
    total = fsum(_best_guess(number, lineup, category, chances) for category in categories)
    return total / len(categories)


@lru_cache(maxsize=100_000)
def _best_guess(number: int | None, lineup: Lineup, category: str, chances: int) -> float:
    size = lineup.bit_count()
    matches = {(lineup & owners).bit_count() for owners in _owners(number, category).values()}
    return max(_catches(n, chances) + _catches(size - n, chances - 1) for n in matches)


@cache
def _catches(size: int, chances: int) -> float:
    """Estimate `_expected_catches` roughly, for any line-up of this size."""
    if size <= 1 or not chances:
        return min(size, 1)
    missed = max(size * _USUAL_MISS, 1)
    fewer, part = int(missed), missed % 1
    return _USUAL_LUCK * fsum(
        weight * (_catches(size - n, chances) + _catches(n, chances - 1))
        for n, weight in ((fewer, 1 - part), (fewer + 1, part))
        if weight
    )


BOTS = {"random": RandomBot, "easy": HintPicker, "normal": Halver, "expert": LookAhead}

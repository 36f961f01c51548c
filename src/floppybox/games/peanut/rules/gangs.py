"""The casts of suspects: the manual's eleven, and a new gang for every number."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from floppybox.engine.chance import Chance
from floppybox.games.peanut.rules import gang_lore as lore
from floppybox.games.peanut.rules.gang_looks import Looks, builds, dealt, draw_looks
from floppybox.games.peanut.rules.suspects import SUSPECTS, Suspect
from floppybox.games.peanut.rules.traits import CATEGORIES, with_broad

NUMBERS = range(10**12)
_LEAST_DIFFERENCES = 7  # categories that tell any two of a new gang apart


class Gang(NamedTuple):
    """The eleven suspects of one game."""

    title: str  # empty for the manual's eleven
    suspects: tuple[Suspect, ...]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(suspect.name for suspect in self.suspects)

    def named(self, name: str) -> Suspect:
        return next(suspect for suspect in self.suspects if suspect.name == name)


@lru_cache(maxsize=16)
def gang(number: int | None) -> Gang:
    """Return the gang that a number stands for, or the manual's eleven for None."""
    if number is None:
        return Gang("", SUSPECTS)
    chance = Chance(f"gang {number}")
    title = f"the {chance.pick(lore.PLACES)} {chance.pick(lore.BANDS)}"
    return Gang(title, draw_suspects(len(SUSPECTS), chance))


def draw_suspects(
    count: int, chance: Chance, not_named: Collection[str] = ()
) -> tuple[Suspect, ...]:
    """Draw new suspects who are easy to tell apart, and have different initials."""
    women = [name for name in lore.WOMEN if name not in not_named]
    men = [name for name in lore.MEN if name not in not_named]
    epithets, titles, pasts, habits = (
        dealt(pack, chance) for pack in (lore.EPITHETS, lore.TITLES, lore.PASTS, lore.HABITS)
    )
    suspects: list[Suspect] = []
    for build in builds(chance):
        looks = draw_looks(build, chance)
        if any(differences(looks, other.looks) < _LEAST_DIFFERENCES for other in suspects):
            continue
        name = _name(women if build.is_woman else men, suspects, chance)
        aliases = (f"{next(epithets)} {name}", next(titles))
        story = f"{next(pasts)} {next(habits)}"
        age, pounds = _age(looks, chance), _pounds(looks, chance)
        suspects.append(Suspect(name, aliases, age, pounds, story, looks))
        if len(suspects) == count:
            break
    return tuple(suspects)


def differences(one: Looks, other: Looks) -> int:
    """Count the categories in which some answer is true of only one of two faces."""
    return sum(with_broad(c, one[c]) != with_broad(c, other[c]) for c in CATEGORIES)


def _name(names: Sequence[str], others: Sequence[Suspect], chance: Chance) -> str:
    """Draw a name whose initial none of the others has."""
    taken = {other.name[0] for other in others}
    return chance.pick([name for name in names if name[0] not in taken])


def _age(looks: Looks, chance: Chance) -> int:
    age = chance.between(19, 42)
    if "gray" in looks["hair"]:
        age += 24
    if "wrinkles" in looks["face features"]:
        age += 24
    return age


def _pounds(looks: Looks, chance: Chance) -> int:
    pounds = chance.between(105, 165)
    if "wide" in with_broad("head shape", looks["head shape"]):
        pounds += 70
    return pounds

"""Writes a line-up into a position, and reads one back."""

from collections.abc import Collection

from floppybox.engine import checks
from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError
from floppybox.games.peanut.detective.rules.line_up import MOST_SUSPECTS, Cast, Group, LineUp
from floppybox.games.peanut.rules.gang_looks import Looks, undrawable_part
from floppybox.games.peanut.rules.position import show_looks
from floppybox.games.peanut.rules.suspects import Suspect
from floppybox.games.peanut.rules.traits import BROAD, CATEGORIES, TRAITS, UNIFORM, Traits

_LONGEST_NAME = 12


def show(line_up: LineUp) -> Json:
    """Write the keys `suspects` and `standing`."""
    return {
        "suspects": {suspect.name: show_looks(suspect) for suspect in line_up.cast.suspects},
        "standing": line_up.cast.names(line_up.standing),
    }


def restore_cast(suspects: object) -> Cast:
    """Read the value of the key `suspects`."""
    entries = checks.mapping(suspects, "suspects")
    checks.whole(len(entries), "the number of suspects", 2, MOST_SUSPECTS)
    cast = Cast(tuple(_suspect(name, looks) for name, looks in entries.items()))
    faces = {tuple(suspect.answers.values()) for suspect in cast.suspects}
    if len(faces) < len(entries):
        raise FloppyboxError("two of the suspects are alike, so no question could tell them apart")
    return cast


def restore_line_up(cast: Cast, position: Json) -> LineUp:
    """Read the key `standing`. Without it, everyone is standing."""
    if "standing" not in position:
        return LineUp.of(cast)
    standing = restore_group(cast, position["standing"], "standing")
    if not standing:
        raise checks.refuse("standing", "at least one name", position["standing"])
    return LineUp(cast, standing)


def restore_group(cast: Cast, names: object, key: str) -> Group:
    """Read a list of suspects' names."""
    known = cast.names(cast.everyone)
    given = checks.listing(names, key)
    return cast.group(checks.one_of(name, f"each name in {key}", known) for name in given)


def _suspect(name: str, entry: object) -> Suspect:
    if not (name.isalpha() and len(name) <= _LONGEST_NAME):
        raise checks.refuse("a suspect's name", f"one word of up to {_LONGEST_NAME} letters", name)
    by_category = checks.mapping(entry, f"the looks of {name}")
    looks: Looks = {}
    for category in CATEGORIES:
        what = f"{name}'s {category}"
        given = checks.listing(by_category.get(category, []), what)
        true = [checks.one_of(trait, f"each of {what}", TRAITS[category]) for trait in given]
        looks[category] = _drawn_traits(category, true)
    part = undrawable_part(looks)
    if part:
        raise FloppyboxError(f"{name}'s {part} cannot be drawn from the traits that are given")
    return Suspect(name, aliases=(), age=0, pounds=0, story="", looks=looks)


def _drawn_traits(category: str, true: Collection[str]) -> Traits:
    """Leave out the traits that only follow from others, as a hat does from a beret."""
    implied = {UNIFORM}
    for broad, narrow in BROAD.get(category, {}).items():
        if any(trait in true for trait in narrow):
            implied.add(broad)
    drawn = [trait for trait in TRAITS[category] if trait in true and trait not in implied]
    if category == "expression":  # the first is drawn, and "happy" may only go with a grin
        drawn.sort(key=lambda trait: trait == "happy")
    return tuple(drawn)

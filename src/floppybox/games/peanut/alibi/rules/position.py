"""Writes a state as one seat sees it, and reads such a position back."""

from floppybox.engine import checks
from floppybox.engine.chance import Chance
from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError
from floppybox.games.peanut.alibi.rules.state import (
    FRIEND_EXTRA,
    FRIENDS,
    SUSPECTS,
    State,
    cases_for,
    opener,
)
from floppybox.games.peanut.alibi.rules.turns import deal_friends
from floppybox.games.peanut.detective.rules import position as line_ups
from floppybox.games.peanut.detective.rules.dealing import deal
from floppybox.games.peanut.detective.rules.line_up import Cast, Group, LineUp

_MOST_SCORE = 10 * (SUSPECTS + FRIENDS * FRIEND_EXTRA)


def show(state: State) -> Json:
    """Write a masked state, in which at most one seat has friends."""
    cast = state.line_up.cast
    return {
        "case": state.case,
        **line_ups.show(state.line_up),
        "scores": list(state.scores),
        "friends": cast.names(sum(state.friends)),
        "turn": state.seat,
        "cleared": [cast.names(group) for group in state.cleared],
    }


def restore(position: Json, seats: int, chance: Chance) -> State:
    """Read a position, and deal the friends that it does not show."""
    case = checks.whole(position.get("case", 1), "case", 1, cases_for(seats))
    line_up = line_ups.restore_line_up(_cast(position, chance), position)
    if line_up.solved and case < cases_for(seats):
        raise checks.refuse("standing", "at least two names", position["standing"])
    seat = checks.whole(position.get("turn", opener(case, seats)), "turn", 0, seats - 1)
    scores = _by_seat(position, "scores", seats, 0)
    viewer = checks.one_of(position.get("viewer", seat), "viewer", (*range(seats), None))
    own = line_ups.restore_group(line_up.cast, position.get("friends", []), "friends")
    if own.bit_count() not in (0, FRIENDS):
        raise checks.refuse("friends", f"{FRIENDS} different names, or none", position["friends"])
    known = {viewer: own} if own and viewer is not None else {}
    return State(
        case,
        line_up,
        seat,
        tuple(checks.whole(score, "each score", 0, _MOST_SCORE) for score in scores),
        _cleared(position, line_up, seats),
        deal_friends(seats, known, chance),
    )


def _cast(position: Json, chance: Chance) -> Cast:
    if "suspects" not in position:
        return deal(SUSPECTS, chance).cast
    cast = line_ups.restore_cast(position["suspects"])
    checks.one_of(len(cast.suspects), "the number of suspects", [SUSPECTS])
    return cast


def _by_seat(position: Json, key: str, seats: int, default: object) -> list[object]:
    entries = checks.listing(position.get(key, [default] * seats), key)
    if len(entries) != seats:
        raise checks.refuse(key, f"a list of {seats}, one for each seat", entries)
    return entries


def _cleared(position: Json, line_up: LineUp, seats: int) -> tuple[Group, ...]:
    groups = []
    accounted_for = line_up.standing
    for names in _by_seat(position, "cleared", seats, []):
        group = line_ups.restore_group(line_up.cast, names, "cleared")
        if group & accounted_for:
            raise FloppyboxError("a cleared suspect cannot be standing, or cleared by two seats")
        accounted_for |= group
        groups.append(group)
    return tuple(groups)

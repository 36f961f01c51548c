"""Deals a case, plays a question, and closes the case."""

from collections.abc import Mapping

from floppybox.engine.chance import Chance
from floppybox.games.peanut.alibi.rules.state import FRIENDS, SUSPECTS, State, cases_for, opener
from floppybox.games.peanut.detective.rules.dealing import deal
from floppybox.games.peanut.detective.rules.line_up import Group, LineUp
from floppybox.games.peanut.detective.rules.questions import Question


def open_case(
    case: int, scores: tuple[int, ...], chance: Chance, earlier: LineUp | None = None
) -> State:
    """Deal a case's suspects, and each seat's friends."""
    seats = len(scores)
    line_up = deal(SUSPECTS, chance, earlier)
    friends = deal_friends(seats, {}, chance)
    return State(case, line_up, opener(case, seats), scores, (0,) * seats, friends)


def deal_friends(seats: int, known: Mapping[int, Group], chance: Chance) -> tuple[Group, ...]:
    """Deal friends to each seat whose friends are not known. No two seats share one."""
    taken = sum(known.values())
    pack = [1 << place for place in range(SUSPECTS) if not taken >> place & 1]
    chance.shuffle(pack)
    friends = []
    for seat in range(seats):
        if seat in known:
            friends.append(known[seat])
        else:
            friends.append(sum(pack[:FRIENDS]))
            pack = pack[FRIENDS:]
    return tuple(friends)


def ask(state: State, question: Question) -> State:
    """Answer a question, score a point for each face that it turns down, and pass the turn."""
    down = state.line_up.answer(question).down
    scores, cleared = list(state.scores), list(state.cleared)
    scores[state.seat] += down.bit_count()
    cleared[state.seat] |= down
    return state._replace(
        line_up=state.line_up.after(question),
        seat=(state.seat + 1) % state.seats,
        scores=tuple(scores),
        cleared=tuple(cleared),
    )


def close_case(state: State, chance: Chance) -> State:
    """Add the extra points for friends, and deal the next case if there is one."""
    scores = tuple(score + state.extra_points(seat) for seat, score in enumerate(state.scores))
    if state.case == cases_for(state.seats):
        return state._replace(scores=scores)
    return open_case(state.case + 1, scores, chance, state.line_up)

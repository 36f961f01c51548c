"""What the screen keeps in the game's tags, so that leaving or a restart changes nothing."""

import re
from typing import Any

from floppybox.games.peanut.rules.state import State
from floppybox.kit.match import Match
from floppybox.kit.services import Services

_CLOSED = "closed"  # a move's number: the mug files and rap sheets up to it have been closed
_CROSSED = "crossed"  # the number of cases closed, then the names crossed off in the next


def is_closed(match: Match[Any], move_number: int) -> bool:
    """Return whether the player has put away what this move opened."""
    closed = match.game.tags.get(_CLOSED, "")
    return bool(re.fullmatch("[0-9]{1,9}", closed)) and move_number <= int(closed)


def close_up_to(match: Match[Any], move_number: int) -> None:
    """Note that the player has put away all that the moves up to this one opened."""
    match.tag(_CLOSED, str(move_number))


def cross(match: Match[State], names: set[str]) -> None:
    """Remember which suspects are crossed off in the present case."""
    match.tag(_CROSSED, " ".join([str(match.game.state.ledger.cases), *sorted(names)]))


def crossed(match: Match[State], services: Services) -> set[str]:
    """Return the names crossed off in this case. A watcher is shown none."""
    case, *names = match.game.tags.get(_CROSSED, "").split(" ")
    if case != str(match.game.state.ledger.cases):
        names = _crossed_in_settings(match, services.recall(_CROSSED))
    return {name for name in match.game.state.gang.names if name in names and not match.spectating}


def _crossed_in_settings(match: Match[State], kept: object) -> list[str]:
    """Read the names that release 1.0 kept in the settings, after "SEED CASES"."""
    game = match.game
    for entry in kept if isinstance(kept, list) and game.history else ():
        key, *names = entry if isinstance(entry, list) and entry else [""]
        found = re.fullmatch(f"(-?[0-9]{{1,100}}) {game.state.ledger.cases}", str(key))
        if found and game.dealt_from(int(found[1])):
            return names
    return []

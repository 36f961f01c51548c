"""Reads commands as people phrase them. `play()` knows only their plain forms."""

from collections.abc import Sequence

from floppybox.games.peanut.rules import answers, moves, spelling
from floppybox.games.peanut.rules.traits import split_list

CROSS, LINE_UP = "cross", "lineup"
FOR_THE_SHELL = ("hint", "undo", "redo", "menu")

_COURTESIES = split_list(
    "please, i, want, need, to, let, me, lets, give, get, open, show, see, view, check, look, at,"
    " use, go, the, a, my, now"
)
_CROSSING = split_list("cross, uncross, strike, rule, eliminate")
_OTHER_NAMES = {
    **dict.fromkeys(("line up", "all faces"), LINE_UP),
    **dict.fromkeys(("faces", "mugfile", "mugshot", "mug shots file"), moves.MUG),
    "clue": "hint",
}


def plain(text: str) -> str:
    """Return the command in a line, such as `mug` for "open the mug file", or else the line."""
    said = [word for word in spelling.words(text) if word not in _COURTESIES]
    order = _OTHER_NAMES.get(" ".join(said), " ".join(said))
    known = moves.command(order) or order in (LINE_UP, *FOR_THE_SHELL)
    return order if order and (known or order.startswith(moves.ACCUSE)) else text


def crossing(text: str, names: Sequence[str]) -> list[str] | None:
    """List whom a line such as "cross out Wave and Tex" names, or return None for other lines."""
    said = [word for word in spelling.words(text) if word not in (*_COURTESIES, "off", "out")]
    if not said or said[0] not in _CROSSING:
        return None
    return answers.suspects_named(" ".join(said[1:]), names)

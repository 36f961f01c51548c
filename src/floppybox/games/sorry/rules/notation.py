"""How moves are written: `r1 start`, `r2+5`, `r1+3 r2+4`, `r1 swap y3`, `r1 sorry y3`, `pass`.

The points game adds `discard 5`, and `r1 start with 2` for a player who holds a 1 as well.
"""

import re
from typing import Final, Literal, NamedTuple

from floppybox.engine.errors import IllegalMove, quote
from floppybox.games.sorry.rules.board import AS_INDICES, PAWN_NAMES
from floppybox.games.sorry.rules.cards import CARD_NAMES, GOES, SORRY, SPLITS, STARTS, SWAPS

PASS: Final = "pass"
GO_TEXTS: Final = [[f"{name}{far:+}" for far in AS_INDICES] for name in PAWN_NAMES]
# A split 7, by its first pawn, that pawn's part and its second pawn.
SPLIT_TEXTS: Final = [
    [
        [f"{first}+{part} {second}+{SPLITS - part}" for second in PAWN_NAMES]
        for part in range(SPLITS)
    ]
    for first in PAWN_NAMES
]
START_TEXTS: Final = [f"{name} start" for name in PAWN_NAMES]
SWAP_TEXTS: Final = [[f"{name} swap {target}" for target in PAWN_NAMES] for name in PAWN_NAMES]
SORRY_TEXTS: Final = [[f"{name} sorry {target}" for target in PAWN_NAMES] for name in PAWN_NAMES]
DISCARD_TEXTS: Final = {card: f"discard {name}" for card, name in CARD_NAMES.items()}
WITH_A_TWO: Final = " with 2"

_PAWN: Final = r"\s*([rbyg])\s*([1-4])\s*"
_DISTANCE: Final = r"([+-])\s*([0-9]{1,2})"
_GO: Final = re.compile(rf"{_PAWN}{_DISTANCE}(?:\s*,?{_PAWN}{_DISTANCE})?")
_START: Final = re.compile(rf"{_PAWN}start(?:\s*with\s*([12]))?")
_TAKE: Final = re.compile(rf"{_PAWN}(swap|sorry)!?{_PAWN}")
_DISCARD: Final = re.compile(r"discard\s*([0-9]{1,2}|sorry)!?")

_CARD_THAT_GOES: Final = {far: card for card, distances in GOES.items() for far in distances}
_DISCARDED: Final = {text: card for card, text in DISCARD_TEXTS.items()}


class Move(NamedTuple):
    """A legal move, taken apart."""

    text: str
    kind: Literal["start", "go", "split", "swap", "sorry", "pass"]  # a discard is a pass
    card: int
    pawn: int | None = None
    distance: int = 0  # negative is backward; in a split, the first part
    second: int | None = None  # the pawn that goes the rest of a split 7
    target: int | None = None  # the pawn that is swapped with, or sent back by a Sorry! card


def tidy(text: str, hand: bytes) -> str:
    """Return a move's usual spelling, whatever its case and spacing. It may still be illegal."""
    words = " ".join(text.lower().split())
    if words == PASS:
        return PASS
    go = _GO.fullmatch(words)
    if go:
        legs = (go.groups()[:4], go.groups()[4:])
        return " ".join(f"{colour}{n}{sign}{int(far)}" for colour, n, sign, far in legs if colour)
    start = _START.fullmatch(words)
    if start:
        colour, number, card = start.groups()
        usual = not card or (int(card) == min(hand) and min(hand) in STARTS)
        return f"{colour}{number} start" + ("" if usual else f" with {card}")
    take = _TAKE.fullmatch(words)
    if take:
        return "{}{} {} {}{}".format(*take.groups())
    discard = _DISCARD.fullmatch(words)
    if discard:
        return f"discard {discard[1]}"
    raise IllegalMove(
        f"cannot read {quote(text)} as a move; moves look like "
        "r1 start, r2+5, r2-4, r1+3 r2+4, r1 swap y3, r1 sorry y3 or pass"
    )


def parse(text: str, hand: bytes) -> Move:
    """Take apart a legal move in its usual spelling. The hand tells which card it spends."""
    if text == PASS or text in _DISCARDED:
        return Move(text, "pass", _DISCARDED.get(text, hand[0]))
    pawn = PAWN_NAMES.index(text[:2])
    match text.split():
        case [_, "start"]:
            return Move(text, "start", min(hand), pawn)
        case [_, "start", "with", card]:
            return Move(text, "start", int(card), pawn)
        case [_, "swap", target]:
            return Move(text, "swap", SWAPS, pawn, target=PAWN_NAMES.index(target))
        case [_, "sorry", target]:
            return Move(text, "sorry", SORRY, pawn, target=PAWN_NAMES.index(target))
        case [first, second]:
            return Move(text, "split", SPLITS, pawn, int(first[2:]), PAWN_NAMES.index(second[:2]))
    distance = int(text[2:])
    return Move(text, "go", _CARD_THAT_GOES[distance], pawn, distance)

"""A small learned network that tells each player's chance of winning.

It rates each colour in turn from that colour's own seat, and a softmax over the ratings gives the
chances. `scripts/train_sorry.py` learns the weights, and reads its inputs from the tables here.
"""

import json
from collections.abc import Sequence
from functools import cache
from importlib import resources
from math import exp, fsum

from floppybox.games.sorry.rules.board import (
    COLOUR_OF,
    COLOURS,
    HOME,
    PAWNS,
    PLACES,
    REACH,
    SIDE,
    START,
    TRACK,
    Board,
    ride,
    steps_to_go,
)
from floppybox.games.sorry.rules.cards import CARDS, COPIES, GOES, PACK, SPLITS
from floppybox.games.sorry.rules.rules import SorryRules

Row = list[float]

NETWORK_FOR = {"classic": "classic", "quick": "classic", "teams": "teams", "points": "points"}
WEIGHT_SCALE = 1000  # the files hold whole numbers

_SEATS = range(len(COLOURS))
_STRETCH = 5  # steps; other colours' pawns are seen only this sharply
_STRETCHES = steps_to_go(0, START) // _STRETCH + 3  # and Home and Start have one each

# The inputs, in blocks: the colour's own pawns by place, the other three colours' pawns by stretch,
# the danger to its pawns by stretch, whose turn is next, and the cards.
_OTHERS = len(PLACES)
_DANGER = _OTHERS + (len(COLOURS) - 1) * _STRETCHES
TURN_INPUTS = _DANGER + _STRETCHES
CARD_INPUTS = TURN_INPUTS + len(COLOURS)
INPUTS = CARD_INPUTS + len(CARDS)

DANGER_SCALE = 0.1
CARD_SCALE = 10
CARD_HORIZON = 12  # a nearly empty deck says little, since a fresh one follows it


def _stretch(colour: int, place: int) -> int:
    """Return which stretch of the way a place is in. Home is 0 and Start is 1."""
    if place >= HOME:
        return place - HOME
    return 2 + (steps_to_go(colour, place) - 1) // _STRETCH


def _pawn_input(viewer: int, colour: int, place: int) -> int:
    """Return the input that stands for a colour's pawn on a place, as a viewer sees it."""
    if colour == viewer:
        return (place - viewer * SIDE) % TRACK if place < TRACK else place
    return _OTHERS + ((colour - viewer) % len(COLOURS) - 1) * _STRETCHES + _stretch(colour, place)


def _hits(colour: int, place: int) -> list[int]:
    """Count, for each place, the cards with which a pawn here would bump a pawn there."""
    ways = [(distance, COPIES[card]) for card in CARDS for distance in GOES[card]]
    ways += [(part, COPIES[SPLITS] // 2) for part in range(1, SPLITS)]  # needs a second pawn
    hits = [0] * len(PLACES)
    for distance, cards in ways:
        landing = REACH[colour][distance][place]
        if landing is not None and landing < TRACK:
            for square in ride(colour, landing):
                hits[square] += cards
    return hits


PAWN_INPUTS = [[[_pawn_input(v, c, place) for place in PLACES] for c in _SEATS] for v in _SEATS]
DANGER_INPUTS = [[_DANGER + _stretch(colour, place) for place in PLACES] for colour in _SEATS]
HITS = [[_hits(colour, place) for place in PLACES] for colour in _SEATS]


def danger(board: Board, square: int, opponents: Sequence[int]) -> int:
    """Estimate how many cards would let these pawns bump a pawn on this square."""
    return sum([HITS[COLOUR_OF[pawn]][board[pawn]][square] for pawn in opponents])


@cache
def _load(name: str) -> tuple[list[Row], Row]:
    file = resources.files("floppybox.games.sorry") / "data" / f"{name}.json"
    *inputs, output = (
        [weight / WEIGHT_SCALE for weight in row] for row in json.loads(file.read_bytes())
    )
    return inputs, output


class Network:
    """The network for one game's variant and colours."""

    def __init__(self, rules: SorryRules) -> None:
        self._sides = rules.sides
        self._pawns = [(pawn, colour) for colour in rules.colours for pawn in PAWNS[colour]]
        self._weights, self._output = _load(NETWORK_FOR[rules.variant])
        self._card_rows: dict[bytes, Row] = {}

    def chances(self, board: Board, turn: int, cards: Sequence[bytes]) -> dict[int, float]:
        """Return each colour's chance when `turn` is about to draw. Partners share theirs.

        `cards` holds, for each colour, what is known of the cards that it will play: its hand in
        the points game, and otherwise what is left in the deck, in any order.
        """
        sides = self._sides
        if any(side.has_won(board) for side in sides.values()):
            return {colour: float(side.has_won(board)) for colour, side in sides.items()}
        ratings = {colour: self._rate(board, colour, turn, cards[colour]) for colour in sides}
        odds = {c: exp(fsum([ratings[mate] for mate in sides[c].colours])) for c in sides}
        total = fsum(odds.values()) / len(sides[turn].colours)
        return {colour: odd / total for colour, odd in odds.items()}

    def _rate(self, board: Board, viewer: int, turn: int, cards: bytes) -> float:
        weights, inputs = self._weights, PAWN_INPUTS[viewer]
        rows = [weights[inputs[colour][board[pawn]]] for pawn, colour in self._pawns]
        rows += weights[TURN_INPUTS + (turn - viewer) % len(COLOURS)], self._card_row(cards)
        for pawn in PAWNS[viewer]:
            square = board[pawn]
            hits = danger(board, square, self._sides[viewer].opponents) if square < TRACK else 0
            if hits:
                amount = hits * DANGER_SCALE
                rows.append([amount * w for w in weights[DANGER_INPUTS[viewer][square]]])
        hidden: map[float] = map(sum, zip(*rows, strict=True))
        return fsum([unit * w for unit, w in zip(hidden, self._output, strict=True) if unit > 0])

    def _card_row(self, cards: bytes) -> Row:
        """Return the weights for how far each card is over or under its share of the pack."""
        if cards not in self._card_rows:
            scale = CARD_SCALE / max(len(cards), CARD_HORIZON)
            row = [0.0] * len(self._output)
            for card, weights in zip(CARDS, self._weights[CARD_INPUTS:], strict=True):
                amount = scale * (cards.count(card) - len(cards) * COPIES[card] / len(PACK))
                row = [total + amount * w for total, w in zip(row, weights, strict=True)]
            self._card_rows[cards] = row
        return self._card_rows[cards]

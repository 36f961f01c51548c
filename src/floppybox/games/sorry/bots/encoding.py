"""Describes SORRY! in numbers.

Each seat sees the board as red does, so an agent can sit anywhere.
"""

from collections.abc import Sequence
from typing import cast

from floppybox.engine.encoding import Encoding, Part
from floppybox.engine.rules import Rules
from floppybox.games.sorry.rules.board import COLOURS, PAWN_NAMES, PAWNS_EACH, PLACES, SIDE, TRACK
from floppybox.games.sorry.rules.cards import CARDS, COPIES, GOES, HAND_SIZE, SPLITS
from floppybox.games.sorry.rules.notation import DISCARD_TEXTS, PASS, WITH_A_TWO
from floppybox.games.sorry.rules.rules import SorryRules
from floppybox.games.sorry.rules.state import State

_BOARD = len(PAWN_NAMES) * len(PLACES)
_TURN, _HAND, _DISCARDS = _BOARD, _BOARD + len(COLOURS), _BOARD + len(COLOURS) + len(CARDS)


def _moves(rules: SorryRules, colour: int) -> list[str]:
    """List every spelling that `moves()` can give, with the colours clockwise from this one."""
    everyone = [*PAWN_NAMES[colour * PAWNS_EACH :], *PAWN_NAMES[: colour * PAWNS_EACH]]
    own = [PAWN_NAMES[pawn] for pawn in rules.sides[colour].pawns]
    moves = [PASS, *DISCARD_TEXTS.values()]
    for pawn in own:
        moves += [f"{pawn} start", f"{pawn} start{WITH_A_TWO}"]
        moves += [f"{pawn}{far:+}" for card in CARDS for far in GOES[card]]
        seconds = [other for other in own if other != pawn]
        moves += [f"{pawn}+{n} {other}+{SPLITS - n}" for other in seconds for n in range(1, SPLITS)]
        targets = [other for other in everyone if other[0] != pawn[0]]
        moves += [f"{pawn} {verb} {target}" for verb in ("swap", "sorry") for target in targets]
    return moves


def _indices(rules: SorryRules, colour: int) -> list[tuple[int, list[int]]]:
    """Return, for each pawn in play, the number that stands for each of its places."""
    turned = [(place - colour * SIDE) % TRACK if place < TRACK else place for place in PLACES]
    return [
        (pawn, [(pawn - colour * PAWNS_EACH) % len(PAWN_NAMES) * len(PLACES) + to for to in turned])
        for pawn in range(len(PAWN_NAMES))
        if pawn // PAWNS_EACH in rules.colours
    ]


class SorryEncoding(Encoding[State]):
    """The pawns, the turn and the cards, all counted from the seat that sees them."""

    highs = bytes([1] * _HAND + [HAND_SIZE] * len(CARDS) + [COPIES[card] for card in CARDS])
    parts = (
        Part(
            _BOARD,
            "The 16 pawns, your own four first and then clockwise. Each has 67 numbers, with 1 "
            "for its place: squares 0 to 59 from your corner, five of safety, Home and Start",
        ),
        Part(len(COLOURS), "Whose turn it is, clockwise from you"),
        Part(len(CARDS), "Your hand, or the card that is up: how many of each card, 1 to Sorry!"),
        Part(len(CARDS), "The discards: how many of each card"),
    )

    def __init__(self, rules: Rules[State]) -> None:
        super().__init__(rules)
        self._rules = own = cast(SorryRules, rules)
        self._moves = [_moves(own, colour) for colour in own.colours]
        self._indices = [_indices(own, colour) for colour in own.colours]

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return self._moves[seat]

    def observe(self, state: State, seat: int) -> bytearray:
        seen, board, colour = bytearray(len(self.highs)), state.board, self._rules.colours[seat]
        for pawn, indices in self._indices[seat]:
            seen[indices[board[pawn]]] = 1
        seen[_TURN + (state.turn - colour) % len(COLOURS)] = 1
        waiting = self._rules.holds_cards and state.turn != colour
        for card in state.hands[colour] if waiting else state.hand:
            seen[_HAND + CARDS.index(card)] += 1
        seen[_DISCARDS:] = map(state.discards.count, CARDS)
        return seen

    def worth(self, state: State, seat: int) -> float:
        if state.winner is None:
            return 0
        return 1 if self._rules.colours[seat] in self._rules.winners(state) else -1


ENCODING = SorryEncoding

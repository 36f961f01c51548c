"""What each card allows."""

from collections.abc import Sequence
from typing import Final

from floppybox.engine.compiling import mypyc_attr
from floppybox.games.sorry.rules.board import (
    COLOUR_OF,
    EXITS,
    HOME,
    PAWNS,
    START,
    TRACK,
    Board,
    displace,
    go,
    land,
    lift,
)
from floppybox.games.sorry.rules.cards import GOES, SORRY, SPLITS, STARTS, SWAPS
from floppybox.games.sorry.rules.notation import (
    DISCARD_TEXTS,
    GO_TEXTS,
    PASS,
    SORRY_TEXTS,
    SPLIT_TEXTS,
    START_TEXTS,
    SWAP_TEXTS,
    WITH_A_TWO,
)

# Legal moves, each with the board that it leads to.
Outcomes = dict[str, Board]

# By card: how far it moves a pawn, and whether it takes one out of Start.
_POWERS: Final = [
    (GOES.get(card, ()), card in STARTS or card == SORRY) for card in range(SORRY + 1)
]


@mypyc_attr(allow_interpreted_subclasses=True)
class Side:
    """The pawns that one player moves, and the moves that the cards allow them.

    Spellings that come to the same thing (which pawn leaves Start, the order of a split in which
    order changes nothing) are found only once, unless `every_spelling` is set.
    """

    def __init__(
        self,
        colours: Sequence[int],
        rivals: Sequence[int],
        slide_after_swap: bool,
        every_spelling: bool = False,
    ) -> None:
        self.colours = tuple(colours)
        self.rivals = tuple(rivals)
        self.pawns = tuple(pawn for colour in colours for pawn in PAWNS[colour])
        self.opponents = tuple(pawn for colour in rivals for pawn in PAWNS[colour])
        self._slide_after_swap = slide_after_swap
        self._every_spelling = every_spelling

    def has_won(self, board: Board) -> bool:
        for pawn in self.pawns:
            if board[pawn] != HOME:
                return False
        return True

    def with_card(self, board: Board, card: int) -> Outcomes:
        """The moves, pawn by pawn. A player must move if any move is legal, but need never swap."""
        found: Outcomes = {}
        distances, leaves_start = _POWERS[card]
        may_pass = True
        offered = -1  # the latest colour whose first pawn in Start has stood for them all
        for pawn in self.pawns:
            place = board[pawn]
            if place < HOME:
                for distance in distances:
                    if (after := go(board, pawn, distance)) is not None:
                        found[GO_TEXTS[pawn][distance]] = after
                        may_pass = False
                if card == SPLITS:
                    self._split(board, pawn, found)
                elif card == SWAPS and place < TRACK:
                    self._swap(board, pawn, found)
            elif leaves_start and place == START and COLOUR_OF[pawn] != offered:
                if not self._every_spelling:
                    offered = COLOUR_OF[pawn]
                if card == SORRY:
                    self._sorry(board, pawn, found)
                elif after := land(board, pawn, EXITS[COLOUR_OF[pawn]]):
                    found[START_TEXTS[pawn]] = after
        if not found or (card == SWAPS and may_pass):
            found[PASS] = board
        return found

    def with_hand(self, board: Board, hand: bytes) -> Outcomes:
        """The points game: play any card, or with none that must be played, discard one."""
        found: Outcomes = {}
        cards = sorted(set(hand))
        stuck = True
        for card in cards:
            for text, after in self.with_card(board, card).items():
                if text != PASS:
                    found[text + WITH_A_TWO if text in found else text] = after
                    stuck = stuck and " swap " in text
        if stuck:
            found.update((DISCARD_TEXTS[card], board) for card in cards)
        return found

    def _split(self, board: Board, first: int, found: Outcomes) -> None:
        """The first pawn finishes, with any slide or bump, before the second sets off."""
        others = [pawn for pawn in self.pawns if board[pawn] < HOME and pawn != first]
        if not others:
            return
        for part in range(1, SPLITS):
            if not (midway := go(board, first, part)):
                continue
            rest, texts = SPLITS - part, SPLIT_TEXTS[first][part]
            for second in others:
                if (after := go(midway, second, rest)) and (
                    self._every_spelling or found.get(SPLIT_TEXTS[second][rest][first]) != after
                ):
                    found[texts[second]] = after

    def _swap(self, board: Board, pawn: int, found: Outcomes) -> None:
        lifted, texts, slides = lift(board, pawn), SWAP_TEXTS[pawn], self._slide_after_swap
        for target in self.opponents:
            if (square := board[target]) < TRACK:
                found[texts[target]] = displace(lifted, pawn, square, board[pawn], slides)

    def _sorry(self, board: Board, pawn: int, found: Outcomes) -> None:
        """With no opponent on the open track, a team must play the card on a partner."""
        lifted, texts, slides = lift(board, pawn), SORRY_TEXTS[pawn], self._slide_after_swap
        for target in [rival for rival in self.opponents if board[rival] < TRACK] or [
            partner
            for partner in self.pawns
            if board[partner] < TRACK and COLOUR_OF[partner] != COLOUR_OF[pawn]
        ]:
            found[texts[target]] = displace(lifted, pawn, board[target], START, slides)

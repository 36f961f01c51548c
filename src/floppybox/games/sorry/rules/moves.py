"""Lists the moves that each card allows."""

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
        """Return one card's moves, pawn by pawn. A player must move, but need never swap."""
        found: Outcomes = {}
        distances, leaves_start = _POWERS[card]
        may_pass = True
        offered = -1  # the latest colour whose first pawn in Start has stood for them all
        for pawn in self.pawns:
            place = board[pawn]
            if place < HOME:
                for distance in distances:
                    after = go(board, pawn, distance)
                    if after is not None:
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
                else:
                    after = land(board, pawn, EXITS[COLOUR_OF[pawn]])
                    if after is not None:
                        found[START_TEXTS[pawn]] = after
        if not found or (card == SWAPS and may_pass):
            found[PASS] = board
        return found

    def with_hand(self, board: Board, hand: bytes) -> Outcomes:
        """Return a hand's moves. With no card that must be played, one may be discarded."""
        found: Outcomes = {}
        cards = sorted(set(hand))
        stuck = True
        for card in cards:
            for text, after in self.with_card(board, card).items():
                if text == PASS:
                    continue
                if " swap " not in text:
                    stuck = False
                if text in found:  # a 1 in the same hand can bring this pawn out too
                    found[text + WITH_A_TWO] = after
                else:
                    found[text] = after
        if stuck:
            found.update((DISCARD_TEXTS[card], board) for card in cards)
        return found

    def _split(self, board: Board, first: int, found: Outcomes) -> None:
        """Add the 7s that begin with one pawn. It finishes before the second sets off."""
        others = [pawn for pawn in self.pawns if board[pawn] < HOME and pawn != first]
        if not others:
            return
        for part in range(1, SPLITS):
            midway = go(board, first, part)
            if midway is None:
                continue
            rest, texts = SPLITS - part, SPLIT_TEXTS[first][part]
            for second in others:
                after = go(midway, second, rest)
                if after is None:
                    continue
                other_order = SPLIT_TEXTS[second][rest][first]
                if self._every_spelling or found.get(other_order) != after:
                    found[texts[second]] = after

    def _swap(self, board: Board, pawn: int, found: Outcomes) -> None:
        lifted, texts, slides = lift(board, pawn), SWAP_TEXTS[pawn], self._slide_after_swap
        for target in self.opponents:
            square = board[target]
            if square < TRACK:
                found[texts[target]] = displace(lifted, pawn, square, board[pawn], slides)

    def _sorry(self, board: Board, pawn: int, found: Outcomes) -> None:
        """Add a Sorry! card's moves. With no opponent in reach, a team must hit a partner."""
        lifted, texts, slides = lift(board, pawn), SORRY_TEXTS[pawn], self._slide_after_swap
        targets = [rival for rival in self.opponents if board[rival] < TRACK]
        if not targets:
            partners = [other for other in self.pawns if COLOUR_OF[other] != COLOUR_OF[pawn]]
            targets = [partner for partner in partners if board[partner] < TRACK]
        for target in targets:
            found[texts[target]] = displace(lifted, pawn, board[target], START, slides)

"""What each card allows."""

from collections.abc import Sequence

from floppybox.games.sorry.rules.board import (
    COLOUR_OF,
    EXITS,
    HOME,
    PAWNS,
    START,
    TRACK,
    Board,
    go,
    land,
    put,
)
from floppybox.games.sorry.rules.cards import GOES, SORRY, SPLITS, STARTS, SWAPS
from floppybox.games.sorry.rules.notation import (
    DISCARD_TEXTS,
    GO_TEXTS,
    PASS,
    SORRY_TEXTS,
    START_TEXTS,
    SWAP_TEXTS,
    WITH_A_TWO,
)

# Legal moves, each with the board that it leads to.
Outcomes = dict[str, Board]

_LEAVES_START = frozenset({*STARTS, SORRY})
_PARTS = [(part, SPLITS - part) for part in range(1, SPLITS)]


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
        return all(board[pawn] == HOME for pawn in self.pawns)

    def with_card(self, board: Board, card: int) -> Outcomes:
        """The moves, pawn by pawn. A player must move if any move is legal, but need never swap."""
        found: Outcomes = {}
        may_pass, distances, leaves_start = True, GOES[card], card in _LEAVES_START
        for pawn in self.pawns:
            place = board[pawn]
            if place < HOME:
                for distance in distances:
                    if after := go(board, pawn, distance):
                        found[GO_TEXTS[pawn][distance]] = after
                        may_pass = False
                if card == SPLITS:
                    self._split(board, pawn, found)
                elif card == SWAPS and place < TRACK:
                    self._swap(board, pawn, found)
            elif leaves_start and place == START and self._is_offered(board, pawn):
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

    def _is_offered(self, board: Board, pawn: int) -> bool:
        """A colour's first pawn in Start stands for them all."""
        return self._every_spelling or board.index(START, PAWNS[COLOUR_OF[pawn]][0]) == pawn

    def _split(self, board: Board, first: int, found: Outcomes) -> None:
        """The first pawn finishes, with any slide or bump, before the second sets off."""
        others = [pawn for pawn in self.pawns if board[pawn] < HOME and pawn != first]
        for part, rest in _PARTS if others else ():
            if not (midway := go(board, first, part)):
                continue
            one = GO_TEXTS[first][part]
            for second in others:
                if after := go(midway, second, rest):
                    other = GO_TEXTS[second][rest]
                    if self._every_spelling or found.get(f"{other} {one}") != after:
                        found[f"{one} {other}"] = after

    def _swap(self, board: Board, pawn: int, found: Outcomes) -> None:
        for target in self.opponents:
            if board[target] < TRACK:
                after = self._displace(board, pawn, target, board[pawn])
                found[SWAP_TEXTS[pawn][target]] = after

    def _sorry(self, board: Board, pawn: int, found: Outcomes) -> None:
        """With no opponent on the open track, a team must play the card on a partner."""
        for target in [rival for rival in self.opponents if board[rival] < TRACK] or [
            partner
            for partner in self.pawns
            if board[partner] < TRACK and COLOUR_OF[partner] != COLOUR_OF[pawn]
        ]:
            after = self._displace(board, pawn, target, START)
            found[SORRY_TEXTS[pawn][target]] = after

    def _displace(self, board: Board, pawn: int, target: int, exile: int) -> Board:
        """A pawn takes the target's square. The target goes to `exile`, and never slides."""
        square = board[target]
        board = put(board, target, exile)
        return (self._slide_after_swap and land(board, pawn, square)) or put(board, pawn, square)

"""Estimates how good each move is. The expert plays by this, and the coach marks by it."""

from floppybox.engine.thought import Thought
from floppybox.games.sorry.bots.network import Network
from floppybox.games.sorry.rules.board import COLOURS
from floppybox.games.sorry.rules.cards import DRAW_AGAIN, unseen
from floppybox.games.sorry.rules.notation import parse
from floppybox.games.sorry.rules.rules import SorryRules
from floppybox.games.sorry.rules.state import NO_HANDS, State

_MOVES_BETWEEN_PAUSES = 8


class Evaluator:
    """Turns the network's chances for a board into chances after a move."""

    def __init__(self, rules: SorryRules) -> None:
        self._rules = rules
        self._network = Network(rules)

    def weigh(self, state: State) -> Thought[dict[str, float]]:
        """Return the mover's chance after each legal move, from what the mover can see."""
        cards = self._cards_to_come(state, NO_HANDS)
        chances = {}
        for count, move in enumerate(state.legal, 1):
            chances[move] = self._after(state, move, cards)[state.turn]
            if count % _MOVES_BETWEEN_PAUSES == 0:
                yield
        return chances

    def in_foresight(self, state: State, move: str) -> dict[int, float]:
        """Return each colour's chance after a move, from what the mover can see."""
        return self._after(state, move, self._cards_to_come(state, NO_HANDS))

    def in_hindsight(self, state: State, move: str) -> dict[int, float]:
        """Return each colour's chance after a move, with every hand known."""
        return self._after(state, move, self._cards_to_come(state, state.hands))

    def at_the_outset(self, state: State) -> dict[int, float]:
        """Return each colour's chance before any card of this state is looked at."""
        deck = b"" if self._rules.holds_cards else unseen(state.discards)
        return self._network.chances(state.board, state.turn, [deck] * len(COLOURS))

    def _cards_to_come(self, state: State, hands: tuple[bytes, ...]) -> list[bytes]:
        if self._rules.holds_cards:
            return list(hands)
        return [unseen(state.hand + state.discards)] * len(COLOURS)

    def _after(self, state: State, move: str, cards: list[bytes]) -> dict[int, float]:
        """Return each colour's chance after a move, given the cards that each will play."""
        card = state.hand[0]
        if self._rules.holds_cards:
            card = parse(move, state.hand).card
            cards = list(cards)
            cards[state.turn] = state.hand.replace(bytes([card]), b"", 1)
        turn = state.turn if card == DRAW_AGAIN else self._rules.next_turn[state.turn]
        board = state.legal.get(move) or self._rules.spellings(state)[move]
        return self._network.chances(board, turn, cards)

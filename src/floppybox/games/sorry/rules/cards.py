"""The cards. A card is its number, or `SORRY`; a hand, a deck or a pile is bytes."""

from typing import Final

SORRY: Final = 13
CARDS: Final = (1, 2, 3, 4, 5, 7, 8, 10, 11, 12, SORRY)
CARD_NAMES: Final = {card: "sorry" if card == SORRY else str(card) for card in CARDS}
COPIES: Final = {card: 5 if card == 1 else 4 for card in CARDS}
PACK: Final = bytes(card for card in CARDS for _ in range(COPIES[card]))

# How far each card moves a pawn, and what else it can do.
GOES: Final[dict[int, tuple[int, ...]]] = {card: (card,) for card in CARDS} | {
    4: (-4,),
    10: (10, -1),
    SORRY: (),
}
STARTS: Final = (1, 2)
DRAW_AGAIN: Final = 2
SPLITS: Final = 7
SWAPS: Final = 11

HAND_SIZE: Final = 5  # in the points game


def unseen(seen: bytes) -> bytes:
    """Return the pack without these cards."""
    return b"".join(bytes([card]) * (COPIES[card] - seen.count(card)) for card in CARDS)


def call(card: int) -> str:
    """Name a card inside a sentence: "a 7", "an 11" or "a Sorry! card"."""
    if card == SORRY:
        return "a Sorry! card"
    return f"an {card}" if card in (8, 11) else f"a {card}"

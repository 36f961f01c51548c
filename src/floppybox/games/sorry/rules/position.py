"""Writes and reads positions, which hold what a player can see as JSON."""

from collections.abc import Sequence

from floppybox.engine import checks
from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError
from floppybox.engine.record import MOVE_LIMIT
from floppybox.games.sorry.rules.board import (
    ALL_IN_START,
    COLOUR_OF,
    COLOURS,
    HOME,
    PAWN_NAMES,
    PAWNS,
    PAWNS_EACH,
    SAFE,
    SAFETY_SQUARES,
    START,
    TRACK,
    Board,
    places_of,
)
from floppybox.games.sorry.rules.cards import CARD_NAMES, COPIES, HAND_SIZE
from floppybox.games.sorry.rules.state import State

PLACE_NAMES = {START: "start", HOME: "home"} | {
    SAFE + n: f"safe{n + 1}" for n in range(SAFETY_SQUARES)
}
_PLACES = {name: place for place, name in PLACE_NAMES.items()}
_CARDS = {name: card for card, name in CARD_NAMES.items()}


def write(state: State, colours: Sequence[int], holds_cards: bool) -> Json:
    """Write a masked state as a position. Its one visible hand is the mover's or the viewer's."""
    visible = state.hand or b"".join(state.hands)
    hand = [CARD_NAMES[card] for card in visible]
    position = {
        "pawns": {
            COLOURS[colour]: [PLACE_NAMES.get(at, at) for at in places_of(state.board, colour)]
            for colour in colours
        },
        "turn": COLOURS[state.turn],
        "card": hand[0] if hand and not holds_cards else None,
        "discards": [CARD_NAMES[card] for card in state.discards],
        "winner": None if state.winner is None else COLOURS[state.winner],
    }
    return position | {"hand": hand} if holds_cards else position


def read_colours(position: Json) -> list[str]:
    """Return the names of the colours that have pawns in a position."""
    pawns = checks.mapping(position.get("pawns"), "pawns")
    return [checks.one_of(name, "each colour in pawns", COLOURS) for name in pawns]


def read_colour(position: Json, key: str, colours: Sequence[int]) -> int:
    """Return the number of the colour under one key of a position. It must be in play."""
    names = [COLOURS[colour] for colour in colours]
    return COLOURS.index(checks.one_of(position.get(key), key, names))


def read_board(position: Json) -> Board:
    """Return where a position puts each pawn, or raise an error that names the fault."""
    board = bytearray(ALL_IN_START)
    for name in read_colours(position):
        places = checks.listing(position["pawns"][name], f"{name}'s pawns")
        if len(places) != PAWNS_EACH:
            raise FloppyboxError(f"{name} must have {PAWNS_EACH} pawns, not {len(places)}")
        for pawn, place in zip(PAWNS[COLOURS.index(name)], places, strict=True):
            board[pawn] = _read_place(place, pawn)
    _refuse_sharing(bytes(board))
    return bytes(board)


def _read_place(value: object, pawn: int) -> int:
    if type(value) is int and 0 <= value < TRACK:
        return value
    if isinstance(value, str) and value in _PLACES:
        return _PLACES[value]
    expected = f"a square from 0 to {TRACK - 1}, start, safe1 to safe{SAFETY_SQUARES} or home"
    raise checks.refuse(f"the place of {PAWN_NAMES[pawn]}", expected, value)


def _refuse_sharing(board: Board) -> None:
    """Raise if two pawns are on one square. Each colour has its own safety squares."""
    standing: dict[tuple[int | None, int], int] = {}
    for pawn, place in enumerate(board):
        zone = None if place < TRACK else COLOUR_OF[pawn]
        other = standing.get((zone, place))
        if place < HOME and other is not None:
            where = PLACE_NAMES.get(place, f"square {place}")
            raise FloppyboxError(f"{PAWN_NAMES[other]} and {PAWN_NAMES[pawn]} are both on {where}")
        standing[zone, place] = pawn


def read_played(position: Json) -> int:
    """Return the number of cards played so far, which only a position from a table gives."""
    return checks.whole(position.get("played", 0), "played", 0, MOVE_LIMIT)


def read_cards(
    position: Json, holds_cards: bool, over: bool, watching: bool
) -> tuple[bytes, bytes]:
    """Return the visible hand and the discards. A watcher or a finished game needs no hand."""
    card = position.get("card")
    needs_card = not holds_cards and not over
    hand = bytes([_read_card(card, "card")]) if needs_card or card is not None else b""
    if holds_cards:
        hand = read_pile(position, "hand")
        if len(hand) > HAND_SIZE or (len(hand) < HAND_SIZE and not (over or watching)):
            raise FloppyboxError(f"hand must hold {HAND_SIZE} cards, not {len(hand)}")
    elif position.get("hand") is not None:
        raise FloppyboxError("only the points variant has a hand")
    discards = read_pile(position, "discards")
    for card, copies in COPIES.items():
        shown = (hand + discards).count(card)
        if shown > copies:
            raise FloppyboxError(
                f"the position shows card {CARD_NAMES[card]} {shown} times; the pack has {copies}"
            )
    return hand, discards


def read_pile(position: Json, key: str) -> bytes:
    """Return the cards under one key of a position. A missing key means no cards."""
    pile = [] if position.get(key) is None else checks.listing(position[key], key)
    return bytes(_read_card(card, f"each card of {key}") for card in pile)


def _read_card(value: object, what: str) -> int:
    if isinstance(value, str) and value in _CARDS:
        return _CARDS[value]
    raise checks.refuse(what, "one of " + ", ".join(f'"{name}"' for name in _CARDS), value)

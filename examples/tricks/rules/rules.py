"""Each seat is dealt three of the cards 1 to 9. The higher card takes a trick; most tricks win."""

from floppybox.engine import checks
from floppybox.engine.chance import Chance
from floppybox.engine.checks import Json
from floppybox.engine.errors import IllegalMove, quote
from floppybox.engine.rules import Measure, Rules

from .state import CARDS, SEATS, TURNS, State


def _deal(table: list[int], known_hands: dict[int, list[int]], chance: Chance) -> State:
    """Build a state, dealing from the unseen cards to each seat whose hand is not known."""
    seen = set(table).union(*known_hands.values())
    deck = [card for card in CARDS if card not in seen]
    chance.shuffle(deck)
    hands = []
    for seat in SEATS:
        if seat in known_hands:
            hand = known_hands[seat]
        else:
            hand = [deck.pop() for _ in range(_cards_held(table, seat))]
        hands.append(tuple(sorted(hand)))
    return State(tuple(hands), tuple(table))


def _cards_held(table: list[int], seat: int) -> int:
    """Count the cards that a seat has still to play."""
    return TURNS[len(table) :].count(seat)


def _read_cards(position: Json, key: str) -> list[int]:
    cards = checks.listing(position.get(key), key)
    return [checks.one_of(card, "a card", CARDS) for card in cards]


class TricksRules(Rules[State]):
    name = "tricks"
    for_several = True
    seats = 2

    @property
    def seat_names(self) -> list[str]:
        return ["North", "South"]

    def start(self, chance: Chance) -> State:
        return _deal([], {}, chance)

    def restore(self, position: Json, chance: Chance) -> State:
        table = _read_cards(position, "table")
        hand = _read_cards(position, "hand")
        checks.whole(len(table), "the number of cards played", 0, len(TURNS))
        if len({*table, *hand}) < len(table) + len(hand):
            raise checks.refuse("the cards", "all different", table + hand)
        mover = State((), tuple(table)).seat
        viewer = checks.one_of(position.get("viewer", mover), "viewer", (*SEATS, None))
        if viewer is None:
            return _deal(table, {}, chance)
        checks.one_of(len(hand), "the size of the hand", [_cards_held(table, viewer)])
        return _deal(table, {viewer: hand}, chance)

    def position(self, state: State) -> Json:
        north, south = state.hands  # the mask has emptied at least one of them
        return {"table": list(state.table), "hand": list(north + south)}

    def mask(self, state: State, seat: int | None) -> State:
        hands: list[tuple[int, ...]] = [(), ()]
        if seat is not None:
            hands[seat] = state.hands[seat]
        return state._replace(hands=tuple(hands))

    def seat(self, state: State) -> int:
        return state.seat

    def moves(self, state: State) -> list[str]:
        return [str(card) for card in state.hands[state.seat]]

    def read(self, state: State, text: str) -> str:
        if text.strip() not in self.moves(state):
            raise IllegalMove(f"you hold no card {quote(text)}")
        return text.strip()

    def play(self, state: State, move: str, chance: Chance) -> State:
        played = int(move)
        hands = list(state.hands)
        hands[state.seat] = tuple(card for card in hands[state.seat] if card != played)
        return State(tuple(hands), (*state.table, played))

    def over(self, state: State) -> bool:
        return len(state.table) == len(TURNS)

    def result(self, state: State) -> Json:
        return {"tricks": state.tricks}

    def measures(self, state: State) -> dict[str, Measure]:
        return {"first_seat_wins": state.leader == 0}


RULES = TricksRules

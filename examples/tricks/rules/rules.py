"""Each seat is dealt three of the cards 1 to 9. The higher card takes a trick; most tricks win."""

from floppybox.engine import checks
from floppybox.engine.chance import Chance
from floppybox.engine.checks import Json
from floppybox.engine.errors import IllegalMove, quote
from floppybox.engine.rules import Measure, Rules

from .state import CARDS, TURNS, State


def _deal(table: list[int], seen: dict[int, list[int]], chance: Chance) -> State:
    """Fill the hands that are not `seen`."""
    known = {*table}.union(*seen.values())
    deck = [card for card in CARDS if card not in known]
    chance.shuffle(deck)
    to_play = TURNS[len(table) :]
    hands = (seen.get(seat) or [deck.pop() for s in to_play if s == seat] for seat in (0, 1))
    return State(tuple(tuple(sorted(hand)) for hand in hands), tuple(table))


def _cards(position: Json, key: str) -> list[int]:
    return [checks.one_of(card, "a card", CARDS) for card in checks.listing(position.get(key), key)]


class TricksRules(Rules[State]):
    name = "tricks"
    seats = 2

    @property
    def seat_names(self) -> list[str]:
        return ["North", "South"]

    def start(self, chance: Chance) -> State:
        return _deal([], {}, chance)

    def restore(self, position: Json, chance: Chance) -> State:
        table, hand = _cards(position, "table"), _cards(position, "hand")
        seat = State((), tuple(table)).seat
        checks.whole(len(table), "the number of cards played", 0, len(TURNS))
        checks.one_of(len(hand), "the size of the hand", [TURNS[len(table) :].count(seat)])
        if len({*table, *hand}) < len(table) + len(hand):
            raise checks.refuse("the cards", "all different", table + hand)
        return _deal(table, {seat: hand}, chance)

    def mask(self, state: State, seat: int | None) -> State:
        hands = (hand if owner == seat else () for owner, hand in enumerate(state.hands))
        return state._replace(hands=tuple(hands))

    def masked(self, position: Json, seat: int | None, played: int) -> State:
        table, hand = _cards(position, "table"), _cards(position, "hand")
        checks.one_of(len(table), "the number of cards played", range(len(TURNS)))
        return self.mask(State((tuple(hand),) * 2, tuple(table)), seat)

    def position(self, state: State) -> Json:
        return self.position_for(state, state.seat)

    def position_for(self, state: State, seat: int | None) -> Json:
        return {"table": [*state.table], "hand": [] if seat is None else [*state.hands[seat]]}

    def seat(self, state: State) -> int:
        return state.seat

    def moves(self, state: State) -> list[str]:
        return [str(card) for card in state.hands[state.seat]]

    def read(self, state: State, text: str) -> str:
        if text.strip() not in self.moves(state):
            raise IllegalMove(f"you hold no card {quote(text)}")
        return text.strip()

    def play(self, state: State, move: str, chance: Chance) -> State:
        hands = tuple(tuple(card for card in hand if card != int(move)) for hand in state.hands)
        return State(hands, (*state.table, int(move)))

    def over(self, state: State) -> bool:
        return len(state.table) == len(TURNS)

    def result(self, state: State) -> Json:
        return {"tricks": state.tricks}

    def measures(self, state: State) -> dict[str, Measure]:
        return {"first_seat_wins": state.leader == 0}


RULES = TricksRules

"""The rules of SORRY!: who plays, the deal, the turn and the end."""

from collections.abc import Callable
from functools import cache, partial
from typing import ClassVar, Final

from floppybox.engine import checks
from floppybox.engine.chance import Chance
from floppybox.engine.checks import Json
from floppybox.engine.compiling import mypyc_attr
from floppybox.engine.errors import FloppyboxError, IllegalMove
from floppybox.engine.options import Option
from floppybox.engine.rules import Rules
from floppybox.games.sorry.rules import standings
from floppybox.games.sorry.rules.board import (
    ALL_IN_START,
    COLOURS,
    EXITS,
    HOME,
    PAWNS,
    PAWNS_EACH,
    Board,
    put,
)
from floppybox.games.sorry.rules.cards import CARD_NAMES, DRAW_AGAIN, HAND_SIZE, PACK, call, unseen
from floppybox.games.sorry.rules.moves import Outcomes, Side
from floppybox.games.sorry.rules.notation import (
    DISCARD_TEXTS,
    PASS,
    START_TEXTS,
    WITH_A_TWO,
    Move,
    parse,
    tidy,
)
from floppybox.games.sorry.rules.position import (
    read_board,
    read_cards,
    read_colour,
    read_colours,
    read_played,
    write,
)
from floppybox.games.sorry.rules.state import NO_HANDS, State

VARIANTS: Final = ("classic", "quick", "teams", "points")
USUAL_COLOURS: Final = {2: ("red", "yellow"), 3: ("red", "blue", "yellow"), 4: COLOURS}

_FACE_DOWN: Final = b"\xff"
_MOVES_SHOWN: Final = 8
# A named tuple's own constructor would take a tenth of the time of a whole turn.
_state: Final[Callable[[object], State]] = partial(tuple.__new__, State)


def shuffled(cards: bytes, chance: Chance) -> bytes:
    """Return the same cards in a random order."""
    deck = list(cards)
    chance.shuffle(deck)
    return bytes(deck)


@cache
def _sides(colours: tuple[int, ...], teams: bool, slides: bool, spell: bool) -> dict[int, Side]:
    """Return each colour's side, which lists its moves clockwise from the mover.

    In a fixed order, programs that take the first of equal moves would all gang up on red.
    """
    sides = {}
    for seat, colour in enumerate(colours):
        clockwise = colours[seat:] + colours[:seat]
        team = clockwise[::2] if teams else clockwise[:1]
        rivals = [other for other in clockwise if other not in team]
        sides[colour] = Side(team, rivals, slides, every_spelling=spell)
    return sides


@mypyc_attr(allow_interpreted_subclasses=True)
class SorryRules(Rules[State]):
    """The rules of SORRY! in one of its variants.

    Seats are the colours in play, clockwise from red, in whatever order they were named.
    """

    name: ClassVar[str] = "sorry"
    for_several: ClassVar[bool] = True
    declared: ClassVar[tuple[Option, ...]] = (
        Option("players", int, None, "How many play (default 4)", range(2, len(COLOURS) + 1)),
        Option("colours", list, None, "The colours that play, instead of a number", COLOURS),
        Option("slide_after_swap", bool, True, "A pawn slides after a swap or a Sorry! card"),
        Option("variant", str, "classic", "Which game to play", VARIANTS),
    )

    def __init__(self, options: Json, position: Json | None = None) -> None:
        super().__init__(options, position)
        self.variant: str = self.options["variant"]
        self.slide_after_swap: bool = self.options["slide_after_swap"]
        self.holds_cards = self.variant == "points"
        self.colours = colours = self._settle_colours(position)
        seating = {"players": len(colours), "colours": [COLOURS[colour] for colour in colours]}
        self.options = seating | {key: self.options[key] for key in ("slide_after_swap", "variant")}
        self.next_turn = dict(zip(colours, colours[1:] + colours[:1], strict=True))
        self.sides = _sides(colours, self.variant == "teams", self.slide_after_swap, False)
        self._speller = _sides(colours, self.variant == "teams", self.slide_after_swap, True)

    def _settle_colours(self, position: Json | None) -> tuple[int, ...]:
        players, names = self.options.get("players"), self.options.get("colours")
        if position is not None:
            names = read_colours(position)
        elif names is None:
            names = USUAL_COLOURS[players or len(COLOURS)]
        elif players not in (None, len(names)):
            raise FloppyboxError(f"players is {players}, but colours names {len(names)}")
        if len(set(names)) < len(names) or len(names) not in USUAL_COLOURS:
            given = ", ".join(names[:_MOVES_SHOWN]) or "none"
            raise FloppyboxError(f"a game needs two to four different colours, not {given}")
        if self.variant == "teams" and len(names) < len(COLOURS):
            raise FloppyboxError(f"the teams variant needs four players, not {len(names)}")
        return tuple(sorted(map(COLOURS.index, names)))

    @property
    def seats(self) -> int:
        return len(self.colours)

    @property
    def seat_names(self) -> list[str]:
        return [COLOURS[colour].title() for colour in self.colours]

    def seat(self, state: State) -> int:
        return self.colours.index(state.turn)

    def start(self, chance: Chance) -> State:
        board = ALL_IN_START
        if self.variant in ("quick", "points"):
            for colour in self.colours:
                board = put(board, PAWNS[colour][0], EXITS[colour])
        turn = chance.pick(self.colours)
        deck = shuffled(PACK, chance)
        size = HAND_SIZE if self.holds_cards else 1
        return self._deal(board, turn, {turn: deck[:size]}, deck[size:], b"", None)

    def restore(self, position: Json, chance: Chance) -> State:
        if set(read_colours(position)) != set(self.options["colours"]):
            raise FloppyboxError(f"pawns must hold {', '.join(self.options['colours'])}")
        board = read_board(position)
        turn = read_colour(position, "turn", self.colours)
        winner = self._read_winner(position, board, turn)
        holder = self._read_holder(position, turn)
        hand, discards = read_cards(position, self.holds_cards, winner is not None, holder is None)
        deck = shuffled(unseen(hand + discards), chance)
        known = {} if holder is None else {holder: hand}
        state = self._deal(board, turn, known, deck, discards, winner)
        return state._replace(played=read_played(position))

    def _read_holder(self, position: Json, turn: int) -> int | None:
        """Return the colour whose cards the position shows, or None for a watcher's empty hand."""
        if not self.holds_cards or "viewer" not in position:
            return turn
        if position["viewer"] is None:
            return None
        return self.colours[checks.whole(position["viewer"], "viewer", 0, self.seats - 1)]

    def _read_winner(self, position: Json, board: Board, turn: int) -> int | None:
        finished = [colour for colour, side in self.sides.items() if side.has_won(board)]
        if finished and len(finished) > len(self.sides[finished[0]].colours):
            raise FloppyboxError("only one side can have all its pawns Home")
        if position.get("winner") is None:
            return turn if turn in finished else min(finished, default=None)
        winner = read_colour(position, "winner", self.colours)
        if winner not in finished:
            raise FloppyboxError(f"{COLOURS[winner]} cannot be the winner with pawns not Home")
        return winner

    def _deal(
        self,
        board: Board,
        turn: int,
        known: dict[int, bytes],
        deck: bytes,
        discards: bytes,
        winner: int | None,
    ) -> State:
        """Build a state, dealing a hand to each colour that holds cards and is not in `known`."""
        hands = list(NO_HANDS)
        for colour in self.colours:
            if colour in known:
                hands[colour] = known[colour]
            elif self.holds_cards:
                if len(deck) < HAND_SIZE:
                    raise FloppyboxError("the discards leave too few cards for the other hands")
                hands[colour] = deck[:HAND_SIZE]
                deck = deck[HAND_SIZE:]
        hand = hands[turn]
        hands[turn] = b""
        legal = self._legal(self.sides[turn], board, hand) if winner is None else {}
        return State(board, turn, hand, deck, discards, tuple(hands), 0, winner, legal)

    def _legal(self, side: Side, board: Board, hand: bytes) -> Outcomes:
        return side.with_hand(board, hand) if self.holds_cards else side.with_card(board, hand[0])

    def position(self, state: State) -> Json:
        return write(state, self.colours, self.holds_cards)

    def mask(self, state: State, seat: int | None) -> State:
        """Hide the deck, but for its size, and every hand that is not this seat's."""
        board, turn, hand, deck, discards, hands, played, winner, legal = state
        own = None if seat is None else self.colours[seat]
        seen = list(NO_HANDS)
        if own is not None:
            seen[own] = hands[own]
        if self.holds_cards and own != turn:
            hand = b""
            legal = {}  # the mover's legal moves would give the hand away
        deck = _FACE_DOWN * len(deck)
        return _state((board, turn, hand, deck, discards, tuple(seen), played, winner, legal))

    def could_lead(self, before: State, move: str, after: State, shown: object) -> bool:
        if type(shown) is not int or shown not in set(before.hand or PACK):
            return False
        legal = self._legal(self._speller[before.turn], before.board, bytes([shown]))
        legal |= {text + WITH_A_TWO: to for text, to in legal.items() if text in START_TEXTS}
        return legal.get(move) == after.board

    def shown(self, state: State, move: str, chance: Chance) -> int:
        """Return the card that a move plays."""
        return parse(move, state.hand).card

    def is_choice(self, state: State, move: str) -> bool:
        return len({(parse(text, state.hand).card, to) for text, to in state.legal.items()}) > 1

    def moves(self, state: State) -> list[str]:
        return list(state.legal)

    def spellings(self, state: State) -> Outcomes:
        """Return `state.legal`, but with every pawn in Start and each order of a split."""
        if state.winner is not None:
            return {}
        return self._legal(self._speller[state.turn], state.board, state.hand)

    def choices(self, state: State) -> list[Move]:
        """Return every spelling of every legal move, taken apart."""
        return [parse(text, state.hand) for text in self.spellings(state)]

    def read(self, state: State, text: str) -> str:
        if text in state.legal:
            return text
        if state.winner is not None:
            raise IllegalMove(f"the game is over: {COLOURS[state.winner]} has won")
        move, legal = tidy(text, state.hand), self.spellings(state)
        if move in legal:
            return move
        # To pass is to throw away the card that has been held longest.
        passes = (PASS, DISCARD_TEXTS[state.hand[0]])
        legal_passes = legal.keys() & passes
        if move in passes and legal_passes:
            return legal_passes.pop()
        raise IllegalMove(self._refusal(state, move))

    def _refusal(self, state: State, move: str) -> str:
        held = ", ".join(CARD_NAMES[card] for card in state.hand)
        cards = f"the hand {held}" if self.holds_cards else call(state.hand[0])
        moves = self.moves(state)
        shown = ", ".join(moves[:_MOVES_SHOWN]) + (", ..." if moves[_MOVES_SHOWN:] else "")
        return f"{move} is not legal for {COLOURS[state.turn]} with {cards}; legal: {shown}"

    def play(self, state: State, move: str, chance: Chance) -> State:
        _, turn, hand, deck, discards, hands, played, _, legal = state
        board = legal.get(move) or self.spellings(state)[move]
        spent, kept = hand, b""
        if self.holds_cards:
            spent = bytes([parse(move, hand).card])
            kept = hand.replace(spent, b"", 1)
        discards += spent
        if board[turn * PAWNS_EACH] == HOME and self.sides[turn].has_won(board):
            return State(board, turn, kept, deck, discards, hands, played + 1, turn, {})
        if not deck:
            deck, discards = shuffled(discards, chance), b""
        hand = kept + deck[:1] if kept else deck[:1]
        if spent[0] != DRAW_AGAIN:
            turn = self.next_turn[turn]
            if kept:
                hand, hands = _change_hands(hands, state.turn, hand, turn)
        side = self.sides[turn]
        legal = side.with_hand(board, hand) if kept else side.with_card(board, hand[0])
        return _state((board, turn, hand, deck[1:], discards, hands, played + 1, None, legal))

    def over(self, state: State) -> bool:
        return state.winner is not None

    def winners(self, state: State) -> tuple[int, ...]:
        """Return the colours that have won: none yet, one, or a team."""
        return () if state.winner is None else tuple(sorted(self.sides[state.winner].colours))

    def result(self, state: State) -> Json:
        winners = self.winners(state)
        result: Json = {
            "winner": None if state.winner is None else COLOURS[state.winner],
            "winners": [COLOURS[colour] for colour in winners],
            "standings": standings.standings(state.board, self.colours, winners),
        }
        if self.holds_cards:
            result["points"] = standings.points(state.board, self.colours, state.winner)
        return result

    def measures(self, state: State) -> dict[str, float | bool]:
        seats, winners = list(enumerate(self.colours, 1)), self.winners(state)
        measures: dict[str, float | bool] = {f"wins_seat_{n}": c in winners for n, c in seats}
        if self.holds_cards:
            points = standings.points(state.board, self.colours, state.winner)
            measures |= {f"points_seat_{n}": points[COLOURS[colour]] for n, colour in seats}
        return measures | {"cards": state.played}


def _change_hands(
    hands: tuple[bytes, ...], mover: int, hand: bytes, turn: int
) -> tuple[bytes, tuple[bytes, ...]]:
    """Put the mover's hand down, and pick up that of the colour whose turn it is now."""
    waiting = list(hands)
    waiting[mover], waiting[turn] = hand, b""
    return hands[turn], tuple(waiting)


RULES = SorryRules

"""Asks for a person's move, one small question at a time.

Only what is legal is offered, and a question with one answer is never put.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from floppybox.games.sorry.rules.board import COLOUR_OF, PAWNS, PAWNS_EACH, START
from floppybox.games.sorry.rules.cards import SORRY, SPLITS, SWAPS
from floppybox.games.sorry.rules.events import Event, leg, preview
from floppybox.games.sorry.rules.names import BY_COLOUR, Names
from floppybox.games.sorry.rules.notation import Move, parse
from floppybox.games.sorry.rules.rules import SorryRules
from floppybox.games.sorry.rules.state import State
from floppybox.games.sorry.screens import sentences

Topic = Literal["card", "pawn", "distance", "target", "second", "pass"]

_TOPICS: tuple[Topic, ...] = ("card", "pawn", "distance", "target", "second", "pass")
_LETTERS = "abcdeghijklm"  # F is for forward


class Pick(NamedTuple):
    """One part of a move: a card, a pawn, a distance, or passing."""

    topic: Topic
    value: int = 0


class Landing(NamedTuple):
    """A square that an answer can lead to. If it stands for a whole move, `move` is that move."""

    pawn: int
    place: int
    move: str


class Answer(NamedTuple):
    """One answer to the question that is up, with all that a screen shows of it."""

    pick: Pick
    keys: str  # the first is the one that is shown
    name: str
    detail: str
    gist: str  # what a small button says beside the name or the pawn
    landings: Sequence[Landing]
    events: Sequence[Event]  # what is known to follow from it
    certain: bool  # its events are what will happen, rather than one of several ways

    @property
    def key(self) -> str:
        return self.keys[0].upper()

    @property
    def said(self) -> str:
        """Its detail, after its name where the detail does not give that."""
        named = self.pick.topic in ("card", "pass")
        return f"{self.name} ({self.detail})" if named else self.detail

    @property
    def pawn(self) -> int | None:
        return self.pick.value if self.pick.topic in ("pawn", "target", "second") else None


class Choosing:
    """The picks made so far, and the answers that may come next.

    Each legal move has a route: the picks that lead to it. `move` is set once they leave only one.
    In the points game the card is asked for even if only one can be played, so that the hand is
    seen. With `watched`, that goes for a wholly forced move too, lest its speed tell of the hand.
    """

    def __init__(
        self, rules: SorryRules, state: State, names: Names = BY_COLOUR, watched: bool = False
    ) -> None:
        self._rules = rules
        self.state = state
        self._names = names.to(state.turn)
        self._watched = watched
        self._boards = rules.spellings(state)
        offered = [move for move in rules.choices(state) if self._stands_for_start(move.pawn)]
        self._routes = {move: self._route(move) for move in offered}
        self.made: tuple[Pick, ...] = ()
        self._hint: tuple[Pick, ...] = ()
        self.hinted: Sequence[Event] = ()
        self.hinted_move = ""
        self._ask()

    def _stands_for_start(self, pawn: int | None) -> bool:
        return pawn is None or pawn == self._alike(pawn)[0]

    def _alike(self, pawn: int) -> list[int]:
        """Return the pawns that count as the same choice as this one: all those in Start."""
        board = self.state.board
        waiting = [other for other in PAWNS[COLOUR_OF[pawn]] if board[other] == START]
        return waiting if pawn in waiting else [pawn]

    def _route(self, move: Move) -> tuple[Pick, ...]:
        parts: tuple[tuple[Topic, int | None], ...] = (
            ("card", move.card),
            ("pawn", move.pawn),
            ("distance", move.distance or None),
            ("target", move.target),
            ("second", move.second),
            ("pass", 0 if move.pawn is None else None),
        )
        return tuple(Pick(topic, value) for topic, value in parts if value is not None)

    def _sole(self, moves: Sequence[Move]) -> Move | None:
        """Return the move to play, if all of these come to the same thing."""
        return moves[0] if len({(m.card, self._boards[m.text]) for m in moves}) == 1 else None

    def _ask(self) -> None:
        """Find the move, or else the next question and its answers."""
        moves = [m for m, route in self._routes.items() if set(self.made) <= set(route)]
        asks_for_card = self._rules.holds_cards and not self.made
        self.move = None if asks_for_card and self._watched else self._sole(moves)
        self.answers: list[Answer] = []
        self.focus: int | None = None
        self.hint_focus: int | None = None
        self._picks = self._routes[moves[0]]
        if self.move:
            return
        depth = 0
        while not asks_for_card and len(self._picks_at(depth, moves)) == 1:
            depth += 1
        picks = self._picks_at(depth, moves)
        self._picks = self._picks[:depth]
        self._offered = sorted(picks, key=self._order)
        for pick in self._offered:
            self.answers.append(self._answer(pick, [m for m in moves if pick in self._routes[m]]))
        if self._hint and self._hint[:depth] == self._picks and self._hint[depth] in picks:
            self.focus = self.hint_focus = self._offered.index(self._hint[depth])

    def _picks_at(self, depth: int, moves: Sequence[Move]) -> set[Pick]:
        return {self._routes[move][depth] for move in moves}

    def _order(self, pick: Pick) -> tuple[int, bool, int]:
        partners = pick.topic in ("pawn", "second") and COLOUR_OF[pick.value] != self.state.turn
        return _TOPICS.index(pick.topic), partners or pick.value < 0, pick.value

    def _picked(self, topic: Topic) -> int | None:
        return next((pick.value for pick in self._picks if pick.topic == topic), None)

    @property
    def card(self) -> int | None:
        """The card in play, once it is known."""
        return self._picked("card")

    @property
    def pawn(self) -> int | None:
        return self._picked("pawn")

    @property
    def begun(self) -> bool:
        return bool(self.made)

    @property
    def example(self) -> str:
        """One legal move, to show how moves are typed."""
        return next(iter(self.state.legal))

    @property
    def first_leg(self) -> list[Event]:
        """The part of a split 7 that is settled, while the second pawn is asked for."""
        pawn, distance = self.pawn, self._picked("distance")
        if self.move or pawn is None or distance is None:
            return []
        return leg(self.state.board, pawn, distance)

    @property
    def question(self) -> str:
        pawn = "" if self.pawn is None else self._names.pawn(self.pawn, self.state.turn)
        distance = self._picked("distance") or 0
        topics = {answer.pick.topic for answer in self.answers}
        if "card" in topics:
            stuck = all(move.kind == "pass" for move in self._routes)
            return "Nothing can be played. Discard which card?" if stuck else "Which card?"
        if "pawn" in topics:
            return "Swap, or pass?" if "pass" in topics else "Which pawn?"
        if "second" in topics:
            return f"Which pawn goes the other {SPLITS - distance}?"
        if self.card == SORRY:
            return "Who goes back to Start?"
        if self.card == SWAPS:
            return f"Go, or swap {pawn} with whom?" if "distance" in topics else "Swap with whom?"
        return f"How far does {pawn} go?" if self.card == SPLITS else f"Which way does {pawn} go?"

    def choose(self, number: int) -> None:
        pick = self.answers[number].pick
        if pick not in self._hint:
            self._hint = ()
            self.hinted = ()
            self.hinted_move = ""
        self.made += (pick,)
        self._ask()

    def take_back(self) -> None:
        self.made = self.made[:-1]
        self._ask()

    def turn_focus(self, by: int) -> None:
        start = min(by, 0) if self.focus is None else self.focus + by
        self.focus = start % len(self.answers)

    def point_out(self, text: str) -> None:
        """Start again, with the focus on each answer that leads to this move."""
        self._hint = self._route(parse(text, self.state.hand))
        self.made = ()
        self.hinted_move = text
        self.hinted = preview(self._rules, self.state, text)
        self._ask()

    def _answer(self, pick: Pick, moves: list[Move]) -> Answer:
        """Describe a pick, given the moves that it leaves open."""
        topic, value = pick
        sole = self._sole(moves)
        whole = [sole] if sole else [m for m in moves if m.kind == "go" and topic == "pawn"]
        previews = {move: preview(self._rules, self.state, move.text) for move in whole}
        parts = [(move.text, told[len(self.first_leg) :]) for move, told in previews.items()]
        if topic == "distance" and not sole and self.pawn is not None:
            parts = [("", leg(self.state.board, self.pawn, value))]
        landings = [
            Landing(told[0].pawn, told[0].path[-1], text)
            for text, told in parts
            if told[0].pawn is not None and topic not in ("card", "target")
        ]
        certain = topic in ("distance", "second") or bool(sole and sole.kind != "pass")
        if certain:
            told, mover = parts[0][1], self.state.turn
            known = topic in ("distance", "target")
            detail = sentences.orders(told, mover, self._names, moves[0].distance < 0, known)
            gist = sentences.gist(told, mover, self._names)
        else:
            detail, gist = self._outline(pick, moves), ""
        name = self._name(pick)
        events = [event for _, told in parts for event in told]
        return Answer(pick, self._keys(pick), name, detail, gist, landings, events, certain)

    def _outline(self, pick: Pick, moves: list[Move]) -> str:
        """Say what an answer leaves open."""
        kinds = {move.kind for move in moves}
        if kinds == {"pass"}:
            return "Discard it" if self._rules.holds_cards else "Stay as you are"
        if pick.topic == "card":
            return sentences.CARD_RULES[pick.value]
        distances = [move.distance for move in moves if move.kind == "go"]
        far = [f"go back {-each}" if each < 0 else f"go {each}" for each in distances]
        others = {"split": "share the 7", "swap": "swap", "sorry": "take a square"}
        ways = [*far, *(words for kind, words in others.items() if kind in kinds)]
        return f"{self._name(pick)}: {' or '.join(ways)}"

    def _name(self, pick: Pick) -> str:
        match pick:
            case ("card", card):
                return sentences.FACES[card]
            case ("distance", far):
                return str(far) if self.card == SPLITS else f"{far:+}"
            case ("pass", _):
                return "Discard" if self._rules.holds_cards else "Pass"
        return sentences.capital(self._names.pawn(pick.value, self.state.turn))

    def _keys(self, pick: Pick) -> str:
        match pick:
            case ("card", card):
                return _LETTERS[sorted(self.state.hand).index(card)]
            case ("distance", far) if self.card == SPLITS:
                return str(far)
            case ("distance", far):
                return "f" if far > 0 else "b"
            case ("target", _):
                return _LETTERS[[p for p in self._offered if p.topic == "target"].index(pick)]
            case ("pass", _):
                return "p"
        row = "1234" if COLOUR_OF[pick.value] == self.state.turn else _LETTERS
        return "".join(row[pawn % PAWNS_EACH] for pawn in self._alike(pick.value))

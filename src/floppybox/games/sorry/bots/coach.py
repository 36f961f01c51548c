"""Looks back over a game: what was luck, what was choice, and what would have been better.

Chances are the expert's estimates, from 0 to 1. Every tuple here has one entry for each seat.
"""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal, NamedTuple, cast

from floppybox.engine.game import Game, Step
from floppybox.engine.thought import Thought
from floppybox.games.sorry.bots.evaluator import Evaluator
from floppybox.games.sorry.bots.reasons import reason
from floppybox.games.sorry.rules.cards import CARDS, COPIES, PACK
from floppybox.games.sorry.rules.names import Names
from floppybox.games.sorry.rules.notation import parse
from floppybox.games.sorry.rules.rules import SorryRules
from floppybox.games.sorry.rules.state import State

BySeat = tuple[float, ...]
Influence = Literal["luck", "own", "rivals"]

MISTAKES_SHOWN = 3
SMALLEST_MISTAKE = 0.001  # less than this is within the expert's own doubt


class Turn(NamedTuple):
    """One card. For each seat, the chance before it + `luck` + `choice` = `chances`."""

    number: int  # of moves before it, so `game.rewind(number)` goes back to this card
    seat: int
    card: int
    move: str
    best: str  # the expert's move, or the move itself if that was as good
    chances: BySeat
    luck: BySeat  # the change if the best move had been played
    choice: BySeat  # what playing this move instead did
    before: State

    @property
    def cost(self) -> float:
        return -self.choice[self.seat]


class Totals(NamedTuple):
    """Where a seat's chance came from. The three add up to its change over the game."""

    luck: float
    choice: float  # of its own moves; never above 0
    others: float  # of the other players' choices


class Mistake(NamedTuple):
    """A move that cost something, and why another was better."""

    turn: Turn
    why: str  # the reason for `turn.best`, as a clause: "it brings pawn 2 Home"


class Cause(NamedTuple):
    """What did most to decide a side's game, and the turning point."""

    won: bool
    kind: Influence  # the last two are choices
    turn: Turn


class Draws(NamedTuple):
    """How often a seat drew one kind of card."""

    card: int
    drawn: int
    expected: float  # the card's share of the pack, times all the cards that the seat drew


@dataclass(frozen=True)
class Review:
    """All that the coach found in one game."""

    rules: SorryRules
    names: Names
    opening: BySeat  # the chances before the first card
    turns: list[Turn]
    totals: tuple[Totals, ...]
    draws: tuple[list[Draws], ...]

    def costliest(self, seats: Collection[int] | None = None) -> list[Mistake]:
        """Return up to three of the costliest moves of these seats, or of all, the worst first."""
        theirs = (turn for turn in self.turns if seats is None or turn.seat in seats)
        mistakes = []
        for turn in sorted(theirs, key=lambda turn: -turn.cost)[:MISTAKES_SHOWN]:
            if turn.cost >= SMALLEST_MISTAKE:
                why = reason(
                    self.rules, turn.before, turn.best, turn.move, self.names, in_review=True
                )
                mistakes.append(Mistake(turn, why))
        return mistakes

    def cause(self, seat: int) -> Cause:
        """Find what decided a finished game for a seat. A partner's choices count as its own."""
        won = self.turns[-1].chances[seat] > 0.5
        side = self.rules.sides[self.rules.colours[seat]].colours
        sign = 1 if won else -1
        pulls: dict[Influence, list[float]] = {"luck": [], "own": [], "rivals": []}
        for turn in self.turns:
            own = turn.before.turn in side
            choice = sign * turn.choice[seat]
            pulls["luck"].append(sign * turn.luck[seat])
            pulls["own"].append(choice if own else 0)
            pulls["rivals"].append(0 if own else choice)
        main = max(pulls, key=lambda kind: sum(pulls[kind]))
        earlier = pulls[main][:-1] or pulls[main]  # that the last card ended it is no news
        return Cause(won, main, self.turns[earlier.index(max(earlier))])


def review(game: Game[State]) -> Thought[Review]:
    """Go over a game, finished or not. It changes nothing in the game."""
    game = game.copy()
    rules = cast(SorryRules, game.rules)
    evaluator = Evaluator(rules)
    first = next(game.steps(), None)
    opening = tuple(evaluator.at_the_outset(first.before if first else game.state).values())
    turns: list[Turn] = []
    for number, step in enumerate(game.steps()):
        earlier = turns[-1].chances if turns else opening
        turn = yield from _mark(rules, evaluator, number, step, earlier)
        turns.append(turn)
        yield
    seats = range(rules.seats)
    totals = tuple(_totals(turns, seat) for seat in seats)
    draws = tuple(_draws(turns, seat, rules.colours[seat], game.state) for seat in seats)
    return Review(rules, Names.of(rules.colours, game.players), opening, turns, totals, draws)


def _mark(
    rules: SorryRules, evaluator: Evaluator, number: int, step: Step[State], earlier: BySeat
) -> Thought[Turn]:
    """Mark one card. A choice is judged by what the mover could see, and the rest is luck."""
    state, move = step.before, step.move
    best = move
    choice: BySeat = (0.0,) * rules.seats
    if len(state.legal) > 1:
        worth = yield from evaluator.weigh(state)
        played = evaluator.in_foresight(state, move)
        if max(worth.values()) > played[state.turn] + 1e-9:
            best = max(worth, key=worth.__getitem__)
            choice = tuple(played[c] - p for c, p in evaluator.in_foresight(state, best).items())
    chances = tuple(evaluator.in_hindsight(state, move).values())
    luck = tuple(now - was - own for now, was, own in zip(chances, earlier, choice, strict=True))
    card = parse(move, state.hand).card
    return Turn(number, rules.seat(state), card, move, best, chances, luck, choice, state)


def _totals(turns: list[Turn], seat: int) -> Totals:
    return Totals(
        luck=sum(turn.luck[seat] for turn in turns),
        choice=sum(turn.choice[seat] for turn in turns if turn.seat == seat),
        others=sum(turn.choice[seat] for turn in turns if turn.seat != seat),
    )


def _draws(turns: list[Turn], seat: int, colour: int, last: State) -> list[Draws]:
    drawn = Counter(turn.card for turn in turns if turn.seat == seat)
    drawn.update(last.hand if colour == last.turn else last.hands[colour])
    return [Draws(card, drawn[card], drawn.total() * COPIES[card] / len(PACK)) for card in CARDS]

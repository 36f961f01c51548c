"""Says why one move is better than another, in words that a player can learn from.

Each move has merits and faults, weighed roughly in steps. The reason given is the one that most
sets the move apart from its rival.
"""

from collections.abc import Iterator
from math import fsum
from typing import NamedTuple

from floppybox.games.sorry.bots.network import danger
from floppybox.games.sorry.rules.board import (
    COLOUR_OF,
    EXITS,
    HOME,
    SAFE,
    START,
    TRACK,
    TURN_OFFS,
    Board,
    colour_to_go,
    steps_to_go,
)
from floppybox.games.sorry.rules.cards import (
    CARD_NAMES,
    DRAW_AGAIN,
    GOES,
    PACK,
    SORRY,
    SPLITS,
    STARTS,
    SWAPS,
    call,
)
from floppybox.games.sorry.rules.events import preview
from floppybox.games.sorry.rules.moves import Side
from floppybox.games.sorry.rules.names import BY_COLOUR, Names
from floppybox.games.sorry.rules.notation import PASS, Move, parse
from floppybox.games.sorry.rules.rules import SorryRules
from floppybox.games.sorry.rules.state import State

# What things are worth, in steps. They only decide which true thing is said.
_OUT_OF_START = 15
_IN_SAFETY = 12
_AT_HOME = 16
_NEAR_THE_EXIT = 3
_PRECIOUS = {SORRY: 8, 4: 5, DRAW_AGAIN: 4, 1: 3, 11: 2}  # cards worth holding
_LEAP = 12  # no card goes further

_BACK_FOUR = -GOES[4][0]


class Verb(NamedTuple):
    """What a move does, in two forms."""

    order: str
    gerund: str


_PASS = Verb("Pass", "passing")
_DISCARD = Verb("Discard", "discarding")
_BRING = Verb("Bring", "bringing")
_SWAP = Verb("Swap", "swapping")
_BUMP = Verb("Bump", "bumping")
_MOVE = Verb("Move", "moving")


class Point(NamedTuple):
    """Something that a move does: a merit, or with a negative weight a fault."""

    topic: str
    weight: float
    words: str


def advice(state: State, move: str, names: Names = BY_COLOUR) -> str:
    """Word a move as one would tell a player to make it: "Swap pawn 1 with Honey's 1"."""
    verb, rest = _in_words(state, move, names)
    return verb.order + rest


def making(state: State, move: str, names: Names = BY_COLOUR) -> str:
    """Word a move as a thing to speak of: "swapping pawn 1 with Honey's 1"."""
    verb, rest = _in_words(state, move, names)
    return verb.gerund + rest


def _in_words(state: State, text: str, names: Names) -> tuple[Verb, str]:
    """Return a move's verb, and the words that follow it."""
    move = parse(text, state.hand)
    if text == PASS:
        return _PASS, ""
    if move.pawn is None:
        return _DISCARD, f" the {_card_name(move.card)}"
    pawn = names.pawn(move.pawn, state.turn)
    if move.kind == "start":
        holds_both = set(STARTS) <= set(state.hand)
        return _BRING, f" {pawn} out" + (f" with the {move.card}" if holds_both else "")
    if move.target is not None:
        target = names.pawn(move.target, state.turn)
        if move.kind == "swap":
            return _SWAP, f" {pawn} with {target}"
        is_partners = COLOUR_OF[move.pawn] != state.turn
        return _BUMP, f" {target} back to Start" + (f" with {pawn}" if is_partners else "")
    far = move.distance
    if move.second is not None:
        second = names.pawn(move.second, state.turn)
        return _MOVE, f" {pawn} by {far} and {second} by {move.card - far}"
    return _MOVE, f" {pawn} {'forward' if far > 0 else 'back'} {abs(far)}"


def reason(
    rules: SorryRules,
    state: State,
    move: str,
    rival: str | None,
    names: Names = BY_COLOUR,
    in_review: bool = False,
) -> str:
    """Say why to play `move` rather than `rival`, as a clause: "it brings pawn 2 Home".

    A review has named both moves already. In play, no other card of the hand is given away.
    """
    side, board = rules.sides[state.turn], rules.spellings(state)[move]
    if side.has_won(board):
        return "it wins the game"
    if rival is None:
        stuck = board == state.board
        return f"no pawn can use {call(state.hand[0])}" if stuck else "it is the only move"
    ours = list(_points(rules, state, move, names))
    theirs = list(_points(rules, state, rival, names))
    other = making(state, rival, names)
    secret = not in_review and parse(move, state.hand).card != parse(rival, state.hand).card
    subject = "the latter" if in_review else f"it avoids {other}, which"
    cases = [
        (_edge(point, ours, theirs), f"it {point.words}") for point in ours if point.weight > 0
    ]
    for point in theirs:
        if point.weight < 0 and not secret:
            cases.append((_edge(point, ours, theirs), f"{subject} {point.words}"))
    edge, words = max(cases, default=(0, ""))
    if edge > 0:
        return words
    quiet = _quiet_reason(side, state, move, rival, secret, names)
    if quiet:
        return quiet
    merits = [point for point in ours if point.weight > _LEAP]
    if merits:
        return "it " + max(merits, key=lambda point: point.weight).words
    return "it leaves your pawns on better squares"


def _edge(point: Point, ours: list[Point], theirs: list[Point]) -> float:
    """Measure how far our move is ahead on a point's topic. Larger points break ties."""
    ahead = fsum(p.weight for p in ours if p.topic == point.topic)
    ahead -= fsum(p.weight for p in theirs if p.topic == point.topic)
    alike = any(p.words == point.words for p in (theirs if point.weight > 0 else ours))
    return 0 if alike or ahead <= 0 else ahead + abs(point.weight) / 1000


def _quiet_reason(
    side: Side, state: State, text: str, rival: str, secret: bool, names: Names
) -> str | None:
    """Find something to say when the two moves gain and risk as much as each other."""
    move, other = parse(text, state.hand), parse(rival, state.hand)
    if move.pawn is None:
        return "no swap is worth making" if len(state.hand) == 1 else "you need that card least"
    if move.card != other.card and _of_use(side, state.legal.get(text, state.board), other.card):
        kept = "a more useful card" if secret else f"the {_card_name(other.card)}"
        return f"it saves {kept} for later"
    if move.target is not None and other.target is not None:
        hit, spared = COLOUR_OF[move.target], COLOUR_OF[other.target]
        if colour_to_go(state.board, hit) < colour_to_go(state.board, spared):
            return f"it picks on {names.who(hit)}, who is ahead of {names.who(spared)}"
    if move.kind == "go" and move.distance > 0:
        out = [pawn for pawn in side.pawns if state.board[pawn] < TRACK]
        if len(out) > 1 and move.pawn == min(out, key=lambda pawn: _to_go(state.board, pawn)):
            return "it hurries the pawn that has most to lose"
    if move.kind == other.kind == "go" and other.pawn is not None and other.pawn != move.pawn:
        return f"{names.pawn(other.pawn, state.turn)} is better left where it is"
    return None


def _of_use(side: Side, board: Board, card: int) -> bool:
    """Return whether a card could be played later, unless a pawn is first sent back."""
    places = [board[pawn] for pawn in side.pawns]
    if card == SORRY:
        return START in places
    if (card == SWAPS and min(places) < TRACK) or (min(GOES[card]) < 0 and {*places} != {HOME}):
        return True
    left = [_to_go(board, pawn) for pawn in side.pawns]
    return (sum(sorted(left)[-2:]) if card == SPLITS else max(left)) >= card


def _points(rules: SorryRules, state: State, text: str, names: Names) -> Iterator[Point]:
    """Yield a move's merits and faults."""
    side, move = rules.sides[state.turn], parse(text, state.hand)
    events = preview(rules, state, text)
    before, after = state.board, events[-1].board
    if move.distance > 0:
        yield Point("pace", move.card, f"gains {_steps(move.card)}")
    for event in events:
        if event.kind == "slide":
            extra = len(event.path) - 1
            yield Point("pace", extra, f"rides a slide for {extra} extra squares")
    for pawn in side.opponents:
        yield from _setback(side, before, after, pawn, names.pawn(pawn, state.turn))
    for pawn in side.pawns:
        name = names.pawn(pawn, state.turn)
        yield from _progress(state, after, pawn, move, name)
        yield from _exposure(side, before, after, pawn, name)
    if rules.holds_cards and (move.card == DRAW_AGAIN or _of_use(side, after, move.card)):
        yield from _spending(state, move)


def _setback(side: Side, before: Board, after: Board, pawn: int, name: str) -> Iterator[Point]:
    """Yield what a move does to an opponent's pawn."""
    lost = _to_go(after, pawn) - _to_go(before, pawn)
    share = len(side.colours) / len(side.rivals)
    if after[pawn] == START != before[pawn]:
        words = f"sends {name} back to Start from {_steps(_to_go(before, pawn))} short of Home"
        yield Point("harm", (lost + _OUT_OF_START) * share, words)
    elif lost > 0:
        yield Point("harm", lost * share, f"sets {name} back {_steps(lost)}")
    elif lost < 0:
        yield Point("harm", lost * share, f"helps {name} on by {_steps(-lost)}")


def _progress(state: State, after: Board, pawn: int, move: Move, name: str) -> Iterator[Point]:
    """Yield how far a move takes one of the mover's side's pawns."""
    before = state.board
    was, now = before[pawn], after[pawn]
    left = _to_go(after, pawn)
    gain = _to_go(before, pawn) - left
    if now == was:
        return
    if now == START:
        own = "your own " if COLOUR_OF[pawn] == state.turn else ""
        yield Point("pace", gain - _OUT_OF_START, f"sends {own}{name} back to Start")
    elif now == HOME:
        weight = _AT_HOME - _IN_SAFETY if was >= SAFE else _AT_HOME
        yield Point("home", weight, f"brings {name} Home")
    elif was < SAFE <= now:
        yield Point("home", _IN_SAFETY, f"puts {name} in safety, where it cannot be bumped")
    elif now < SAFE <= was < HOME:
        yield Point("home", -_IN_SAFETY, f"takes {name} out of safety")
    if was == START and move.kind == "start":
        yield Point("start", _OUT_OF_START, "brings a pawn out, which few cards can do")
    elif was == START:
        yield Point("pace", gain, f"brings {name} out only {_steps(left)} from Home")
    elif move.kind == "swap" and gain > 0:
        yield Point("pace", gain, f"brings {name} nearer Home by {_steps(gain)}")
    elif move.distance < 0 and gain > _LEAP:
        yield Point("pace", gain, f"backs {name} round to just {_steps(left)} from Home")
    elif gain < 0:
        yield Point("pace", gain, f"sets {name} back {_steps(-gain)}")


def _exposure(side: Side, before: Board, after: Board, pawn: int, name: str) -> Iterator[Point]:
    """Yield the risks and openings that a pawn's new square holds for the coming cards."""
    colour = COLOUR_OF[pawn]
    was, now = _risk(side, before, pawn), _risk(side, after, pawn)
    if before[pawn] == after[pawn] or after[pawn] == START:
        return
    if now < was:
        how = "out of" if now == 0 else "further from"
        yield Point("risk", was - now, f"takes {name} {how} the reach of pawns that could bump it")
    elif now > was:
        yield Point("risk", was - now, f"leaves {name} where it is easily bumped")
    poised = [0 < board[pawn] - TURN_OFFS[colour] <= _BACK_FOUR for board in (before, after)]
    if poised == [True, False] and _to_go(after, pawn) > _LEAP:
        yield Point("poise", -_NEAR_THE_EXIT, f"moves {name} off a square where a 4 is a short cut")
    elif poised == [False, True]:
        yield Point("poise", _NEAR_THE_EXIT, f"puts {name} where a 4 would be a short cut")
    waiting = any(after[other] == START for other in side.pawns if COLOUR_OF[other] == colour)
    if waiting and before[pawn] == EXITS[colour]:
        yield Point("exit", _NEAR_THE_EXIT, "clears your exit for the next pawn")


def _spending(state: State, move: Move) -> Iterator[Point]:
    """Yield what playing this card, of all in the hand, gains or gives up."""
    if move.card == DRAW_AGAIN:
        yield Point("again", _PRECIOUS[DRAW_AGAIN] + 1, "earns another play")
    elif move.card in _PRECIOUS and state.hand.count(move.card) == 1:
        yield Point("hand", -_PRECIOUS[move.card], f"spends your only {_card_name(move.card)}")


def _risk(side: Side, board: Board, pawn: int) -> float:
    """Estimate the steps that a pawn will lose to the next cards."""
    stake = steps_to_go(COLOUR_OF[pawn], START) - _to_go(board, pawn) + _OUT_OF_START
    return stake * danger(board, board[pawn], side.opponents) / len(PACK)


def _to_go(board: Board, pawn: int) -> int:
    return steps_to_go(COLOUR_OF[pawn], board[pawn])


def _steps(count: int) -> str:
    return "1 step" if count == 1 else f"{count} steps"


def _card_name(card: int) -> str:
    return "Sorry! card" if card == SORRY else CARD_NAMES[card]

"""Breaks a move into the things that happen in it, for animation, sound and words."""

from typing import Literal, NamedTuple

from floppybox.engine.game import Step
from floppybox.games.sorry.rules.board import (
    COLOUR_OF,
    EXITS,
    HOME,
    START,
    TRACK,
    Board,
    path,
    put,
    ride,
)
from floppybox.games.sorry.rules.cards import DRAW_AGAIN, SPLITS
from floppybox.games.sorry.rules.notation import Move, parse
from floppybox.games.sorry.rules.rules import SorryRules
from floppybox.games.sorry.rules.state import State

Kind = Literal[
    "start",  # a pawn leaves Start for its exit
    "hop",  # a pawn goes square by square
    "swap",  # a pawn and `other` change places
    "sorry",  # a pawn leaves Start for the square of `other`, whose bump follows
    "slide",  # a pawn rides a slide; the bumps that it causes follow
    "bump",  # a pawn is sent to Start by `other`
    "home",  # a pawn has reached Home
    "forfeit",  # no move was legal
    "decline",  # the player passed rather than swap
    "discard",  # the points game's pass
    "again",  # the card was a 2
    "reshuffle",
    "win",
]


class Event(NamedTuple):
    """One thing that happens in a move."""

    kind: Kind
    board: Board  # once it has happened; until its bump, a pawn may still lie under another
    pawn: int | None = None
    path: tuple[int, ...] = ()  # the pawn's places, from the one that it leaves
    other: int | None = None


def tell(rules: SorryRules, step: Step[State]) -> list[Event]:
    """Return the events of a move that was played."""
    return _follow(rules, step.before, move_in(step))


def move_in(step: Step[State]) -> Move:
    """Take apart the move of a step."""
    return parse(step.move, bytes([step.shown]))


def preview(rules: SorryRules, state: State, text: str) -> list[Event]:
    """Return the events that a move would have. They give away nothing that is hidden."""
    return _follow(rules, state, parse(rules.read(state, text), state.hand))


def _follow(rules: SorryRules, state: State, move: Move) -> list[Event]:
    """Return the events of a move, in order."""
    board = state.board
    if move.pawn is None:
        events = [Event(_kind_of_pass(rules, state), board)]
    elif move.target is not None:
        events = _displace(board, move.pawn, move.target, rules.slide_after_swap)
    elif move.kind == "start":
        events = _travel("start", board, move.pawn, [EXITS[COLOUR_OF[move.pawn]]])
    else:
        events = leg(board, move.pawn, move.distance)
        if move.second is not None:
            events += leg(events[-1].board, move.second, SPLITS - move.distance)
    board = events[-1].board
    if rules.sides[state.turn].has_won(board):
        return [*events, Event("win", board)]
    if move.card == DRAW_AGAIN:
        events.append(Event("again", board))
    if not state.deck:
        events.append(Event("reshuffle", board))
    return events


def _kind_of_pass(rules: SorryRules, state: State) -> Kind:
    if rules.holds_cards:
        return "discard"
    could_swap = len(state.legal) > 1
    return "decline" if could_swap else "forfeit"


def leg(board: Board, pawn: int, distance: int) -> list[Event]:
    """Return the events of one pawn going a legal distance: a whole move, or part of a 7."""
    return _travel("hop", board, pawn, path(COLOUR_OF[pawn], board[pawn], distance))


def _travel(kind: Kind, board: Board, pawn: int, hops: list[int]) -> list[Event]:
    return _settle(Event(kind, put(board, pawn, hops[-1]), pawn, (board[pawn], *hops)), pawn, True)


def _displace(board: Board, pawn: int, target: int, slides: bool) -> list[Event]:
    """Return the events of a swap or of a Sorry! card."""
    way = (board[pawn], board[target])
    arrived = put(board, pawn, board[target])
    if board[pawn] == START:
        return _settle(Event("sorry", arrived, pawn, way, target), pawn, slides)
    return _settle(Event("swap", put(arrived, target, way[0]), pawn, way, target), pawn, slides)


def _settle(arrival: Event, pawn: int, slides: bool) -> list[Event]:
    """Return a pawn's arrival, and all that comes of it."""
    events, place = [arrival], arrival.board[pawn]
    _bump(events, pawn, place)
    covered = ride(COLOUR_OF[pawn], place)
    if slides and len(covered) > 1:
        board = put(events[-1].board, pawn, covered[-1])
        events.append(Event("slide", board, pawn, tuple(covered)))
        for square in covered[1:]:
            _bump(events, pawn, square)
    if place == HOME:
        events.append(Event("home", arrival.board, pawn, (HOME,)))
    return events


def _bump(events: list[Event], pawn: int, square: int) -> None:
    """Add a bump to the events for any other pawn on a square."""
    board = events[-1].board
    for victim, place in enumerate(board):
        if place == square < TRACK and victim != pawn:
            events.append(Event("bump", put(board, victim, START), victim, (square, START), pawn))

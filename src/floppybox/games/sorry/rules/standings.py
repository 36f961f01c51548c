"""Ranks the players, and scores the points game."""

from collections.abc import Collection, Sequence

from floppybox.engine.checks import Json
from floppybox.games.sorry.rules.board import (
    COLOURS,
    HOME,
    PAWNS_EACH,
    Board,
    colour_to_go,
    places_of,
)

PAWN_POINTS = 5
# The winner's bonus, by the most pawns that any opponent has Home.
BONUSES = {0: 100, 1: 50, 2: 25}


def pawns_home(board: Board, colour: int) -> int:
    """Count a colour's pawns that have reached Home."""
    return places_of(board, colour).count(HOME)


def standings(board: Board, colours: Sequence[int], winners: Collection[int]) -> list[Json]:
    """Rank the colours: the winners first, then by pawns Home, then by steps to go."""

    def rank(colour: int) -> tuple[bool, int, int]:
        return colour not in winners, -pawns_home(board, colour), colour_to_go(board, colour)

    return [
        {"colour": COLOURS[c], "home": pawns_home(board, c), "to_go": colour_to_go(board, c)}
        for c in sorted(colours, key=rank)
    ]


def points(board: Board, colours: Sequence[int], winner: int | None) -> dict[str, int]:
    """Return each colour's score in the points game."""
    scores = {COLOURS[colour]: PAWN_POINTS * pawns_home(board, colour) for colour in colours}
    if winner is not None:
        home = [pawns_home(board, colour) for colour in colours if colour != winner]
        stranded = PAWNS_EACH * len(home) - sum(home)
        scores[COLOURS[winner]] += PAWN_POINTS * stranded + BONUSES.get(max(home), 0)
    return scores

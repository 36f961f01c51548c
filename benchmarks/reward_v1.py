"""The best SORRY! player of Kenneth Pronovici's `apologies` package: its formula, our rules.

The formula often rates moves alike, and the player's strength depends on which it then takes. So
there is a class for each of three ways to choose.

floppybox simulate sorry --games 1000 --bot expert --bot benchmarks.reward_v1:StartFirst
"""

import random

from floppybox.games.sorry.rules.board import (
    COLOURS,
    HOME,
    PAWNS,
    PLACES,
    SAFE,
    START,
    places_of,
    steps_to_go,
)

SAFE_BONUS = 10
WIN_BONUS = 100


def _worth(colour, place):
    progress = steps_to_go(colour, START) - steps_to_go(colour, place)
    return progress + (SAFE_BONUS if SAFE <= place <= HOME else 0)


_WORTH = [[_worth(colour, place) for place in PLACES] for colour in range(len(COLOURS))]


def score(board, colour):
    places = places_of(board, colour)
    won = places.count(HOME) == len(places)
    return sum(_WORTH[colour][place] for place in places) + (WIN_BONUS if won else 0)


def reward(board, mover, colours):
    """The mover's lead over each opponent, summed. As in the original, it is never negative."""
    mine = score(board, mover)
    return max(0, sum(mine - score(board, colour) for colour in colours if colour != mover))


class RewardV1:
    """Takes the move with the highest reward, and the first of equal moves."""

    def choose(self, game):
        state, colours = game.state, game.rules.colours
        moves = game.moves()
        if len(moves) == 1:
            return moves[0]
        rewards = [reward(state.legal[move], state.turn, colours) for move in moves]
        top = max(rewards)
        best = [move for move, worth in zip(moves, rewards, strict=True) if worth == top]
        return self.break_tie(state, best) if best[1:] else best[0]

    def break_tie(self, state, moves):
        return moves[0]


class RandomTies(RewardV1):
    """Takes any of equal moves. The position is the seed, so that a game can be repeated."""

    def break_tie(self, state, moves):
        return random.Random(state.board + state.hand + state.discards).choice(moves)


class StartFirst(RewardV1):
    """Of equal moves, takes the first that brings a pawn out of Start, if any does."""

    def break_tie(self, state, moves):
        waiting = [pawn for pawn in PAWNS[state.turn] if state.board[pawn] == START]
        return max(moves, key=lambda move: any(state.legal[move][p] != START for p in waiting))

"""Finds how late a lost game could still have been saved, and by what moves."""

from typing import NamedTuple

from floppybox.engine.game import Game
from floppybox.engine.thought import Thought
from floppybox.games.chase.bots import costs
from floppybox.games.chase.bots.search import Search, priced_search
from floppybox.games.chase.rules import puzzles, rules, safety
from floppybox.games.chase.rules.state import State

_WIDTHS = (10, 100)
_LOOK_BACK = 100  # moves
_ANY_PRICE = 1.0  # with no teleport to weigh them against, only the number of bombs counts


class WayOut(NamedTuple):
    """An earlier moment of a lost game, and the moves that should have been made from there."""

    number: int  # the moves to keep: `game.rewind(number)` goes back to `state`
    state: State
    moves: str  # one character each

    @property
    def sure(self) -> bool:
        """Whether the moves clear the field. If not, they end in a teleport."""
        return not self.moves.endswith(rules.TELEPORT)


def way_out(game: Game[State]) -> Thought[WayOut | None]:
    """Find the latest moment of the last round from which the field can be cleared.

    Where it finds none and a step was the man's death, it gives the best gamble that he had
    instead. None means that the game is won, or that he took a gamble with no sure way open.
    """
    if game.state.cleared:
        return None
    moments = _moments(game)
    for number, state in reversed(moments):
        moves = yield from _sure_way(game, state)
        if moves:
            return WayOut(number, state, moves)
    last = game.last
    if not (last and game.over) or last.move == rules.TELEPORT or rules.is_puzzle(game.options):
        return None
    search = priced_search(last.before, game.options["bombs"], costs.learned())
    plan = yield from search.run(_WIDTHS)
    return WayOut(len(game.history) - 1, last.before, plan.moves)


def _moments(game: Game[State]) -> list[tuple[int, State]]:
    """Return the recent states of this round with the man alive, and their move numbers."""
    first = 0 if rules.is_puzzle(game.options) else max(len(game.history) - _LOOK_BACK, 0)
    states = [*(step.before for step in game.steps(first)), game.state]
    return [
        (number, state)
        for number, state in enumerate(states, first)
        if state.round == game.state.round and not state.dead
    ]


def _sure_way(game: Game[State], state: State) -> Thought[str]:
    if rules.is_puzzle(game.options):
        return (yield from puzzles.solve(state))
    prices = [_ANY_PRICE] * min(state.bombs, state.robots_left)
    plan = yield from Search(state, prices, None).run(_WIDTHS)
    return safety.shorten(state, plan.moves)

"""Names the players, and says how a game stands."""

from floppybox.engine.view import GameView
from floppybox.games.peanut.alibi.rules.state import State, cases_for


def name_of(game: GameView[State], seat: int) -> str:
    """Return a player's name. A viewer who plays alone against computers is "You"."""
    people = [number for number, player in enumerate(game.players) if not player.level]
    if people == [seat] and game.viewer == seat:
        return "You"
    return game.players[seat].name or game.rules.seat_names[seat]


def progress(game: GameView[State]) -> str:
    """Say how an unfinished game stands."""
    state = game.state
    return f"case {state.case} of {cases_for(state.seats)}, {' to '.join(map(str, state.scores))}"

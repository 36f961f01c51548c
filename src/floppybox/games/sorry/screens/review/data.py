"""Gives a game's review as plain data, for `floppybox replay FILE --review --json`."""

from floppybox.engine.checks import Json
from floppybox.engine.game import Game
from floppybox.engine.thought import Thought
from floppybox.games.sorry.bots import coach
from floppybox.games.sorry.rules.state import State


def review_as_data(game: Game[State]) -> Thought[Json]:
    """Return each seat's luck, choices and costliest moves, and the chances after every card."""
    review = yield from coach.review(game)
    seats = []
    for seat, player in enumerate(game.players):
        costliest = [_turn(each.turn) | {"why": each.why} for each in review.costliest([seat])]
        seats.append({"name": player.name, **review.totals[seat]._asdict(), "costliest": costliest})
    return {"seats": seats, "turns": [_turn(turn) for turn in review.turns]}


def _turn(turn: coach.Turn) -> Json:
    return {
        "number": turn.number,
        "seat": turn.seat,
        "move": turn.move,
        "best": turn.best,
        "cost": turn.cost,
        "chances": list(turn.chances),
    }

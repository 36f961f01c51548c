"""Says how a game stands or ended: the result, the standings and the exit screen."""

from floppybox.engine.phrases import counted
from floppybox.engine.scores import Standing
from floppybox.engine.view import GameView
from floppybox.games.sorry.rules.board import COLOURS, PAWNS_EACH
from floppybox.games.sorry.rules.standings import pawns_home
from floppybox.games.sorry.rules.state import State
from floppybox.games.sorry.screens import sentences
from floppybox.games.sorry.screens.picture.parts import line_up
from floppybox.games.sorry.screens.review.page import ReviewPage
from floppybox.kit.disk import Outcome
from floppybox.kit.match import Match
from floppybox.kit.services import Services
from floppybox.ui.blocks import Block, Button, Figure, Heading, Paragraph, TextTable


def outcome(services: Services, match: Match[State], standing: Standing) -> Outcome:
    """Return what the result page shows: the winners, the standings and the review's button."""
    game = match.game
    winners = sentences.rules_of(game).winners(game.state)
    computers = sentences.computers_of(game)
    detail = "luck, choices and cards"
    return Outcome(
        sentences.won(sentences.names_of(game), winners),
        [Figure(96, lambda p, box: line_up(p, box, winners, computers, "glad")), _standings(game)],
        [Button("Review the game", lambda: ReviewPage(services, match).open(), "v", detail=detail)],
    )


def progress(game: GameView[State]) -> str:
    """Say how an unfinished game stands: the cards played, and each player's pawns Home."""
    names, board = sentences.names_of(game), game.state.board
    homes = ", ".join(f"{name} {pawns_home(board, c)}" for c, name in names.by_colour.items())
    return f"{counted(game.state.played, 'card')}; Home: {homes}"


def _standings(game: GameView[State]) -> TextTable:
    result, names = game.result(), sentences.names_of(game)
    points = result.get("points")
    rows = []
    for row in result["standings"]:
        name = names.in_full(COLOURS.index(row["colour"]))
        score = [str(points[row["colour"]])] if points else []
        rows.append([name, f"{row['home']} of {PAWNS_EACH}", str(row["to_go"]), *score])
    head = ("Player", "Home", "Steps to go", "Points")[: len(rows[0])]
    return TextTable(rows, head, right=(1, 2, 3), mark=0 if len(result["winners"]) == 1 else None)


def farewell(game: GameView[State]) -> list[Block]:
    """Return the parting page, with the standings and the credits."""
    colours = sentences.rules_of(game).colours
    return [
        Figure(64, lambda p, box: line_up(p, box, colours, sentences.computers_of(game))),
        Heading("Final standings" if game.over else "The standings so far"),
        _standings(game),
        Paragraph("Thank you for playing."),
        Paragraph(
            "After EGA SORRY! 2.0, which Joe Glockner wrote in 1988 for the fun of it. The waltz "
            "is by Johann Strauss II. This is an unofficial tribute: SORRY! is Hasbro's trademark.",
            "dim",
        ),
    ]

"""Alibi's pages: the sign-in, the help, the guide and the result."""

from floppybox.engine.checks import Json
from floppybox.engine.phrases import listed
from floppybox.engine.record import Player
from floppybox.engine.scores import Standing
from floppybox.games.peanut.alibi.rules.state import FEWEST_SEATS, State
from floppybox.games.peanut.alibi.screens.words import name_of
from floppybox.games.peanut.detective.screens.help import how_to_ask
from floppybox.kit.disk import Guide, Lesson, Outcome
from floppybox.kit.match import Match
from floppybox.kit.services import Services
from floppybox.kit.sign_in import SeatsForm
from floppybox.ui.blocks import Block, Button, Heading, Paragraph, Row, TextTable
from floppybox.ui.page import Page

CHARACTERS = {"seat 1": "Pickle", "seat 2": "Crumb", "seat 3": "Waffle", "seat 4": "Nutmeg"}


def sign_in(services: Services, options: Json) -> None:
    """Ask who takes each seat, and start."""
    seats = list(CHARACTERS)
    form = SeatsForm(services, seats, FEWEST_SEATS, CHARACTERS)
    first_time = not form.recall("played", False)
    if not services.lobby and (first_time or "players" in options):
        form.take_only(seats[: options.get("players", FEWEST_SEATS)])

    def start() -> None:
        form.start(options | {"players": len(form.taken)}, played=True)

    button = Button(form.verb, start, primary=True)
    services.open(Page(form.title, lambda: [*form.rows(narrow=True), Row(button)], wide=True))


def how_to_play(services: Services) -> list[Block]:
    """Return Alibi's help."""
    return [
        Paragraph(
            "Sixteen suspects stand in a line-up, and three of them are secretly your friends. "
            "Take turns to ask one question. Each face that your question turns down scores 1, "
            "or 3 if it is your own friend."
        ),
        Paragraph(
            "Only you see the stars on your friends. Everyone's friends, and their extra points, "
            "are shown when the case ends. A friend whom a rival turns down earns you nothing."
        ),
        Paragraph(
            "Three players play three cases, and two or four play four. The first question "
            "passes round the table. The highest total wins, and a tie is shared."
        ),
        *how_to_ask(services),
        Heading("A tip"),
        Paragraph(
            "The smaller group goes down, so put your friends in it. In a tie, No goes down."
        ),
    ]


def guide() -> Guide:
    """Return the captioned first case."""
    lessons = (
        Lesson("Take turns to ask about one trait. Each player has three secret friends here."),
        Lesson(
            "The larger group stays standing. Each face that goes down scores 1.", ["nose: pointed"]
        ),
        Lesson(
            "You see stars on your own friends. Each scores 3 if you turn it down.",
            ["mouth: teeth"],
        ),
        Lesson(
            "So look for a trait that puts your friends in the smaller group.",
            ["head shape: square"],
        ),
        Lesson("When one face is left, all the friends are shown and scored.", ["eyes: round"]),
        Lesson("The highest total after the last case wins."),
    )
    return Guide(lessons, seed=0, options={}, players=[Player("Pickle"), Player("Crumb")])


def outcome(services: Services, match: Match[State], standing: Standing) -> Outcome:
    """Return the result page's headline, and the totals from the highest down."""
    game = match.game
    state = game.state
    names = [name_of(game, seat) for seat in range(state.seats)]
    winners = [names[seat] for seat in state.winners]
    if len(winners) > 1:
        headline = f"{listed(winners)} share the win"
    elif state.winners == [game.viewer]:
        headline = "You win!"
    else:
        headline = f"{winners[0]} wins!"
    ranked = sorted(range(state.seats), key=lambda seat: -state.scores[seat])
    rows = [(names[seat], str(state.scores[seat])) for seat in ranked]
    mark = 0 if len(winners) == 1 else None
    return Outcome(headline, [TextTable(rows, head=("Player", "Points"), right=(1,), mark=mark)])

"""Asks which numbered maze to play, and shows it."""

from functools import partial

from floppybox.engine.chance import settle_seed
from floppybox.engine.checks import Json
from floppybox.engine.errors import FloppyboxError
from floppybox.games.cmaze.rules import numbered, scoring
from floppybox.games.cmaze.rules.numbered import NUMBERS
from floppybox.games.cmaze.screens import maze_list, picture_board, won
from floppybox.games.cmaze.screens.picture_board import Board
from floppybox.kit.services import Services
from floppybox.ui import medals
from floppybox.ui.blocks import Block, Button, Choice, Figure, Paragraph, Row, TextField
from floppybox.ui.geometry import Box
from floppybox.ui.input import TypedLine
from floppybox.ui.page import Page
from floppybox.ui.picture import Picture

_ABOUT = "Each number makes its own maze. Hits of one colour in a row score 1, 2, then 3 each."
_SURPRISES = range(1, 10_000)  # short enough to pass on to a friend


def start(services: Services, number: int, options: Json) -> None:
    """Play a numbered maze. `options` may hold `wake`."""
    services.remember("number", number)
    services.start({"number": number}, tags=maze_list.tags_for(options))


def after(number: int) -> int:
    """Return the next number. The last one leads back to the first."""
    return number + 1 if number + 1 in NUMBERS else NUMBERS[0]


def _next_up(services: Services) -> int:
    """Return the number that was last played, or the next one if it has given a medal."""
    last = services.recall("number")
    if type(last) is not int or last not in NUMBERS:
        return NUMBERS[0]
    return after(last) if won.lit_on(services, scoring.name_by_number(last)) else last


def _typed(line: TypedLine) -> int | None:
    text = line.text.strip().replace(",", "")
    return int(text) if text.isdecimal() and int(text) in NUMBERS else None


def choose_number(services: Services, options: Json) -> None:
    """Open the page on which a maze is chosen by its number."""
    line = TypedLine(str(_next_up(services)), len(f"{NUMBERS[-1]:,}"), selected=True)

    def play() -> None:
        number = _typed(line)
        if number is None:
            raise FloppyboxError(f"A maze's number is from {NUMBERS[0]} to {NUMBERS[-1]:,}.")
        start(services, number, options)

    def surprise() -> None:
        line.set(str(_SURPRISES[settle_seed(None) % len(_SURPRISES)]))
        line.selected = True

    def blocks() -> list[Block]:
        speed = services.setting("speed")
        page: list[Block] = [
            Paragraph(_ABOUT),
            Figure(150, lambda p, box: _preview(p, box, services, _typed(line))),
            TextField("Number", line, first=True),
        ]
        if not services.words_only:
            page.append(Choice("Speed", scoring.SPEEDS, speed, partial(services.remember, "speed")))
        page.append(Row(Button("Play", play, primary=True), Button("Any number", surprise)))
        return page

    services.open(Page("Numbered mazes", blocks))


def _preview(p: Picture, box: Box, services: Services, number: int | None) -> None:
    """Draw the maze of the number that has been typed, with any medal that it has given."""
    board = Board.within(box)
    if number is None:
        picture_board.bare(p, board)
        return
    picture_board.whole(p, board, *numbered.deal(number))
    medal = won.lit_on(services, scoring.name_by_number(number))
    if medal:
        medals.draw(p, Box(board.box.right - 38, board.box.y, medals.WIDTH, medals.HEIGHT), medal)

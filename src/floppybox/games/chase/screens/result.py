"""How a game or a puzzle stands or ended, and the way out that there was."""

from dataclasses import replace
from functools import partial
from itertools import product

from floppybox.engine.phrases import counted
from floppybox.engine.scores import Standing
from floppybox.engine.view import GameView
from floppybox.games.chase.art import drawings
from floppybox.games.chase.bots.way_out import WayOut, way_out
from floppybox.games.chase.rules import field
from floppybox.games.chase.rules.field import DIRECTIONS, Spot
from floppybox.games.chase.rules.rules import TELEPORT
from floppybox.games.chase.rules.state import State
from floppybox.games.chase.screens import cells, picture_board, puzzle_picker, view, words
from floppybox.games.chase.screens.camera import Camera
from floppybox.games.chase.screens.framing import bounds
from floppybox.kit.disk import Outcome
from floppybox.kit.match import Match
from floppybox.kit.services import Services
from floppybox.ui import widgets
from floppybox.ui.blocks import Block, Button, Figure, Paragraph, Row
from floppybox.ui.geometry import Box
from floppybox.ui.grid import BOLD, Grid
from floppybox.ui.page import Page
from floppybox.ui.picture import Picture

_ROW_HEIGHT, _LEAST_HEIGHT, _MOST_HEIGHT = 24, 140, 300


def progress(game: GameView[State]) -> str:
    state = game.state
    if "puzzle" in game.options:
        return f"{view.puzzle_name(game).lower()}, {counted(state.robots_left, 'robot')} left"
    return f"round {state.round}, {counted(state.score, 'point')}"


def outcome(services: Services, match: Match[State], standing: Standing) -> Outcome:
    game, state = match.game, match.game.state
    if grade := game.options.get("puzzle"):
        return _puzzle_outcome(services, match, grade)
    figures = {"Score": f"{state.score:,}", "Round": str(state.round)}
    if state.dead:
        figures["Robots left"] = f"{state.robots_left:,}"
    return Outcome(
        _cause(match) if state.dead else "Every robot is scrap. You win!",
        [_card(state, figures, f"{standing.verdict.share}.")],
        buttons=_way_out_button(services, match),
    )


def _cause(match: Match[State]) -> str:
    return "An unlucky teleport" if TELEPORT in match.game.history[-1:] else "Caught by a robot"


def _puzzle_outcome(services: Services, match: Match[State], grade: str) -> Outcome:
    game, state = match.game.revealed(), match.game.state
    name, moves = view.puzzle_name(match.game), len(game.history)
    following = puzzle_picker.next_number(services, grade, game.seed)
    onward = Button("Next puzzle", partial(puzzle_picker.start, services, grade, following), "n")
    if state.dead:
        figures = {"Moves": f"{moves:,}", "Robots left": f"{state.robots_left:,}"}
        card = _card(state, figures, f"{name} is not solved yet.")
        buttons = [*_way_out_button(services, match), onward]
        return Outcome(_cause(match), [card], buttons=buttons, again=partial(services.retry, 0))
    par, total = view.par_of(match.game), len(puzzle_picker.solved(services, grade))
    figures = {"Moves": f"{moves:,}", "Par": par, "Solved": f"{total:,}"}
    told = f"{counted(moves, 'move')}; par {figures['Par']}. Solved at this grade: {total:,}."
    buttons = [
        replace(onward, primary=True),
        Button("All puzzles", partial(puzzle_picker.choose, services), "g"),
    ]
    again = partial(puzzle_picker.start, services, grade, game.seed)
    return Outcome(f"{name} solved!", [_card(state, figures, told)], buttons=buttons, again=again)


def _card(state: State, figures: dict[str, str], told: str) -> Figure:
    def draw(p: Picture, box: Box) -> None:
        p.rect(box, drawings.paints(p.theme).floor, widgets.RADIUS)
        portrait, room = box.inset(10, 7).cut_left(box.w * 0.18)
        drawing = drawings.man(p.theme, "caught" if state.dead else "cheer")
        p.art(drawing, portrait.fit(drawings.WIDE, drawings.HIGH))
        places = room.inset(0, 4).columns(len(figures))
        for place, (label, value) in zip(places, figures.items(), strict=True):
            colour = p.theme.accent if place is places[0] else ""
            widgets.stat(p, place, label, value, colour, "centre")

    return Figure(78, draw, words=told)


def _way_out_button(services: Services, match: Match[State]) -> list[Button]:
    if not match.game.state.dead:
        return []
    detail = "see the last chance, and retry"
    return [Button("Find the way out", partial(_look_back, services, match), "w", detail=detail)]


def _look_back(services: Services, match: Match[State]) -> None:
    blocks: list[Block] = [Paragraph("Searching the last round for a way out.", "dim")]
    page = Page("Looking back…", blocks, wide=True)

    def found(way: WayOut | None) -> None:
        page.title = "The way out" if way else "No sure way out"
        blocks[:] = _verdict(services, match, way)
        page.refresh()

    services.open(page)
    services.work(way_out(match.game.revealed()), found)


def _verdict(services: Services, match: Match[State], way: WayOut | None) -> list[Block]:
    played, close = len(match.game.history), Button("Close", services.close)
    if way is None:
        told = "The search found no way to clear this round without luck. You had to gamble."
        retry = Button("Take the last move back", partial(services.retry, played - 1), "r", True)
        return [Paragraph(told), Row(retry, close) if played else Row(close)]
    when = f"{counted(played - way.number, 'move')} before the end"
    chance = "you could still clear the field" if way.sure else "your best chance was a gamble"

    def lead() -> None:
        services.retry(way.number)
        services.point_out(way.moves)

    retry = Button("Retry from there", partial(services.retry, way.number), "r", True)
    return [
        Paragraph(f"{when}, {chance}: {words.route(way.moves)}."),
        _moment(way.state, _path(way)),
        Row(retry, Button("Guide me", lead, "g"), close),
    ]


def _path(way: WayOut) -> list[Spot]:
    path = [way.state.man_spot]
    for dx, dy in (DIRECTIONS[move] for move in way.moves if move in DIRECTIONS):
        path.append((path[-1][0] + dx, path[-1][1] + dy))
    return path


def _moment(state: State, path: list[Spot]) -> Figure:
    """All of the route, and every robot."""
    route = field.pack(field.cell_at(*spot) for spot in path)
    sight = bounds(field.reach(route) | state.robots)
    left, top, across, down = map(int, sight)

    def picture(p: Picture, box: Box) -> None:
        picture_board.still(p, Camera.showing(box.inset(5), sight), state, path)

    def in_cells(grid: Grid) -> None:
        stretch = 2 if grid.width >= 2 * across else 1
        marks = dict.fromkeys(path, ("o", grid.theme.good, BOLD)) | cells.plain_marks(grid, state)
        for row, column in product(range(down), range(across)):
            letter, colour, style = marks.get((left + column, top + row), ("·", grid.theme.line, 0))
            grid.put(stretch * column, row, letter, colour, style=style)

    height = min(max(down * _ROW_HEIGHT, _LEAST_HEIGHT), _MOST_HEIGHT)
    return Figure(height, picture, down, in_cells)
